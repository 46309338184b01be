//! The text and the errors of Hot and Cold.

use anstyle::AnsiColor;

use super::level::ascii_name;
use crate::cli::game::{GameText, RoundView};
use crate::cli::games::guessing::{numbers, review, text};
use crate::cli::output::{ErrorCode, GameInfo, OutputMode, UserError, both};
use crate::cli::terminal::style::{ACCENT, BAD, CAUTION, GOOD, indent, paint};
use crate::hot_cold::{BadMove, Clue, HotCold, Level};
use crate::store::Stored;
use crate::table::Table;
use crate::{Lang, Status, View, say};

impl GameText for HotCold {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: both!("Hot and Cold", "Quente e Frio"),
        rules: both!(
            "One player sets a number, and the other guesses it. Each guess gets a clue: escaldar \
             (scalding), quente (hot), morno (warm) or frio (cold).\n\n\
             On facil the number is from 1 to 100, in 10 attempts. A guess is scalding within 2 of \
             it, hot within 5 and warm within 10.\n\n\
             On medio it is from 1 to 500, in 20 attempts, and those distances are 5, 15 and 30.\n\n\
             On dificil it is from 1 to 1000, in 40 attempts, and they are 10, 25 and 50.",
            "Um jogador insere um número, e o outro tenta adivinhá-lo. Cada palpite recebe uma \
             pista: escaldar, quente, morno ou frio.\n\n\
             No nível fácil o número vai de 1 a 100, com 10 tentativas. Um palpite está a escaldar \
             se falha por 2 ou menos, quente até 5 e morno até 10.\n\n\
             No médio vai de 1 a 500, com 20 tentativas, e essas distâncias são 5, 15 e 30.\n\n\
             No difícil vai de 1 a 1000, com 40 tentativas, e são 10, 25 e 50.",
        ),
        prefix: "quente",
        new_verb: "set-secret",
        move_verb: "guess",
        move_placeholder: "N",
        shortcuts: &[],
        move_help: both!("a number", "um número"),
        clues: &["frio", "morno", "quente", "escaldar", "correct"],
        protocol: both!(
            "The bot writes a guess, such as 250, and reads frio, morno, quente, escaldar or correct. \
             QUENTE_LEVEL, QUENTE_MIN, QUENTE_MAX and QUENTE_ATTEMPTS are in its environment.",
            "O programa escreve um palpite, como 250, e lê frio, morno, quente, escaldar ou correct. \
             QUENTE_LEVEL, QUENTE_MIN, QUENTE_MAX e QUENTE_ATTEMPTS estão no seu ambiente.",
        ),
    };

    fn settings_text(level: &Level, _: Lang) -> String {
        level.name().into()
    }

    fn rules_text(view: &View<Self>, lang: Lang) -> String {
        let level = *view.settings();
        say!(
            lang,
            "Find the number from 1 to {highest} in {attempts}. Each guess gets a clue:\n{bands}",
            "Descubra o número de 1 a {highest} em {attempts}. Cada palpite tem uma pista:\n{bands}",
            highest = level.highest(),
            attempts = lang.attempts(level.attempts()),
            bands = bands_table(level, lang),
        )
    }

    fn answer_text(RoundView { view, .. }: &RoundView<Self>, mode: OutputMode) -> String {
        let lang = mode.lang;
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

    fn status_text(
        RoundView { view, .. }: &RoundView<Self>,
        skipped: usize,
        mode: OutputMode,
    ) -> String {
        let lang = mode.lang;
        let mut moves = Table::new(">><<");
        for (number, turn) in (1..).zip(view.turns()).skip(skipped) {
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

    fn review_text(
        remarks: &[Self::Remark],
        round: &RoundView<Self>,
        _: bool,
        mode: OutputMode,
    ) -> String {
        review::text(remarks, round, mode.lang)
    }

    fn bad_move_error(_: BadMove, level: &Level, mode: OutputMode) -> UserError {
        numbers::out_of_range_error(&level.range(), mode.lang)
    }
}

/// The answers that `solve` takes.
pub fn answers_help(level: Level, lang: Lang) -> String {
    let intro = lang
        .pick("Answer \"correct\", or one of these:", "Responda \"certo\", ou uma destas pistas:");
    format!("{intro}\n{}", bands_table(level, lang))
}

/// Each clue, and the distances that get it.
fn bands_table(level: Level, lang: Lang) -> String {
    let mut bands = Table::new("<<");
    for clue in [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold] {
        bands.row([clue_text(clue, lang), distance_text(level, clue, lang)]);
    }
    indent(bands)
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

/// The error for a secret that was given openly, and is outside its level. It names one that fits.
pub fn bad_secret_error(secret: i32, level: Level, lang: Lang) -> UserError {
    let Some(&fits) = Level::ALL.iter().find(|level| level.range().contains(&secret)) else {
        return numbers::out_of_range_error(&level.range(), lang);
    };
    let (highest, name) = (level.highest(), ascii_name(fits));
    let message = say!(
        lang,
        "The secret is too big for {level} (1–{highest}). It fits {fits}.",
        "O segredo é demasiado grande para o nível {level} (1–{highest}). Cabe no {fits}.",
    );
    let hint = say!(
        lang,
        "To play that level, use --level {name}.",
        "Para jogar nesse nível, use --nivel {name}."
    );
    UserError::new(ErrorCode::OutOfRange, message, hint)
}
