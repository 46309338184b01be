//! The rules of Mastermind: the settings, the codes, and the score that each guess gets.

use std::fmt;
use std::str::FromStr;

use crate::rng::{Seed, SeededRng};
use crate::rules::{Game, MAX_ATTEMPTS, Status};
use crate::text::parse::{ParseError, parse_pair};

pub(super) const MAX_DIGITS: usize = 10;
pub(super) const MAX_SYMBOLS: usize = 10;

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

/// The game of Mastermind, for a [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastermind {}

/// What the player has learned: each guess with its score. The codes that still fit are not
/// kept, because there can be billions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    pub(super) scores: Vec<(Code, Score)>,
    attempts_left: u32,
}

impl Known {
    /// Whether a secret `code` would have given every score so far.
    pub fn fits(&self, code: &Code) -> bool {
        (self.scores.iter()).all(|(guess, score)| code.score(guess) == *score)
    }

    /// The attempts not yet used.
    pub fn attempts_left(&self) -> u32 {
        self.attempts_left
    }

    /// Spends an attempt, and notes its score.
    pub(super) fn learn(&mut self, guess: Code, score: Score) {
        self.scores.push((guess, score));
        self.attempts_left = self.attempts_left.saturating_sub(1);
    }
}

/// Refuses a code of the wrong length, or with a digit that the round does not use.
fn check_shape(settings: &Settings, code: &Code) -> Result<(), BadMove> {
    let is_symbol = |&digit| usize::from(digit) < settings.symbols();
    if code.digits().len() != settings.digits() {
        Err(BadMove::WrongLength)
    } else if !code.digits().iter().all(is_symbol) {
        Err(BadMove::OutOfRange)
    } else {
        Ok(())
    }
}

pub(super) fn is_winning_score(settings: Settings, score: Score) -> bool {
    usize::from(score.exact) == settings.digits()
}

/// Whether some guess gets this score from some secret.
pub(super) fn is_possible_score(settings: Settings, Score { exact, misplaced }: Score) -> bool {
    let (digits, symbols) = (settings.digits(), settings.symbols());
    let (exact, misplaced) = (usize::from(exact), usize::from(misplaced));
    // If only one place is not exact, its digit has no other place to be in.
    if exact + misplaced > digits || (exact + 1 == digits && misplaced == 1) {
        return false;
    }
    // With two symbols, a 0 in the place of a 1 is misplaced only if a 1 is in the place of a 0.
    let is_odd_swap = symbols == 2 && misplaced % 2 == 1;
    // Take a secret that has every symbol once, such as 201. A guess with two different digits
    // shares two with it. A guess such as 111 shares one, and that one is exact.
    let shares_too_few = !settings.repeats() && digits == symbols && exact == 0 && misplaced < 2;
    !is_odd_swap && !shares_too_few
}

impl Game for Mastermind {
    type Settings = Settings;
    type Secret = Code;
    type Move = Code;
    type Answer = Score;
    type Known = Known;
    type BadMove = BadMove;

    fn draw(settings: &Settings, seed: Seed) -> Code {
        let mut rng = SeededRng::new(seed);
        let (digits, symbols) = (settings.digits(), settings.symbols());
        Code::of(&if settings.repeats() {
            (0..digits).map(|_| rng.below(symbols) as u8).collect()
        } else {
            rng.sample((0..symbols as u8).collect(), digits)
        })
    }

    fn check_secret(settings: &Settings, secret: &Code) -> Result<(), BadMove> {
        check_shape(settings, secret)?;
        if !settings.repeats() && secret.counts().iter().any(|&count| count > 1) {
            return Err(BadMove::Repeats);
        }
        Ok(())
    }

    fn start(settings: &Settings, _: &Code) -> Known {
        Known { scores: Vec::new(), attempts_left: settings.attempts() }
    }

    fn check(settings: &Settings, _: &Known, guess: Code) -> Result<(), BadMove> {
        check_shape(settings, &guess)
    }

    fn apply(_: &Settings, secret: &Code, known: &mut Known, guess: Code) -> Score {
        let score = secret.score(&guess);
        known.learn(guess, score);
        score
    }

    fn status(settings: &Settings, known: &Known) -> Status {
        let found =
            known.scores.last().is_some_and(|&(_, score)| is_winning_score(*settings, score));
        Status::of_guessing(found, known.attempts_left)
    }
}
