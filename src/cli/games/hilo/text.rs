//! Higher or Lower in words.

use crate::cli::front::{Prose, Shown};
use crate::cli::games::guessing::ranges::{Ranges, span};
use crate::cli::games::guessing::text::{attempts_left, ending, repeat_note, standing};
use crate::cli::paint::{GOOD, STRONG, indent, paint, paragraphs};
use crate::cli::words::both;
use crate::game::Status;
use crate::games::hilo::{Clue, Hilo, Settings};
use crate::lang::{Lang, say};
use crate::round::View;
use crate::table::Table;

impl Prose for Hilo {
    const TITLE: &'static str = both!("Higher or Lower", "Maior ou Menor");
    const PREFIX: &'static str = "quente hilo";
    const RULES: &'static str = both!(
        "The computer draws a number from 0 to 10, and you have 3 attempts. After each, it says \
         whether the guess is greater or smaller than the number.\n\n\
         The range may be any within a thousand million of zero, and the attempts 1 to 1000.",
        "O computador sorteia um número de 0 a 10, e há 3 tentativas. Após cada uma, diz se o \
         palpite é maior ou menor que o número sorteado.\n\n\
         O intervalo pode ir até mil milhões para cada lado do zero, e as tentativas de 1 a 1000.",
    );
    const BARE_MOVES: &'static str = both!("a number", "um número");

    fn settings_text(settings: &Settings, lang: Lang) -> String {
        let no_clues =
            if settings.no_clues() { lang.pick(", no clues", ", sem pistas") } else { "" };
        format!(
            "{}, {}{no_clues}",
            Self::brief_settings_text(settings, lang),
            lang.attempts(settings.attempts())
        )
    }

    fn brief_settings_text(settings: &Settings, _: Lang) -> String {
        span(settings.lowest(), settings.highest())
    }

    fn rules_text(view: &View<Self>, lang: Lang) -> String {
        let settings = view.settings();
        let clues = if settings.no_clues() {
            lang.pick(
                "You are told only whether a guess is right.",
                "Só fica a saber se acertou ou não.",
            )
        } else {
            lang.pick(
                "You are told whether each guess is greater or smaller than it.",
                "Fica a saber se cada palpite é maior ou menor do que ele.",
            )
        };
        say!(
            lang,
            "Find the number from {min} to {max} in {attempts}.\n{clues}",
            "Descubra o número de {min} a {max} em {attempts}.\n{clues}",
            min = settings.lowest(),
            max = settings.highest(),
            attempts = lang.attempts(settings.attempts()),
        )
    }

    fn answer_text(Shown { view, .. }: &Shown<Self>, lang: Lang) -> String {
        let Some(last) = view.turns().last() else { return String::new() };
        let (guess, clue) = (last.play, clue_text(last.answer, lang));
        let mut text = say!(lang, "Your guess ({guess}) {clue}", "O seu palpite ({guess}) {clue}");
        if view.status() != Status::Won {
            text += &format!("; {}", attempts_left(view.known().attempts_left(), lang));
        }
        text += &format!(".{}", repeat_note(view, lang));
        if !view.status().is_over() {
            text += &format!("\n{}", possible(view, lang));
        }
        text
    }

    fn status_text(Shown { view, .. }: &Shown<Self>, lang: Lang) -> String {
        let mut moves = Table::new(">><");
        for (number, turn) in (1..).zip(view.turns()) {
            let clue = clue_text(turn.answer, lang);
            moves.row([format!("{number}."), turn.play.to_string(), clue]);
        }
        let left = (!view.status().is_over())
            .then(|| standing(&possible(view, lang), view.known().attempts_left(), lang));
        paragraphs([indent(moves), left.unwrap_or_default()])
    }

    fn ending_text(shown: &Shown<Self>, lang: Lang) -> String {
        ending(shown, lang.pick("The number", "O número"), lang)
    }
}

fn possible(view: &View<Hilo>, lang: Lang) -> String {
    Ranges::from(view.known().possible())
        .text(view.settings().lowest()..=view.settings().highest(), lang)
}

/// What is said of the guess. A clue speaks of the secret, so the sides swap.
fn clue_text(clue: Clue, lang: Lang) -> String {
    let (style, english, portuguese) = match clue {
        Clue::Correct => (GOOD, "is right", "está certo"),
        Clue::Wrong => (STRONG, "is wrong", "está errado"),
        Clue::Lower => {
            (STRONG, "is greater than the secret number", "é maior que o número sorteado")
        }
        Clue::Higher => {
            (STRONG, "is smaller than the secret number", "é menor que o número sorteado")
        }
    };
    paint(style, lang.pick(english, portuguese))
}
