//! The rules of Hot and Cold: the three levels, and the clue that each guess gets.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::games::guessing::Ranges;
use crate::rng::{Seed, SeededRng};
use crate::rules::{Game, Status};
use crate::text::parse::ParseError;

/// How near a guess is to the secret.
///
/// It displays as `correct`, `escaldar`, `quente`, `morno` or `frio`, and parses from English or
/// Portuguese.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// The guess is the secret.
    Correct,
    /// *Escaldar*: very near.
    Scalding,
    /// *Quente*: near.
    Hot,
    /// *Morno*: not far.
    Warm,
    /// *Frio*: far.
    Cold,
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Correct => "correct",
            Self::Scalding => "escaldar",
            Self::Hot => "quente",
            Self::Warm => "morno",
            Self::Cold => "frio",
        })
    }
}

impl FromStr for Clue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_lowercase().as_str() {
            "correct" | "certo" => Ok(Self::Correct),
            "escaldar" | "a escaldar" | "scalding" => Ok(Self::Scalding),
            "quente" | "hot" => Ok(Self::Hot),
            "morno" | "warm" => Ok(Self::Warm),
            "frio" | "cold" => Ok(Self::Cold),
            _ => Err(ParseError::expected("correct, escaldar, quente, morno or frio")),
        }
    }
}

/// The difficulty: the range of the secret, the attempts allowed and the distances of the clues.
///
/// It displays as its [name](Level::name). It parses from that name, with or without the accent,
/// from its English name, or from its number.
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

    /// The numbers that a secret or a guess may be.
    pub fn range(self) -> RangeInclusive<i32> {
        1..=self.highest()
    }

    /// The attempts allowed.
    pub fn attempts(self) -> u32 {
        match self {
            Self::Easy => 10,
            Self::Medium => 20,
            Self::Hard => 40,
        }
    }

    /// The distances from the secret that get this clue.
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

    /// The secrets for which `guess` gets this clue, as ascending ranges. They may include
    /// numbers outside the level's range.
    pub(super) fn secrets_for(self, guess: i32, clue: Clue) -> Vec<RangeInclusive<i32>> {
        let (near, far) = self.band(clue).into_inner();
        match clue {
            Clue::Correct => vec![guess..=guess],
            _ => vec![guess - far..=guess - near, guess + near..=guess + far],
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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_lowercase().as_str() {
            "1" | "fácil" | "facil" | "easy" => Ok(Self::Easy),
            "2" | "médio" | "medio" | "medium" => Ok(Self::Medium),
            "3" | "difícil" | "dificil" | "hard" => Ok(Self::Hard),
            _ => Err(ParseError::expected("facil, medio or dificil")),
        }
    }
}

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
