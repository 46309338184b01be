//! Codes, and how one scores against another.

use std::fmt;
use std::str::FromStr;

use crate::parse::{ParseError, parse_pair};

pub(super) const MAX_DIGITS: usize = 10;
pub(super) const MAX_SYMBOLS: usize = 10;

/// A secret or a guess: one to ten digits, such as `0123`. Leading zeros are part of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; MAX_DIGITS],
    length: u8,
}

/// How a guess compares with the secret. As text it is `EXACT,MISPLACED`, such as `1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    /// Digits in the right place (*certos*).
    pub exact: u8,
    /// Digits that the secret has in another place (*trocados*).
    pub misplaced: u8,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.exact, self.misplaced))
    }
}

impl FromStr for Score {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (exact, misplaced) = parse_pair(text).ok_or(ParseError::expected("EXACT,MISPLACED"))?;
        Ok(Self { exact, misplaced })
    }
}

impl Code {
    /// The code with these digits. There must be at most ten, each from 0 to 9.
    pub(super) fn of(digits: &[u8]) -> Self {
        let mut code = Self { digits: [0; MAX_DIGITS], length: digits.len() as u8 };
        code.digits[..digits.len()].copy_from_slice(digits);
        code
    }

    /// The digits, from the left.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.into()]
    }

    /// How often each symbol appears.
    pub(super) fn counts(&self) -> [u8; MAX_SYMBOLS] {
        let mut counts = [0; MAX_SYMBOLS];
        for &digit in self.digits() {
            counts[usize::from(digit)] += 1;
        }
        counts
    }

    /// The score of `guess` when this code is the secret. Each digit of the
    /// secret matches at most one digit of the guess.
    pub fn score(&self, guess: &Self) -> Score {
        let places = self.digits().iter().zip(guess.digits());
        let exact = places.filter(|(a, b)| a == b).count() as u8;
        let symbols = self.counts().into_iter().zip(guess.counts());
        let shared: u8 = symbols.map(|(a, b)| a.min(b)).sum();
        Score { exact, misplaced: shared - exact }
    }
}

impl FromStr for Code {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadMove::NotDigits);
        }
        if !(1..=MAX_DIGITS).contains(&text.len()) {
            return Err(BadMove::WrongLength);
        }
        let digits: Vec<u8> = text.bytes().map(|byte| byte - b'0').collect();
        Ok(Self::of(&digits))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits().iter().map(|digit| char::from(b'0' + digit));
        f.pad(&digits.collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

/// Why a guess or a secret is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMove {
    /// The text holds something other than digits.
    #[error("a code is made of digits")]
    NotDigits,
    /// The code has too many digits, or too few.
    #[error("the code has the wrong number of digits")]
    WrongLength,
    /// A digit is not one of the round's symbols.
    #[error("a digit is not one of the round's symbols")]
    OutOfRange,
    /// The secret repeats a digit, and the settings forbid that.
    #[error("the secret may not repeat a digit")]
    Repeats,
}
