//! The shape of a Mastermind code, the attempts, and their limits.

use super::code::{MAX_DIGITS, MAX_SYMBOLS};
use crate::game::MAX_ATTEMPTS;

/// The shape of the secret, and the attempts allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Settings {
    digits: usize,
    symbols: usize,
    repeats: bool,
    attempts: u32,
}

impl Settings {
    /// A secret of `digits` digits, each below `symbols`. `repeats` applies
    /// only to the secret: a guess may always repeat a digit.
    ///
    /// # Errors
    /// If a value is past its limit, or no secret has that shape.
    pub fn new(
        digits: usize,
        symbols: usize,
        repeats: bool,
        attempts: u32,
    ) -> Result<Self, BadSettings> {
        if !(1..=MAX_DIGITS).contains(&digits) {
            Err(BadSettings::Digits)
        } else if !(2..=MAX_SYMBOLS).contains(&symbols) {
            Err(BadSettings::Symbols)
        } else if !repeats && digits > symbols {
            Err(BadSettings::TooFewSymbols)
        } else if !(1..=MAX_ATTEMPTS).contains(&attempts) {
            Err(BadSettings::Attempts)
        } else {
            Ok(Self { digits, symbols, repeats, attempts })
        }
    }

    /// The length of a code.
    pub fn digits(self) -> usize {
        self.digits
    }

    /// How many different digits there are to choose from, starting at 0.
    pub fn symbols(self) -> usize {
        self.symbols
    }

    /// Whether the secret may repeat a digit.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The attempts allowed.
    pub fn attempts(self) -> u32 {
        self.attempts
    }

    /// How many different secrets there are.
    pub(crate) fn secret_count(self) -> u64 {
        let choices = |place| if self.repeats { self.symbols } else { self.symbols - place };
        (0..self.digits).map(|place| choices(place) as u64).product()
    }
}

impl Default for Settings {
    /// Four different digits out of ten, in ten attempts.
    fn default() -> Self {
        Self { digits: 4, symbols: 10, repeats: false, attempts: 10 }
    }
}

/// Why settings are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSettings {
    /// The digits are not within 1–10.
    #[error("a code has from 1 to {MAX_DIGITS} digits")]
    Digits,
    /// The symbols are not within 2–10.
    #[error("there are from 2 to {MAX_SYMBOLS} symbols")]
    Symbols,
    /// Without repeats, there are more digits than symbols to fill them.
    #[error("without repeats, each digit needs its own symbol")]
    TooFewSymbols,
    /// The attempts are not within 1–1,000.
    #[error("the attempts must be from 1 to {MAX_ATTEMPTS}")]
    Attempts,
}
