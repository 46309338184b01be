//! The hints and review remarks of the guessing games.

use super::grade::Grade;
use super::split::Split;

/// The best next guess, and how it splits the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<M> {
    /// The guess to make. It may be one that cannot win, if its answer tells more.
    pub guess: M,
    /// How many secrets fit every answer so far.
    pub candidates: u64,
    /// False where the counts are estimates.
    pub exact: bool,
    /// Whether the guess is itself a candidate.
    pub can_win: bool,
    /// How many different answers the guess can get, the winning one included.
    pub groups: u64,
    /// The most candidates that a wrong answer can leave, or 0 if the guess must win.
    pub worst: u64,
}

/// What a review says about one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark<M> {
    /// The guess that the player made.
    pub guess: M,
    /// The candidates before it.
    pub before: u64,
    /// The candidates after its answer: 1 if it won.
    pub after: u64,
    /// The guess that a hint would have given.
    pub best: M,
    /// False where the counts are estimates.
    pub exact: bool,
    /// The most candidates that a wrong answer to `guess` could have left.
    pub worst: u64,
    /// The same for `best`.
    pub best_worst: u64,
    /// Its mistake and its luck, unless the settings are too large to search.
    pub grade: Option<Grade>,
}

impl<M> Hint<M> {
    /// The hint to play `guess`, which splits the candidates as given.
    pub(crate) fn new(guess: M, split: &Split) -> Self {
        Self {
            guess,
            candidates: split.candidates(),
            exact: true,
            can_win: split.can_win(),
            groups: split.groups(),
            worst: split.worst(),
        }
    }

    /// The remark that compares the player's `guess` with this hint.
    pub(crate) fn remark(self, guess: M, worst: u64, after: u64) -> Remark<M> {
        let Self { guess: best, candidates: before, exact, worst: best_worst, .. } = self;
        Remark { guess, before, after, best, exact, worst, best_worst, grade: None }
    }
}
