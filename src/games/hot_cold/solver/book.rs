//! The opening book: the guesses to make for as long as every clue is cold.
//! Those positions have too many candidates for a hint to search them well.

use crate::games::hot_cold::level::{Clue, Level};
use crate::games::hot_cold::rules::Known;

/// The runs that `anneal.rs` finds.
pub(super) fn cold_run(level: Level) -> &'static [i32] {
    match level {
        Level::Easy => &[45, 11, 90, 70, 25, 56],
        Level::Medium => &[470, 406, 81, 345, 160, 221, 282, 32, 121, 438, 314, 1],
        Level::Hard => &[153, 749, 357, 529, 632, 254, 850, 951, 48, 442, 698, 101, 305, 581],
    }
}

/// The next guess of the run, if the round has kept to it.
pub(super) fn look_up(level: Level, known: &Known) -> Option<i32> {
    let (played, ahead) = cold_run(level).split_at_checked(known.clues.len())?;
    let has_kept =
        played.iter().zip(&known.clues).all(|(&guess, &turn)| turn == (guess, Clue::Cold));
    ahead.first().copied().filter(|_| has_kept)
}
