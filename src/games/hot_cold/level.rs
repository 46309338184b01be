//! The three levels and their clue bands.

use std::ops::RangeInclusive;

/// How near a guess is to the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// The guess is the secret.
    Correct,
    /// *Escaldar*: the nearest band.
    Scalding,
    /// *Quente*.
    Hot,
    /// *Morno*.
    Warm,
    /// *Frio*: beyond every band.
    Cold,
}

/// The range of the secret, the attempts allowed and the width of the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1, *fácil*: 1–100 in 10 attempts.
    Easy,
    /// Level 2, *médio*: 1–500 in 20 attempts.
    Medium,
    /// Level 3, *difícil*: 1–1000 in 40 attempts.
    Hard,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The level's number in the assignment, from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The level's name, which is Portuguese in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "fácil",
            Self::Medium => "médio",
            Self::Hard => "difícil",
        }
    }

    /// The largest secret. The smallest is 1.
    pub fn highest(self) -> i32 {
        match self {
            Self::Easy => 100,
            Self::Medium => 500,
            Self::Hard => 1000,
        }
    }

    /// The attempts allowed.
    pub fn attempts(self) -> u32 {
        match self {
            Self::Easy => 10,
            Self::Medium => 20,
            Self::Hard => 40,
        }
    }

    /// How far from the secret a guess with this clue can be.
    pub fn band(self, clue: Clue) -> RangeInclusive<i32> {
        let (scalding, hot, warm) = match self {
            Self::Easy => (2, 5, 10),
            Self::Medium => (5, 15, 30),
            Self::Hard => (10, 25, 50),
        };
        match clue {
            Clue::Correct => 0..=0,
            Clue::Scalding => 1..=scalding,
            Clue::Hot => scalding + 1..=hot,
            Clue::Warm => hot + 1..=warm,
            Clue::Cold => warm + 1..=self.highest(),
        }
    }

    /// The clue that `guess` gets when the secret is `secret`.
    pub fn clue(self, secret: i32, guess: i32) -> Clue {
        let distance = secret.abs_diff(guess);
        [Clue::Correct, Clue::Scalding, Clue::Hot, Clue::Warm]
            .into_iter()
            .find(|&clue| distance <= self.band(clue).end().unsigned_abs())
            .unwrap_or(Clue::Cold)
    }
}
