//! Finds the *candidates*: the codes that fit every score.
//!
//! There can be ten billion codes, so they are not tried one by one. They are built a digit at a
//! time, and a [`Pattern`] that can no longer fit is dropped, with every code that matches it.
//!
//! There are two searches. A beam search lists the candidates, or a random sample if there are too
//! many. A depth-first search answers what a sample cannot: whether there is any candidate at all,
//! and which ones come first.

use super::constraints::{Pattern, Propagator};
use super::rules::{Code, Known, Score, Settings};
use crate::rng::{Seed, SeededRng};

/// How many patterns the first beam search keeps at each step.
const FIRST_WIDTH: usize = 1 << 9;
/// How much wider each beam search is than the one before.
const GROWTH_FACTOR: usize = 4;
/// The most work that [`first_candidates`] may do, as [`Propagator::work`] counts it.
const LIST_WORK: usize = 30_000_000;

/// When to stop looking for candidates. Work is counted by [`Propagator::work`].
#[derive(Clone, Copy)]
struct Limits {
    /// A sample of this size ends the search.
    enough: usize,
    /// The most work to spend once some candidate has been found.
    work: usize,
    /// The most work to spend while none has been found.
    work_if_none: usize,
}

const FOR_A_HINT: Limits = Limits { enough: 100_000, work: 8_000_000, work_if_none: 100_000_000 };
const FOR_COMPLETION: Limits = Limits { enough: 100, work: 4_000_000, work_if_none: 8_000_000 };

impl Known {
    /// For TAB completion: the sorted candidates that start with `prefix`, or a sample of them.
    pub(crate) fn candidates_starting_with(&self, settings: &Settings, prefix: &str) -> Vec<Code> {
        let symbol =
            |typed: char| typed.to_digit(settings.symbols() as u32).map(|digit| digit as u8);
        let prefix: Option<Vec<u8>> = prefix.chars().map(symbol).collect();
        let Some(prefix) = prefix.filter(|prefix| prefix.len() <= settings.digits()) else {
            return Vec::new();
        };
        Candidates::starting_with(&prefix, *settings, self, FOR_COMPLETION).codes
    }
}

/// The candidates, or a sample of them.
pub(super) struct Candidates {
    /// Sorted. Each one fits every score.
    pub(super) codes: Vec<Code>,
    /// How many candidates each of the codes stands for: 1 if they are all here.
    weight: f64,
}

impl Candidates {
    /// Finds the candidates. In a very hard position, the sample may be empty.
    pub(super) fn find(settings: Settings, known: &Known) -> Self {
        Self::starting_with(&[], settings, known, FOR_A_HINT)
    }

    /// The candidates that start with `prefix`. It repeats the beam search, wider each time, until
    /// it has found them all or has reached one of the `limits`.
    fn starting_with(prefix: &[u8], settings: Settings, known: &Known, limits: Limits) -> Self {
        let mut propagator = Propagator::new(settings, &known.scores);
        let start = Pattern::starting_with(prefix, settings);
        let mut width = FIRST_WIDTH;
        loop {
            let found = Self::beam_search(start, &mut propagator, width);
            let allowed = if found.codes.is_empty() { limits.work_if_none } else { limits.work };
            let over_limit = propagator.work().saturating_mul(GROWTH_FACTOR) > allowed;
            if found.is_complete() || found.codes.len() >= limits.enough || over_limit {
                return found;
            }
            width *= GROWTH_FACTOR;
        }
    }

    /// Fixes one more place of every pattern at each step. When that makes more
    /// than `width` patterns, it goes on with a random sample of `width`.
    fn beam_search(start: Pattern, propagator: &mut Propagator, width: usize) -> Self {
        let mut rng = SeededRng::new(Seed::from(0));
        let mut patterns = Vec::from_iter(propagator.propagate(start));
        let mut weight = 1.0;
        while !patterns.iter().all(Pattern::is_fixed) {
            patterns =
                patterns.iter().flat_map(|one| one.branches(one.narrowest_place())).collect();
            weight *= downsample(&mut patterns, width, &mut rng);
            patterns =
                patterns.into_iter().filter_map(|pattern| propagator.propagate(pattern)).collect();
        }
        let mut codes: Vec<Code> = patterns.iter().map(Pattern::code).collect();
        codes.sort_unstable();
        Self { codes, weight }
    }

