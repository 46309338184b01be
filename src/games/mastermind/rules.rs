//! The rules of Mastermind.

use super::code::{BadMove, Code, Score};
use super::settings::Settings;
use crate::game::{Game, Sealed, Status};
use crate::rng::{Seed, SeededRng};

/// The game of Mastermind, for a [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastermind {}

/// What the player has learned: each guess with its score. The codes that still fit are not
/// kept, because there can be thousands of millions.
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

impl Sealed for Mastermind {}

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
