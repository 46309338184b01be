//! What the three guessing games share.

mod ask;
pub mod hint;
pub mod notation;
pub mod number_notation;
pub mod numbers;
pub mod protocol;
pub mod review;
pub mod secret;
pub mod solve;
pub mod text;

use serde::Serialize;

use crate::cli::game::MoveCompletions;
use crate::cli::output::both;

pub const GUESS_HELP: &str = both!("Make one attempt", "Faz uma tentativa");
pub const GUESS_VALUE_HELP: &str = both!(
    "The guess. TAB lists those that still fit",
    "O palpite. TAB lista os que ainda são possíveis",
);

/// TAB offers every guess that still fits if there are at most this many, and otherwise a sample.
const MAX_OFFERED: u64 = 20;
const SAMPLE_SIZE: u64 = 12;

/// What TAB offers, out of `count` guesses in order. `nth` gives the guess at an index. A sample is
/// evenly spaced and has both ends, so a guess that is already typed in full is in it.
pub fn offer_guesses(count: u64, nth: impl Fn(u64) -> Option<String>) -> MoveCompletions {
    let is_sample = count > MAX_OFFERED;
    let offered = if is_sample { SAMPLE_SIZE } else { count };
    let indexes = (0..offered).map(|step| step * (count - 1) / (offered - 1).max(1));
    MoveCompletions { moves: indexes.filter_map(nth).collect(), is_sample }
}

#[derive(Serialize)]
pub struct ProgressJson {
    pub attempts_used: usize,
    pub attempts_left: u32,
    /// The numbers that still fit, as `[first, last]` pairs. Mastermind leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub possible: Option<Vec<[i32; 2]>>,
}
