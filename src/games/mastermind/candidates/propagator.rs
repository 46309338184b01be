//! Constraint propagation: removes from a pattern the digits that the scores rule out.

use super::bags::Bags;
use super::pattern::Pattern;
use crate::games::mastermind::{Code, Score, Settings};

/// The fixed work of one pass takes about as long as checking this many scores.
const WORK_PER_PASS: usize = 16;

/// The scores, in a form that can check a partly known code.
pub(super) struct Propagator {
    bags: Bags,
    /// Each different guess, and how many of its digits are in the right place.
    exacts: Vec<(Pattern, u16)>,
    work: usize,
}

impl Propagator {
    pub(super) fn new(settings: Settings, scores: &[(Code, Score)]) -> Self {
        let exact = |(guess, score): &(Code, Score)| (Pattern::of(guess), score.exact.into());
        let mut exacts: Vec<(Pattern, u16)> = scores.iter().map(exact).collect();
        exacts.sort_unstable();
        exacts.dedup();
        Self { bags: Bags::new(settings, scores), exacts, work: 0 }
    }

    /// How many scores have been checked so far.
    pub(super) fn work(&self) -> usize {
        self.work
    }

    /// The pattern without the digits that are ruled out, or `None` at a dead
    /// end. No candidate is lost, and a result with every place fixed is a candidate.
    pub(super) fn propagate(&mut self, mut pattern: Pattern) -> Option<Pattern> {
        loop {
            self.work += WORK_PER_PASS;
            let narrowed = self.by_places(self.by_symbols(pattern)?)?;
            if narrowed == pattern {
                return Some(pattern);
            }
            pattern = narrowed;
        }
    }

    /// Applies what the scores say about which digits the secret has, in any order.
    fn by_symbols(&self, pattern: Pattern) -> Option<Pattern> {
        if pattern.is_fixed() {
            self.bags.fits(&pattern.counts()).then_some(pattern)
        } else {
            pattern.keeping(self.bags.next(&pattern.counts()))
        }
    }

    /// Applies each score's count of digits in the right place.
    fn by_places(&mut self, mut pattern: Pattern) -> Option<Pattern> {
        for &(ref guess, exact) in &self.exacts {
            self.work += 1;
            let (sure, possible) = (pattern.fixed_places().overlap(guess), pattern.overlap(guess));
            if exact < sure || exact > possible {
                return None;
            } else if exact == sure {
                pattern = pattern.avoiding(guess);
            } else if exact == possible {
                pattern = pattern.matching(guess);
            }
        }
        Some(pattern)
    }
}
