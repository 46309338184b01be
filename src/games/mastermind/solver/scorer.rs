//! Scores codes by the million, as numbered answers for the search.

use crate::games::mastermind::code::{Code, MAX_DIGITS, MAX_SYMBOLS};

/// Arrays of this many bytes are compared in a single instruction.
const LANES: usize = 16;

/// A code with its symbols counted in advance.
pub(super) struct Scorer {
    digits: [u8; LANES],
    counts: [u8; LANES],
    length: u8,
}

impl Scorer {
    pub(super) fn new(code: &Code) -> Self {
        const { assert!(MAX_DIGITS <= LANES && MAX_SYMBOLS <= LANES) };
        let length = code.digits().len();
        let mut scorer = Self { digits: [0; LANES], counts: [0; LANES], length: length as u8 };
        scorer.digits[..length].copy_from_slice(code.digits());
        scorer.counts[..MAX_SYMBOLS].copy_from_slice(&code.counts());
        scorer
    }

    /// A different number for each [`Code::score`], with 0 for a win.
    pub(super) fn answer(&self, guess: &Self) -> u8 {
        let (mut inexact, mut shared) = (0, 0);
        for lane in 0..LANES {
            inexact += u8::from(self.digits[lane] != guess.digits[lane]);
            shared += self.counts[lane].min(guess.counts[lane]);
        }
        // At most `inexact` digits are misplaced, so the scores form a triangle.
        let misplaced = shared + inexact - self.length;
        inexact * (inexact + 1) / 2 + misplaced
    }
}
