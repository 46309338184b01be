//! The sentences and the errors that the guessing games share.

use std::fmt::Display;

use crate::cli::output::{Error, ErrorCode};
use crate::cli::terminal::style::{lines, paragraphs};
use crate::games::guessing::{Guessing, NoPuzzle};
use crate::rules::MAX_ATTEMPTS;
use crate::text::{Text, count_attempts, text};
use crate::{Game, View};

/// The end of an answer, such as `9 attempts left`.
pub fn attempts_left_text<G: Guessing>(view: &View<G>) -> Text {
    let left = G::attempts_left(view.known());
    let attempts = count_attempts(left);
    match left {
        0 => text!("no attempts left", "não restam tentativas"),
        1 => text!("{attempts} left", "resta {attempts}", attempts),
        _ => text!("{attempts} left", "restam {attempts}", attempts),
    }
}

/// A line to add to the answer if the last guess was made before, or else nothing.
pub fn repeat_note<G: Game<Move: Display>>(view: &View<G>) -> Text {
    match view.turns().split_last() {
        Some((last, earlier)) if earlier.iter().any(|turn| turn.play == last.play) => {
            let guess = last.play;
            text!("\nYou had already tried {guess}.", "\nJá tinha tentado o {guess}.")
        }
        _ => Text::default(),
    }
}

/// The text of `status`: the `moves`, and if the round is open, what is `possible` and the
/// attempts that are left.
pub fn status_text<G: Guessing>(view: &View<G>, moves: Text, possible: Text) -> Text {
    if view.status().is_over() {
        return moves;
    }
    let attempts = count_attempts(G::attempts_left(view.known()));
    let left = text!("You have {attempts} left.", "Ainda tem {attempts}.", attempts);
    paragraphs([moves, lines([possible, left])])
}

pub fn no_puzzle_error(why: NoPuzzle) -> Error {
    let (message, hint) = match why {
        NoPuzzle::TooManySecrets(most) => (
            text!(
                "A puzzle may have at most {most} possible secrets, so that its one answer can be \
                 proven.",
                "Um enigma pode ter no máximo {most} segredos possíveis, para se poder provar que \
                 a solução é única."
            ),
            text!("Choose smaller settings.", "Escolha definições com menos segredos possíveis."),
        ),
        NoPuzzle::TooFewAttempts => (
            text!(
                "The clues of such a puzzle would use up its attempts.",
                "As pistas de um enigma assim gastariam todas as tentativas."
            ),
            text!(
                "Allow more with --attempts, up to {MAX_ATTEMPTS}, or choose smaller settings.",
                "Aumente --tentativas, até {MAX_ATTEMPTS}, ou escolha definições com menos \
                 segredos possíveis."
            ),
        ),
    };
    Error::new(ErrorCode::BadSettings, message, hint)
}

pub fn bad_attempts_error() -> Error {
    Error::new(
        ErrorCode::BadSettings,
        text!(
            "A round has 1 to {MAX_ATTEMPTS} attempts.",
            "Uma partida tem de ter entre 1 e {MAX_ATTEMPTS} tentativas."
        ),
        text!("Change --attempts.", "Mude --tentativas."),
    )
}
