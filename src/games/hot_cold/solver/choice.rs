//! Chooses a guess: sets out the clues in a table, and runs the search on it.

use crate::games::hot_cold::level::Level;
use crate::guessing::{self, AnswerTable, HINT_EFFORT};

/// The best guess that a hint can find for these candidates, which ascend.
pub(super) fn choose(level: Level, candidates: &[i32], attempts: u32) -> Option<i32> {
    let ruled_out = (1..=level.highest()).filter(|guess| candidates.binary_search(guess).is_err());
    let mut guesses: Vec<i32> = candidates.iter().copied().chain(ruled_out).collect();
    // Neighbours often get the same clue from every candidate, and then one will do.
    guesses.dedup_by(|a, b| candidates.iter().all(|&c| level.clue(c, *a) == level.clue(c, *b)));
    let row =
        |&secret: &i32| guesses.iter().map(|&guess| level.clue(secret, guess) as u8).collect();
    let table = AnswerTable::new(candidates.iter().map(row).collect());
    guessing::best_guess(&table, &guesses, attempts, HINT_EFFORT)
}