    /// Whether every candidate is here, so that counts are exact.
    pub(super) fn is_complete(&self) -> bool {
        self.weight <= 1.0
    }

    /// Scales a count of sampled codes up to an estimated count of candidates.
    pub(super) fn scale(&self, codes: u64) -> u64 {
        (codes as f64 * self.weight).round() as u64
    }

    /// How many candidates there are. It is at least 1, since the secret is one.
    pub(super) fn count(&self) -> u64 {
        self.scale(self.codes.len() as u64).max(1)
    }

    /// Keeps the codes that fit one more score.
    pub(super) fn narrow(&mut self, guess: &Code, score: Score) {
        self.codes.retain(|code| code.score(guess) == score);
    }

    /// Keeps a random sample of at most `most` codes.
    pub(super) fn downsample(&mut self, most: usize) {
        self.weight *= downsample(&mut self.codes, most, &mut SeededRng::new(Seed::from(0)));
        self.codes.sort_unstable();
    }
}

/// Keeps at most `most` items, at random, and returns how many each now stands for.
fn downsample<T>(items: &mut Vec<T>, most: usize, rng: &mut SeededRng) -> f64 {
    let before = items.len();
    if before <= most {
        return 1.0;
    }
    *items = rng.sample(std::mem::take(items), most);
    before as f64 / most as f64
}

/// Every secret, in ascending order. Check [`Settings::secret_count`] first: there may be billions.
pub(crate) fn every_secret(settings: Settings) -> Vec<Code> {
    first_candidates(settings, &[], usize::MAX)
}

/// Whether any code fits the scores. It subtracts its work from `effort`, and returns `None` if
/// that runs out first.
pub(super) fn has_candidate(
    settings: Settings,
    scores: &[(Code, Score)],
    effort: &mut usize,
) -> Option<bool> {
    // A propagator starts by filling a table of this size.
    *effort = effort.checked_sub(1 << (settings.digits() + settings.symbols()))?;
    let mut search = DepthFirstSearch::new(settings, scores, *effort, Pattern::narrowest_place);
    let found = search.next();
    *effort = effort.saturating_sub(search.propagator.work());
    (found.is_some() || search.pending.is_empty()).then_some(found.is_some())
}

/// Proves that no candidate matches a pattern. One search is reused for many patterns.
pub(super) struct Refuter(DepthFirstSearch);

impl Refuter {
    pub(super) fn new(settings: Settings, known: &Known) -> Self {
        Self(DepthFirstSearch::new(settings, &known.scores, 0, Pattern::narrowest_place))
    }

    /// Whether this much `work` proves that no candidate matches the pattern.
    pub(super) fn rules_out(&mut self, pattern: Pattern, work: usize) -> bool {
        let search = &mut self.0;
        (search.pending, search.work_limit) = (vec![pattern], search.propagator.work() + work);
        search.next().is_none() && search.pending.is_empty()
    }
}

/// The first `count` candidates in ascending order, or as many of them as a limited search finds.
pub(super) fn first_candidates(
    settings: Settings,
    scores: &[(Code, Score)],
    count: usize,
) -> Vec<Code> {
    DepthFirstSearch::new(settings, scores, LIST_WORK, Pattern::first_open_place)
        .take(count)
        .collect()
}

/// Gives the candidates one by one, until there are no more or the work is spent.
struct DepthFirstSearch {
    propagator: Propagator,
    /// The patterns that are not explored yet, with the next one last.
    pending: Vec<Pattern>,
    work_limit: usize,
    /// Chooses the place to fix next.
    choose_place: fn(&Pattern) -> usize,
}

impl DepthFirstSearch {
    fn new(
        settings: Settings,
        scores: &[(Code, Score)],
        work_limit: usize,
        choose_place: fn(&Pattern) -> usize,
    ) -> Self {
        let pending = vec![Pattern::starting_with(&[], settings)];
        Self { propagator: Propagator::new(settings, scores), pending, work_limit, choose_place }
    }
}

impl Iterator for DepthFirstSearch {
    type Item = Code;

    fn next(&mut self) -> Option<Code> {
        while self.propagator.work() < self.work_limit {
            let Some(pattern) = self.propagator.propagate(self.pending.pop()?) else { continue };
            if pattern.is_fixed() {
                return Some(pattern.code());
            }
            self.pending.extend(pattern.branches((self.choose_place)(&pattern)).rev());
        }
        None
    }
}
