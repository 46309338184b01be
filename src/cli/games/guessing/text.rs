//! The sentences that the guessing games share.

use std::fmt::Display;

use crate::cli::failure::{Code, Told};
use crate::cli::front::Shown;
use crate::cli::paint::{BAD, GOOD, STRONG, paint};
use crate::game::{Game, MAX_ATTEMPTS, Status};
use crate::lang::{Lang, say};
use crate::round::View;
use crate::store::Stored;

pub(in crate::cli::games) fn attempts_left(left: u32, lang: Lang) -> String {
    let attempts = lang.attempts(left);
    match left {
        0 => say!(lang, "no attempts left", "não restam tentativas"),
        1 => say!(lang, "{attempts} left", "resta {attempts}"),
        _ => say!(lang, "{attempts} left", "restam {attempts}"),
    }
}

/// A line to add to the answer if the last guess had been made before.
pub(in crate::cli::games) fn repeat_note<G: Game<Move: Display>>(
    view: &View<G>,
    lang: Lang,
) -> String {
    match view.turns().split_last() {
        Some((last, earlier)) if earlier.iter().any(|turn| turn.play == last.play) => {
            say!(
                lang,
                "\nYou had already tried {guess}.",
                "\nJá tinha tentado {guess}.",
                guess = last.play
            )
        }
        _ => String::new(),
    }
}

/// `noun` is what the secret is called, with its article.
pub(in crate::cli::games) fn ending<G: Stored<Secret: Display>>(
    shown: &Shown<G>,
    noun: &str,
    lang: Lang,
) -> String {
    let secret = shown.view.secret().map(|secret| paint(STRONG, secret)).unwrap_or_default();
    let attempts = lang.attempts(shown.view.turns().len() as u64);
    let verdict = match shown.view.status() {
        Status::Won => paint(
            GOOD,
            say!(
                lang,
                "Congratulations! You got it in {attempts}.",
                "Parabéns! Acertou em {attempts}."
            ),
        ),
        Status::GivenUp if shown.view.turns().is_empty() => {
            paint(BAD, lang.pick("You gave up.", "Desistiu."))
        }
        Status::GivenUp => {
            paint(BAD, say!(lang, "You gave up after {attempts}.", "Desistiu após {attempts}."))
        }
        _ => paint(
            BAD,
            say!(lang, "You did not get it in {attempts}.", "Não acertou em {attempts}."),
        ),
    };
    say!(lang, "{verdict} {noun} was {secret}.", "{verdict} {noun} era {secret}.")
}

/// What is left of an open round: what is `possible`, if that is shown, and the attempts.
pub(in crate::cli::games) fn standing(possible: &str, left: u32, lang: Lang) -> String {
    let attempts = lang.attempts(left);
    let line = say!(lang, "You have {attempts} left.", "Ainda tem {attempts}.");
    if possible.is_empty() { line } else { format!("{possible}\n{line}") }
}

pub(in crate::cli::games) fn bad_attempts(lang: Lang) -> Told {
    Code::BadSettings.told(
        say!(
            lang,
            "A round has 1 to {MAX_ATTEMPTS} attempts.",
            "Um jogo tem de 1 a {MAX_ATTEMPTS} tentativas."
        ),
        lang.pick("Change --attempts.", "Mude --attempts."),
    )
}
