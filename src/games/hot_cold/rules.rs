//! The rules of Hot and Cold.

use std::ops::RangeInclusive;

use super::level::{Clue, Level};
use crate::game::{Game, Sealed, Status};
use crate::guessing::Ranges;
use crate::rng::{Seed, SeededRng};

/// The game of Hot and Cold, for a [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HotCold {}

/// What the player has learned from the clues so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    level: Level,
    /// Each guess with its clue. The possible numbers are worked out only when they are asked
    /// for, because reading the history replays every guess and does not need them.
    pub(super) clues: Vec<(i32, Clue)>,
}

impl Known {
    /// The numbers that fit every clue, as ascending ranges.
    pub fn possible(&self) -> Vec<RangeInclusive<i32>> {
        let mut possible = Ranges(vec![self.level.range()]);
        for &(guess, clue) in &self.clues {
            possible = possible.intersection(&self.level.secrets_for(guess, clue));
        }
        possible.0
    }

    /// The attempts not yet used.
    pub fn attempts_left(&self) -> u32 {
        self.level.attempts().saturating_sub(self.clues.len() as u32)
    }
}

/// Why a guess or a secret is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMove {
    /// The number is outside the level's range.
    #[error("the number is outside the level's range")]
    OutOfRange,
}

fn check_range(level: Level, number: i32) -> Result<(), BadMove> {
    if level.range().contains(&number) { Ok(()) } else { Err(BadMove::OutOfRange) }
}

impl Sealed for HotCold {}

impl Game for HotCold {
    type Settings = Level;
    type Secret = i32;
    type Move = i32;
    type Answer = Clue;
    type Known = Known;
    type BadMove = BadMove;

    fn draw(level: &Level, seed: Seed) -> i32 {
        1 + SeededRng::new(seed).below(level.highest() as usize) as i32
    }

    fn check_secret(level: &Level, secret: &i32) -> Result<(), BadMove> {
        check_range(*level, *secret)
    }

    fn start(level: &Level, _: &i32) -> Known {
        Known { level: *level, clues: Vec::with_capacity(level.attempts() as usize) }
    }

    fn check(level: &Level, _: &Known, guess: i32) -> Result<(), BadMove> {
        check_range(*level, guess)
    }

    fn apply(level: &Level, secret: &i32, known: &mut Known, guess: i32) -> Clue {
        let clue = level.clue(*secret, guess);
        known.clues.push((guess, clue));
        clue
    }

    fn status(_: &Level, known: &Known) -> Status {
        let found = matches!(known.clues.last(), Some((_, Clue::Correct)));
        Status::of_guessing(found, known.attempts_left())
    }
}
