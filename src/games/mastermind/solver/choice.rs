//! Chooses a guess: builds an answer table that is small enough, and searches it.

use std::collections::BTreeSet;

use super::scorer::Scorer;
use crate::games::mastermind::candidates::Candidates;
use crate::games::mastermind::{Code, Settings};
use crate::guessing::{self, AnswerTable};
use crate::rng::{Draws, Seed};

/// The most guesses to compare: enough for every code of four digits.
const MOST_GUESSES: usize = 10_000;
/// The effort divided by this is the table's largest size. The rest is left for the search.
const EFFORT_PER_ANSWER: usize = 8;

/// The best guess that `effort` can find, or `None` if no candidate is listed.
pub(super) fn choose(
    settings: Settings,
    candidates: &Candidates,
    attempts: u32,
    effort: usize,
) -> Option<Code> {
    let mut draws = Draws::new(Seed::from(0));
    let table_size = effort / EFFORT_PER_ANSWER;
    // Each row is a guess too, so the table cannot be taller than it is wide.
    let most_rows = table_size.isqrt().min(MOST_GUESSES);
    let mut rows = candidates.codes.clone();
    let has_all = candidates.is_complete() && rows.len() <= most_rows;
    if !has_all {
        rows = draws.pick(rows, most_rows);
    }
    let columns = table_size.checked_div(rows.len())?.min(MOST_GUESSES);
    let others = if (settings.symbols() as u64).pow(settings.digits() as u32) <= columns as u64 {
        every_code(settings)
    } else {
        variations(settings, &rows, columns - rows.len(), &mut draws)
    };
    let guesses = with_candidates_first(&rows, others);

    let scorer = Scorer::new(&guesses);
    let table = AnswerTable::new(rows.iter().map(|secret| scorer.answers(secret)).collect());
    // Playing the round out against a sample would overfit it, so look just one move ahead.
    let effort = if has_all { effort - rows.len() * guesses.len() } else { 0 };
    guessing::best_guess(&table, &guesses, attempts, effort)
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
    (0..symbols.pow(settings.digits() as u32)).map(code).collect()
}

/// Candidates with some digits changed at random. Good guesses tend to resemble the candidates.
fn variations(settings: Settings, codes: &[Code], count: usize, draws: &mut Draws) -> Vec<Code> {
    let vary = |code: &Code| {
        let mut digits = code.digits().to_vec();
        for _ in 0..=draws.below(settings.digits()) {
            digits[draws.below(settings.digits())] = draws.below(settings.symbols()) as u8;
        }
        Code::of(&digits)
    };
    codes.iter().cycle().take(count).map(vary).collect()
}
