//! The text and the errors of Hot and Cold.

use anstyle::AnsiColor;

use super::level::ascii_name;
use crate::cli::game::{GameText, RoundView};
use crate::cli::games::guessing::{coach, numbers, text};
use crate::cli::output::{ErrorCode, UserError};
use crate::cli::terminal::style::{ACCENT, BAD, CAUTION, GOOD, indent, paint};
use crate::hot_cold::{BadMove, Clue, HotCold, Level};
use crate::table::Table;
use crate::{Lang, Status, View, say};

impl GameText for HotCold {
    fn settings_text(level: &Level, _: Lang) -> String {
        level.name().into()
    }

    fn rules_text(view: &View<Self>, lang: Lang) -> String {
        let level = *view.settings();
        let mut bands = Table::new("<<");
        for clue in [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold] {
            bands.row([clue_text(clue, lang), distance_text(level, clue, lang)]);
        }
        say!(
            lang,
            "Find the number from 1 to {highest} in {attempts}. Each guess gets a clue:\n{bands}",
            "Descubra o número de 1 a {highest} em {attempts}. Cada palpite tem uma pista:\n{bands}",
            highest = level.highest(),
            attempts = lang.attempts(level.attempts()),
            bands = indent(bands),
        )
    }

    fn answer_text(RoundView { view, .. }: &RoundView<Self>, lang: Lang) -> String {
        let Some(last) = view.turns().last() else { return String::new() };
        let mut answer = format!("{}: {}", last.play, clue_text(last.answer, lang));
        if view.status() != Status::Won {
            let left = text::attempts_left(view.known().attempts_left(), lang);
            answer += &format!(", {left}{}", text::repeat_note(view, lang));
        }
        if !view.status().is_over() {
            answer += &format!("\n{}", possible(view, lang));
        }
        answer
    }

    fn status_text(RoundView { view, .. }: &RoundView<Self>, lang: Lang) -> String {
        let mut moves = Table::new(">><<");
        for (number, turn) in (1..).zip(view.turns()) {
            let distance = distance_text(*view.settings(), turn.answer, lang);
            let clue = clue_text(turn.answer, lang);
            moves.row([format!("{number}."), turn.play.to_string(), clue, distance]);
        }
        let left = view.known().attempts_left();
        text::status_text(indent(moves), &possible(view, lang), left, view.status(), lang)
    }

    fn ending_text(round: &RoundView<Self>, lang: Lang) -> String {
        text::ending(round.view, lang.pick("The number", "O número"), lang)
    }

    fn review_text(remarks: &[Self::Remark], view: &View<Self>, lang: Lang) -> String {
        coach::review_text(remarks, view.status(), lang)
    }

    fn bad_move_error(_: BadMove, level: &Level, lang: Lang) -> UserError {
        numbers::out_of_range_error(&level.range(), lang)
    }
}

fn possible(view: &View<HotCold>, lang: Lang) -> String {
    numbers::possible_text(view.known().possible(), &view.settings().range(), lang)
}

/// A clue in colour. English keeps the assignment's Portuguese word, and translates it.
fn clue_text(clue: Clue, lang: Lang) -> String {
    let (style, english, portuguese) = match clue {
        Clue::Correct => (GOOD, "correct", "certo"),
        Clue::Scalding => (BAD, "escaldar (scalding)", "escaldar"),
        Clue::Hot => (ACCENT.bold(), "quente (hot)", "quente"),
        Clue::Warm => (CAUTION, "morno (warm)", "morno"),
        Clue::Cold => (AnsiColor::BrightBlue.on_default().bold(), "frio (cold)", "frio"),
    };
    paint(style, lang.pick(english, portuguese))
}

fn distance_text(level: Level, clue: Clue, lang: Lang) -> String {
    let band = level.band(clue);
    let (near, band) = (band.start(), numbers::range_text(&band));
    match clue {
        Clue::Correct => String::new(),
        Clue::Cold => say!(lang, "off by {near} or more", "falha por {near} ou mais"),
        _ => say!(lang, "off by {band}", "falha por {band}"),
    }
}

/// The error for a secret that is outside its level. It names a level that the secret fits.
pub fn bad_secret_error(secret: i32, level: Level, lang: Lang) -> UserError {
    let Some(&fits) = Level::ALL.iter().find(|level| level.range().contains(&secret)) else {
        return numbers::out_of_range_error(&level.range(), lang);
    };
    let (highest, command) =
        (level.highest(), format!("quente set-secret --level {}", ascii_name(fits)));
    let message = say!(
        lang,
        "The secret is too big for {level} (1–{highest}). It fits {fits}.",
        "O segredo é demasiado grande para o nível {level} (1–{highest}). Cabe no {fits}.",
    );
    let hint = say!(lang, "To play that level: {command}", "Para jogar nesse nível: {command}");
    UserError::new(ErrorCode::OutOfRange, message, hint)
}
