//! What the guessing games share in a contest.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::cli::contest::MAX_ROUNDS;
use crate::{Game, Lang, View, say};

/// Every number in a range, unless they are too many for a contest.
pub fn all_numbers(range: RangeInclusive<i32>) -> Option<Vec<i32>> {
    range.clone().nth(MAX_ROUNDS).is_none().then(|| range.collect())
}

/// The line with the last clue, in a game whose answers are words.
pub fn clue_line<G: Game<Answer: Display>>(view: &View<G>) -> String {
    view.turns().last().map(|turn| format!("{}\n", turn.answer)).unwrap_or_default()
}

pub fn reveal<G: Game<Secret: Display>>(view: &View<G>, lang: Lang) -> String {
    let sentence = |secret| say!(lang, "The secret was {secret}.", "O segredo era {secret}.");
    view.secret().map(sentence).unwrap_or_default()
}
