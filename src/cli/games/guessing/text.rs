//! The sentences that the guessing games share.

use std::fmt::Display;

use crate::cli::output::{ErrorCode, UserError};
use crate::cli::terminal::style::{BAD, GOOD, STRONG, paint, paragraphs};
use crate::game::MAX_ATTEMPTS;
use crate::{Game, Lang, Status, View, say};

/// The end of an answer, such as `9 attempts left`.
pub fn attempts_left(left: u32, lang: Lang) -> String {
    let attempts = lang.attempts(left);
    match left {
        0 => say!(lang, "no attempts left", "não restam tentativas"),
        1 => say!(lang, "{attempts} left", "resta {attempts}"),
        _ => say!(lang, "{attempts} left", "restam {attempts}"),
    }
}

/// A line to add to the answer if the last guess was made before, or else nothing.
pub fn repeat_note<G: Game<Move: Display>>(view: &View<G>, lang: Lang) -> String {
    match view.turns().split_last() {
        Some((last, earlier)) if earlier.iter().any(|turn| turn.play == last.play) => {
            let guess = last.play;
            say!(lang, "\nYou had already tried {guess}.", "\nJá tinha tentado {guess}.")
        }
        _ => String::new(),
    }
}

/// How a round ended. `noun` is what its secret is called, such as `The number`.
pub fn ending<G: Game<Secret: Display>>(view: &View<G>, noun: &str, lang: Lang) -> String {
    let secret = view.secret().map(|secret| paint(STRONG, secret)).unwrap_or_default();
    let count = lang.attempts(view.turns().len() as u64);
    let verdict = match view.status() {
        Status::Won => {
            say!(lang, "Congratulations! You got it in {count}.", "Parabéns! Acertou em {count}.")
        }
        Status::GivenUp if view.turns().is_empty() => say!(lang, "You gave up.", "Desistiu."),
        Status::GivenUp => say!(lang, "You gave up after {count}.", "Desistiu após {count}."),
        _ => say!(lang, "You did not get it in {count}.", "Não acertou em {count}."),
    };
    let verdict = paint(if view.status() == Status::Won { GOOD } else { BAD }, verdict);
    say!(lang, "{verdict} {noun} was {secret}.", "{verdict} {noun} era {secret}.")
}

/// The text of `status`: the `moves`, and if the round is open, what is `possible` and the
/// attempts that are `left`.
pub fn status_text(moves: String, possible: &str, left: u32, status: Status, lang: Lang) -> String {
    if status.is_over() {
        return moves;
    }
    let left = say!(lang, "You have {n} left.", "Ainda tem {n}.", n = lang.attempts(left));
    paragraphs([moves, if possible.is_empty() { left } else { format!("{possible}\n{left}") }])
}

pub fn bad_attempts_error(lang: Lang) -> UserError {
    UserError::new(
        ErrorCode::BadSettings,
        say!(
            lang,
            "A round has 1 to {MAX_ATTEMPTS} attempts.",
            "Uma partida tem de 1 a {MAX_ATTEMPTS} tentativas."
        ),
        lang.pick("Change --attempts.", "Mude --tentativas."),
    )
}

/// Rounds a count to two significant digits unless it is exact. More would look too precise.
pub fn round_estimate(count: u64, exact: bool) -> u64 {
    let unit = if exact { 1 } else { 10_u64.pow(count.max(10).ilog10() - 1) };
    (count + unit / 2) / unit * unit
}
