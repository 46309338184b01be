//! The rules of Higher or Lower: the settings, and the clue that each guess gets.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::games::guessing::Ranges;
use crate::rng::{Seed, SeededRng};
use crate::rules::{Game, MAX_ATTEMPTS, Status};
use crate::text::parse::ParseError;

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

    /// With `true`, a wrong guess gets only [`Clue::Wrong`].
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

    /// Whether a wrong guess gets only [`Clue::Wrong`].
    pub fn no_clues(self) -> bool {
        self.no_clues
    }

    /// The clue that `guess` gets when the secret is `secret`.
    pub(super) fn clue(self, secret: i32, guess: i32) -> Clue {
        match secret.cmp(&guess) {
            Ordering::Equal => Clue::Correct,
            _ if self.no_clues => Clue::Wrong,
            Ordering::Greater => Clue::Higher,
            Ordering::Less => Clue::Lower,
        }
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
        let clue = settings.clue(*secret, guess);
        known.learn(guess, clue);
        clue
    }

    fn status(_: &Settings, known: &Known) -> Status {
        Status::of_guessing(known.found, known.attempts_left)
    }
}
