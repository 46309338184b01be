//! The opening book: the guesses to make for as long as every clue is cold.
//! Those positions have too many candidates for a hint to search them well.

use crate::games::hot_cold::level::{Clue, Level};
use crate::games::hot_cold::numbers::Numbers;
use crate::games::hot_cold::rules::Known;

/// The runs that `anneal.rs` finds.
pub(super) fn cold_run(level: Level) -> &'static [i32] {
    match level {
        Level::Easy => &[11, 43, 89, 64, 31, 78, 100],
        Level::Medium => &[409, 134, 347, 261, 31, 470, 198, 83, 310, 167, 229, 378],
        Level::Hard => &[519, 622, 944, 124, 225, 725, 843, 419, 318, 37, 776, 972, 571, 673],
    }
}

/// The next guess of the run, if the round has kept to it.
pub(super) fn look_up(level: Level, known: &Known) -> Option<i32> {
    let used = level.attempts() - known.attempts_left();
    let (played, ahead) = cold_run(level).split_at_checked(used as usize)?;
    let mut possible = Numbers::up_to(level.highest());
    for &guess in played {
        possible.keep_around(guess, &level.band(Clue::Cold));
    }
    ahead.first().copied().filter(|_| possible == known.possible)
}
