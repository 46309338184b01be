//! The rules of Higher or Lower.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::settings::Settings;
use crate::game::{Game, Sealed, Status};
use crate::guessing::Ranges;
use crate::parse::ParseError;
use crate::rng::{Seed, SeededRng};

/// The game of Higher or Lower, for a [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hilo {}

/// On which side of the guess the secret is.
///
/// As text it is `correct`, `higher`, `lower` or `wrong`. It also parses from the Portuguese
/// `certo`, `maior`, `menor` and `errado`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// The guess is the secret.
    Correct,
    /// The secret is higher than the guess.
    Higher,
    /// The secret is lower than the guess.
    Lower,
    /// The guess is wrong, and the settings give no clues.
    Wrong,
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Correct => "correct",
            Self::Higher => "higher",
            Self::Lower => "lower",
            Self::Wrong => "wrong",
        })
    }
}

impl FromStr for Clue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_lowercase().as_str() {
            "correct" | "certo" => Ok(Self::Correct),
            "higher" | "maior" => Ok(Self::Higher),
            "lower" | "menor" => Ok(Self::Lower),
            "wrong" | "errado" => Ok(Self::Wrong),
            _ => Err(ParseError::expected("correct, higher, lower or wrong")),
        }
    }
}

/// What the player has learned from the clues so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    pub(super) candidates: Ranges,
    attempts_left: u32,
    found: bool,
}

impl Known {
    /// The numbers that fit every clue, as ascending ranges.
    pub fn possible(&self) -> Vec<RangeInclusive<i32>> {
        self.candidates.0.clone()
    }

    /// The attempts not yet used.
    pub fn attempts_left(&self) -> u32 {
        self.attempts_left
    }

    /// Spends an attempt, and keeps only the candidates that fit its clue.
    pub(super) fn learn(&mut self, guess: i32, clue: Clue) {
        self.attempts_left = self.attempts_left.saturating_sub(1);
        self.found = clue == Clue::Correct;
        let (below, above) = (i32::MIN..=guess - 1, guess + 1..=i32::MAX);
        self.candidates = match clue {
            Clue::Correct => self.candidates.intersection(&[guess..=guess]),
            Clue::Higher => self.candidates.intersection(&[above]),
            Clue::Lower => self.candidates.intersection(&[below]),
            Clue::Wrong => self.candidates.intersection(&[below, above]),
        };
    }
}

/// Why a guess or a secret is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMove {
    /// The number is outside the round's range.
    #[error("the number is outside the round's range")]
    OutOfRange,
}

fn check_range(settings: Settings, number: i32) -> Result<(), BadMove> {
    if settings.range().contains(&number) { Ok(()) } else { Err(BadMove::OutOfRange) }
}

impl Sealed for Hilo {}

impl Game for Hilo {
    type Settings = Settings;
    type Secret = i32;
    type Move = i32;
    type Answer = Clue;
    type Known = Known;
    type BadMove = BadMove;

    fn draw(settings: &Settings, seed: Seed) -> i32 {
        let count = settings.lowest().abs_diff(settings.highest()) as usize + 1;
        settings.lowest() + SeededRng::new(seed).below(count) as i32
    }

    fn check_secret(settings: &Settings, secret: &i32) -> Result<(), BadMove> {
        check_range(*settings, *secret)
    }

    fn start(settings: &Settings, _: &i32) -> Known {
        Known {
            candidates: Ranges(vec![settings.range()]),
            attempts_left: settings.attempts(),
            found: false,
        }
    }

    fn check(settings: &Settings, _: &Known, guess: i32) -> Result<(), BadMove> {
        check_range(*settings, guess)
    }

    fn apply(settings: &Settings, secret: &i32, known: &mut Known, guess: i32) -> Clue {
        let clue = match secret.cmp(&guess) {
            Ordering::Equal => Clue::Correct,
            _ if settings.no_clues() => Clue::Wrong,
            Ordering::Greater => Clue::Higher,
            Ordering::Less => Clue::Lower,
        };
        known.learn(guess, clue);
        clue
    }

    fn status(_: &Settings, known: &Known) -> Status {
        Status::of_guessing(known.found, known.attempts_left)
    }
}
