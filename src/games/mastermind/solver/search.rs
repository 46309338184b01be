//! Chooses a guess: builds an answer table that is small enough, and searches it.

use std::collections::BTreeSet;

use crate::games::guessing::{self, AnswerTable, Purpose, Split};
use crate::games::mastermind::candidates::Candidates;
use crate::games::mastermind::rules::{Code, MAX_SYMBOLS, Settings};
use crate::rng::{Seed, SeededRng};
use crate::rules::MAX_ATTEMPTS;

/// The most guesses to compare: enough for every code of four digits.
const MAX_GUESSES: usize = 10_000;
/// The table may have one answer for this much effort. Computing the answer takes 1, and the rest
/// is left for the search.
const EFFORT_PER_ANSWER: usize = 8;
/// About how many guesses [`quick_guess`] compares.
const QUICK_GUESSES: usize = 500;

/// The best guess that `effort` can find, or `None` if no candidate is listed.
pub(super) fn best_guess(
    settings: Settings,
    candidates: &Candidates,
    attempts: u32,
    effort: usize,
    purpose: Purpose,
) -> Option<Code> {
    let (table, guesses) = answer_table(settings, &candidates.codes, effort / EFFORT_PER_ANSWER)?;
    let has_all = candidates.is_complete() && table.candidate_count() == candidates.codes.len();
    // Playing the round out against a sample would overfit it, so look just one move ahead.
    let effort = if has_all { effort - table.candidate_count() * guesses.len() } else { 0 };
    guessing::best_guess(&table, &guesses, attempts, effort, purpose)
}

/// How `guess` splits the listed codes.
pub(super) fn split(candidates: &Candidates, guess: &Code) -> Split {
    Split::of_answers(Scorer::new(&candidates.codes).answers(guess).into_iter())
}

/// The guess that looks best one move ahead.
pub(super) fn quick_guess(settings: Settings, codes: &[Code]) -> Option<Code> {
    let (table, guesses) = answer_table(settings, codes, codes.len() * QUICK_GUESSES)?;
    guessing::best_guess(&table, &guesses, MAX_ATTEMPTS, 0, Purpose::Hint)
}

/// The table for a search of this effort, and whether it has every guess.
pub(super) fn table(
    settings: Settings,
    codes: &[Code],
    effort: usize,
) -> Option<(AnswerTable, bool)> {
    // However small the effort is, each candidate needs a row and a column.
    let size = (effort / EFFORT_PER_ANSWER).max(codes.len().pow(2));
    let (table, guesses) = answer_table(settings, codes, size)?;
    Some((table, guesses.len() as u64 == code_count(settings)))
}

/// A table of at most `size` answers, and its guesses. It has a sample of the `codes` if they do not
/// all fit, and a sample of the other guesses. It is `None` if there are no codes.
fn answer_table(
    settings: Settings,
    codes: &[Code],
    size: usize,
) -> Option<(AnswerTable, Vec<Code>)> {
    let mut rng = SeededRng::new(Seed::from(0));
    // Each row is a guess too, so the table cannot be taller than it is wide.
    let most_rows = size.isqrt().min(MAX_GUESSES);
    let mut rows = codes.to_vec();
    if rows.len() > most_rows {
        rows = rng.sample(rows, most_rows);
    }
    let columns = size.checked_div(rows.len())?.min(MAX_GUESSES);
    let others = if code_count(settings) <= columns as u64 {
        every_code(settings)
    } else {
        variations(settings, &rows, columns - rows.len(), &mut rng)
    };
    let guesses = with_candidates_first(&rows, others);
    let scorer = Scorer::new(&guesses);
    Some((AnswerTable::new(rows.iter().map(|secret| scorer.answers(secret)).collect()), guesses))
}

/// How many codes may be guessed.
fn code_count(settings: Settings) -> u64 {
    (settings.symbols() as u64).pow(settings.digits() as u32)
}

fn with_candidates_first(candidates: &[Code], mut others: Vec<Code>) -> Vec<Code> {
    let listed: BTreeSet<&Code> = candidates.iter().collect();
    others.retain(|code| !listed.contains(code));
    [candidates, &others].concat()
}

/// Every code that may be guessed, sorted.
fn every_code(settings: Settings) -> Vec<Code> {
    let symbols = settings.symbols();
    let code = |mut number: usize| {
        let mut digits = vec![0; settings.digits()];
        for digit in digits.iter_mut().rev() {
            *digit = (number % symbols) as u8;
            number /= symbols;
        }
        Code::of(&digits)
    };
    (0..code_count(settings) as usize).map(code).collect()
}

/// Candidates with some digits changed at random. Good guesses tend to resemble the candidates.
fn variations(settings: Settings, codes: &[Code], count: usize, rng: &mut SeededRng) -> Vec<Code> {
    let vary = |code: &Code| {
        let mut digits = code.digits().to_vec();
        for _ in 0..=rng.below(settings.digits()) {
            digits[rng.below(settings.digits())] = rng.below(settings.symbols()) as u8;
        }
        Code::of(&digits)
    };
    codes.iter().cycle().take(count).map(vary).collect()
}

/// Scores one code against many, quickly. It stores them by column, as a structure of arrays, so
/// that the compiler can use vector (SIMD) instructions.
struct Scorer {
    /// For each place, every code's digit there.
    digits: Vec<Vec<u8>>,
    /// For each symbol, how often every code has it.
    counts: [Vec<u8>; MAX_SYMBOLS],
}

impl Scorer {
    fn new(codes: &[Code]) -> Self {
        let length = codes.first().map_or(0, |code| code.digits().len());
        let at = |place: usize| codes.iter().map(|code| code.digits()[place]).collect();
        let by_code: Vec<_> = codes.iter().map(Code::counts).collect();
        let of = |symbol: usize| by_code.iter().map(|counts| counts[symbol]).collect();
        Self { digits: (0..length).map(at).collect(), counts: std::array::from_fn(of) }
    }

    /// Each code's answer to `other`: a unique number for each [`Code::score`], and 0 for a win.
    fn answers(&self, other: &Code) -> Vec<u8> {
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
