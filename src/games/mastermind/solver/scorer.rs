//! Scores one code against many, quickly, and numbers the answers for the search.

use crate::games::mastermind::Code;
use crate::games::mastermind::code::MAX_SYMBOLS;

/// Many codes of one length, stored by column so that vector (SIMD) instructions apply.
pub(super) struct Scorer {
    /// For each place, every code's digit there.
    digits: Vec<Vec<u8>>,
    /// For each symbol, how often every code has it.
    counts: [Vec<u8>; MAX_SYMBOLS],
}

impl Scorer {
    pub(super) fn new(codes: &[Code]) -> Self {
        let length = codes.first().map_or(0, |code| code.digits().len());
        let at = |place: usize| codes.iter().map(|code| code.digits()[place]).collect();
        let by_code: Vec<_> = codes.iter().map(Code::counts).collect();
        let of = |symbol: usize| by_code.iter().map(|counts| counts[symbol]).collect();
        Self { digits: (0..length).map(at).collect(), counts: std::array::from_fn(of) }
    }

    /// Each code's answer to `other`: a unique number for each [`Code::score`], and 0 for a win.
    pub(super) fn answers(&self, other: &Code) -> Vec<u8> {
        let mut inexact = vec![0; self.counts[0].len()];
        let mut shared = inexact.clone();
        for (digits, wanted) in self.digits.iter().zip(other.digits()) {
            for (inexact, digit) in inexact.iter_mut().zip(digits) {
                *inexact += u8::from(digit != wanted);
            }
        }
        for (counts, wanted) in self.counts.iter().zip(other.counts()) {
            for (shared, &count) in shared.iter_mut().zip(counts) {
                *shared += count.min(wanted);
            }
        }
        // From 0 to `inexact` digits are misplaced, so the scores form a triangle. An
        // answer's number is the size of the rows above it, plus the misplaced digits.
        let length = self.digits.len() as u8;
        let answer =
            |(inexact, shared): (u8, u8)| inexact * (inexact + 1) / 2 + (shared + inexact - length);
        inexact.into_iter().zip(shared).map(answer).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_numbered_by_inexact_and_then_misplaced_digits() {
        // Against 012 these score 3+0, 2+0, 1+0, 1+1, 1+2, 0+0, 0+1, 0+2 and 0+3.
        let codes = ["012", "011", "000", "001", "021", "333", "133", "100", "120"];
        let codes = codes.map(|code| code.parse().unwrap());
        // Answer 2 would be the score 2+1, which cannot happen.
        assert_eq!(Scorer::new(&codes).answers(&codes[0]), [0, 1, 3, 4, 5, 6, 7, 8, 9]);
    }
}
