//! The range and attempts of Higher or Lower, and their limits.

use std::ops::RangeInclusive;

use crate::game::MAX_ATTEMPTS;

/// The range, the attempts, and whether a wrong guess gets a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Settings {
    min: i32,
    max: i32,
    attempts: u32,
    no_clues: bool,
}

impl Settings {
    /// Neither end of the range may be further from zero than this.
    pub const LIMIT: i32 = 1_000_000_000;

    /// A secret from `min` to `max`, both included, with clues.
    ///
    /// # Errors
    /// If a value is past its limit, or the range is empty.
    pub fn new(min: i32, max: i32, attempts: u32) -> Result<Self, BadSettings> {
        let allowed = -Self::LIMIT..=Self::LIMIT;
        if !allowed.contains(&min) || !allowed.contains(&max) {
            Err(BadSettings::Range)
        } else if min > max {
            Err(BadSettings::MinAboveMax)
        } else if !(1..=MAX_ATTEMPTS).contains(&attempts) {
            Err(BadSettings::Attempts)
        } else {
            Ok(Self { min, max, attempts, no_clues: false })
        }
    }

    /// With `true`, a wrong guess gets only [`Clue::Wrong`](super::Clue::Wrong).
    #[must_use]
    pub fn with_no_clues(self, no_clues: bool) -> Self {
        Self { no_clues, ..self }
    }

    /// The smallest secret.
    pub fn lowest(self) -> i32 {
        self.min
    }

    /// The largest secret.
    pub fn highest(self) -> i32 {
        self.max
    }

    /// The numbers that a secret or a guess may be.
    pub fn range(self) -> RangeInclusive<i32> {
        self.min..=self.max
    }

    /// The attempts allowed.
    pub fn attempts(self) -> u32 {
        self.attempts
    }

    /// Whether a wrong guess gets only [`Clue::Wrong`](super::Clue::Wrong).
    pub fn no_clues(self) -> bool {
        self.no_clues
    }
}

impl Default for Settings {
    /// The assignment's game: 0 to 10, in three attempts.
    fn default() -> Self {
        Self { min: 0, max: 10, attempts: 3, no_clues: false }
    }
}

/// Why settings are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSettings {
    /// An end of the range is past [`Settings::LIMIT`].
    #[error("the range must be within ±{}", Settings::LIMIT)]
    Range,
    /// The range is empty.
    #[error("the minimum is above the maximum")]
    MinAboveMax,
    /// The attempts are not within 1–1,000.
    #[error("the attempts must be from 1 to {MAX_ATTEMPTS}")]
    Attempts,
}
