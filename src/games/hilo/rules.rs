//! The rules of Higher or Lower.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;

use super::settings::Settings;
use crate::game::{Game, Sealed, Status};
use crate::rng::{Draws, Seed};

/// The game of Higher or Lower, for a [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hilo {}

/// Where the secret is, seen from the guess.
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

/// What the clues so far add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    possible: Vec<RangeInclusive<i32>>,
    attempts_left: u32,
    found: bool,
}

impl Known {
    /// The numbers that fit every clue, as ascending ranges.
    pub fn possible(&self) -> Vec<RangeInclusive<i32>> {
        self.possible.clone()
    }

    /// The attempts not yet used.
    pub fn attempts_left(&self) -> u32 {
        self.attempts_left
    }

    fn narrow(&mut self, guess: i32, clue: Clue) {
        let (below, above) = (i32::MIN..=guess - 1, guess + 1..=i32::MAX);
        let kept = match clue {
            Clue::Correct => vec![guess..=guess],
            Clue::Higher => vec![above],
            Clue::Lower => vec![below],
            Clue::Wrong => vec![below, above],
        };
        self.possible = (kept.iter())
            .flat_map(|kept| self.possible.iter().map(|range| overlap(range, kept)))
            .filter(|range| !range.is_empty())
            .collect();
    }
}

pub(super) fn overlap(a: &RangeInclusive<i32>, b: &RangeInclusive<i32>) -> RangeInclusive<i32> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

/// Why a guess or a secret is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadMove {
    /// The number is outside the round's range.
    OutOfRange,
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the number is outside the round's range")
    }
}

impl std::error::Error for BadMove {}

fn in_range(settings: Settings, number: i32) -> Result<(), BadMove> {
    let fits = (settings.lowest()..=settings.highest()).contains(&number);
    fits.then_some(()).ok_or(BadMove::OutOfRange)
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
        settings.lowest() + Draws::new(seed).below(count) as i32
    }

    fn check_secret(settings: &Settings, secret: &i32) -> Result<(), BadMove> {
        in_range(*settings, *secret)
    }

    fn start(settings: &Settings, _: &i32) -> Known {
        Known {
            possible: vec![settings.lowest()..=settings.highest()],
            attempts_left: settings.attempts(),
            found: false,
        }
    }

    fn check(settings: &Settings, _: &Known, guess: i32) -> Result<(), BadMove> {
        in_range(*settings, guess)
    }

    fn apply(settings: &Settings, secret: &i32, known: &mut Known, guess: i32) -> Clue {
        let clue = match secret.cmp(&guess) {
            Ordering::Equal => Clue::Correct,
            _ if settings.no_clues() => Clue::Wrong,
            Ordering::Greater => Clue::Higher,
            Ordering::Less => Clue::Lower,
        };
        known.narrow(guess, clue);
        known.attempts_left -= 1;
        known.found = clue == Clue::Correct;
        clue
    }

    fn status(_: &Settings, known: &Known) -> Status {
        Status::of_guessing(known.found, known.attempts_left)
    }
}
