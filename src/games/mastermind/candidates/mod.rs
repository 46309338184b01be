//! The codes that fit the scores: all of them, or a fair sample where there
//! are too many to list.
//!
//! There can be ten billion codes, so they are not tried one by one. They are
//! built up a digit at a time, and a [`Pattern`] that can no longer fit is
//! dropped with every code under it.

mod bags;
#[cfg(feature = "cli")]
mod offers;
mod pattern;
mod sieve;

use self::pattern::Pattern;
use self::sieve::Sieve;
use super::code::{Code, Score};
use super::rules::Known;
use super::settings::Settings;
use crate::rng::{Draws, Seed};

/// How many patterns the first sweep keeps at each step.
const FIRST_WIDTH: usize = 1 << 9;
/// How much wider each sweep is than the one before.
const GROWTH: usize = 4;

/// How hard to look for candidates, in the units of [`Sieve::work`].
#[derive(Clone, Copy)]
struct Effort {
    /// A sample of this size ends the search.
    enough: usize,
    /// The work to spend on a larger sample, or a whole list.
    work: usize,
    /// The work to spend before giving up without a single candidate.
    work_for_one: usize,
}

const FOR_A_HINT: Effort = Effort { enough: 100_000, work: 8_000_000, work_for_one: 100_000_000 };

/// The candidates, or a sample of them.
pub(super) struct Candidates {
    /// Ascending. Each one fits every score.
    pub(super) codes: Vec<Code>,
    /// How many candidates each of the codes stands for: 1 if they are all here.
    weight: f64,
}

impl Candidates {
    /// Finds the candidates. Only a sample can be empty, in a position too hard to crack.
    pub(super) fn find(settings: Settings, known: &Known) -> Self {
        Self::starting_with(&[], settings, known, FOR_A_HINT)
    }

    fn starting_with(prefix: &[u8], settings: Settings, known: &Known, effort: Effort) -> Self {
        let mut sieve = Sieve::new(settings, &known.scores);
        let start = Pattern::starting_with(prefix, settings);
        let mut width = FIRST_WIDTH;
        loop {
            let found = Self::sweep(start, &mut sieve, width);
            let allowed = if found.codes.is_empty() { effort.work_for_one } else { effort.work };
            let next_is_too_dear = sieve.work().saturating_mul(GROWTH) > allowed;
            if found.is_whole() || found.codes.len() >= effort.enough || next_is_too_dear {
                return found;
            }
            width *= GROWTH;
        }
    }

    /// Settles one more place of every pattern at each step. Where that makes
    /// more than `width` of them, a random `width` stand for them all.
    fn sweep(start: Pattern, sieve: &mut Sieve, width: usize) -> Self {
        let mut draws = Draws::new(Seed::from(0));
        let mut patterns = Vec::from_iter(sieve.sift(start));
        let mut weight = 1.0;
        while !patterns.iter().all(Pattern::is_settled) {
            patterns = patterns.into_iter().flat_map(Pattern::branches).collect();
            weight *= thin(&mut patterns, width, &mut draws);
            patterns = patterns.into_iter().filter_map(|pattern| sieve.sift(pattern)).collect();
        }
        let mut codes: Vec<Code> = patterns.iter().map(Pattern::code).collect();
        codes.sort_unstable();
        Self { codes, weight }
    }

    /// Whether every candidate is here, so that counts are exact.
    pub(super) fn is_whole(&self) -> bool {
        self.weight <= 1.0
    }

    /// How many candidates a number of these codes stand for.
    pub(super) fn scale(&self, codes: u64) -> u64 {
        (codes as f64 * self.weight).round() as u64
    }

    /// How many candidates there are. The secret is always one.
    pub(super) fn count(&self) -> u64 {
        self.scale(self.codes.len() as u64).max(1)
    }

    /// Keeps the codes that fit one more score.
    pub(super) fn narrow(&mut self, guess: &Code, score: Score) {
        self.codes.retain(|code| code.score(guess) == score);
    }

    /// Keeps at most `most` of the codes, to stand for the rest.
    pub(super) fn thin(&mut self, most: usize) {
        self.weight *= thin(&mut self.codes, most, &mut Draws::new(Seed::from(0)));
        self.codes.sort_unstable();
    }
}

/// Keeps at most `most` items, at random, and says how many each now stands for.
fn thin<T>(items: &mut Vec<T>, most: usize, draws: &mut Draws) -> f64 {
    let before = items.len();
    if before <= most {
        return 1.0;
    }
    *items = draws.pick(std::mem::take(items), most);
    before as f64 / most as f64
}
