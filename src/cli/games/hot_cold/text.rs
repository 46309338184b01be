//! Hot and Cold in words.

use anstyle::AnsiColor;

use crate::cli::front::{Prose, Shown};
use crate::cli::games::guessing::ranges::{Ranges, span};
use crate::cli::games::guessing::text::{attempts_left, ending, repeat_note, standing};
use crate::cli::paint::{ACCENT, BAD, CAUTION, GOOD, indent, paint, paragraphs};
use crate::cli::words::both;
use crate::game::Status;
use crate::games::hot_cold::{Clue, HotCold, Level};
use crate::lang::{Lang, say};
use crate::round::View;
use crate::table::Table;

impl Prose for HotCold {
    const TITLE: &'static str = both!("Hot and Cold", "Quente e Frio");
    const PREFIX: &'static str = "quente";
    const NEW: &'static str = "set-secret";
    const RULES: &'static str = both!(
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
    );
    const BARE_MOVES: &'static str = both!("a number", "um número");

    fn settings_text(level: &Level, _: Lang) -> String {
        level.name().into()
    }

    fn brief_settings_text(level: &Level, lang: Lang) -> String {
        Self::settings_text(level, lang)
    }

    fn rules_text(view: &View<Self>, lang: Lang) -> String {
        let level = *view.settings();
        let mut bands = Table::new("<<");
        for clue in [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold] {
            bands.row([clue_text(clue, lang), distance(level, clue, lang)]);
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

    fn answer_text(Shown { view, .. }: &Shown<Self>, lang: Lang) -> String {
        let Some(last) = view.turns().last() else { return String::new() };
        let mut text = format!("{}: {}", last.play, clue_text(last.answer, lang));
        if view.status() != Status::Won {
            text += &format!(
                ", {}{}",
                attempts_left(view.known().attempts_left(), lang),
                repeat_note(view, lang)
            );
        }
        if !view.status().is_over() {
            text += &format!("\n{}", possible(view, lang));
        }
        text
    }

    fn status_text(Shown { view, .. }: &Shown<Self>, lang: Lang) -> String {
        let mut moves = Table::new(">><<");
        for (number, turn) in (1..).zip(view.turns()) {
            let distance = distance(*view.settings(), turn.answer, lang);
            moves.row([
                format!("{number}."),
                turn.play.to_string(),
                clue_text(turn.answer, lang),
                distance,
            ]);
        }
        let left = (!view.status().is_over())
            .then(|| standing(&possible(view, lang), view.known().attempts_left(), lang));
        paragraphs([indent(moves), left.unwrap_or_default()])
    }

    fn ending_text(shown: &Shown<Self>, lang: Lang) -> String {
        ending(shown, lang.pick("The number", "O número"), lang)
    }
}

fn possible(view: &View<HotCold>, lang: Lang) -> String {
    Ranges::from(view.known().possible()).text(1..=view.settings().highest(), lang)
}

/// The assignment's word, in either language.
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

fn distance(level: Level, clue: Clue, lang: Lang) -> String {
    let (near, far) = level.band(clue).into_inner();
    match clue {
        Clue::Correct => String::new(),
        Clue::Cold => say!(lang, "off by {near} or more", "falha por {near} ou mais"),
        _ => say!(lang, "off by {band}", "falha por {band}", band = span(near, far)),
    }
}
