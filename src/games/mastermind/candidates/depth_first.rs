//! Looks for candidates depth first, for the questions that a random sample cannot answer: whether
//! there is one at all, and which come first.

use super::pattern::Pattern;
use super::propagator::Propagator;
use crate::games::mastermind::{Code, Score, Settings};

/// The most work to spend on a list, as [`Propagator::work`] counts it.
const LIST_WORK: usize = 30_000_000;

/// Whether any code fits the scores. It takes its work out of `effort`, and gives `None` if that runs out.
pub(in crate::games::mastermind) fn has_candidate(
    settings: Settings,
    scores: &[(Code, Score)],
    effort: &mut usize,
) -> Option<bool> {
    // A propagator starts by filling a table of this size.
    *effort = effort.checked_sub(1 << (settings.digits() + settings.symbols()))?;
    let mut search = DepthFirst::new(settings, scores, *effort, Pattern::narrowest_place);
    let found = search.next();
    *effort = effort.saturating_sub(search.propagator.work());
    (found.is_some() || search.pending.is_empty()).then_some(found.is_some())
}

/// The first `count` candidates in ascending order, or as many of them as a limited search finds.
pub(in crate::games::mastermind) fn first_candidates(
    settings: Settings,
    scores: &[(Code, Score)],
    count: usize,
) -> Vec<Code> {
    DepthFirst::new(settings, scores, LIST_WORK, Pattern::first_open_place).take(count).collect()
}

/// Gives the candidates one by one, until there are no more or the work is spent.
struct DepthFirst {
    propagator: Propagator,
    /// The patterns that are not explored yet, with the next one last.
    pending: Vec<Pattern>,
    work_limit: usize,
    /// Chooses the place to fix next.
    place: fn(&Pattern) -> usize,
}

impl DepthFirst {
    fn new(
        settings: Settings,
        scores: &[(Code, Score)],
        work_limit: usize,
        place: fn(&Pattern) -> usize,
    ) -> Self {
        let pending = vec![Pattern::starting_with(&[], settings)];
        Self { propagator: Propagator::new(settings, scores), pending, work_limit, place }
    }
}

impl Iterator for DepthFirst {
    type Item = Code;

    fn next(&mut self) -> Option<Code> {
        while self.propagator.work() < self.work_limit {
            let Some(pattern) = self.propagator.propagate(self.pending.pop()?) else { continue };
            if pattern.is_fixed() {
                return Some(pattern.code());
            }
            self.pending.extend(pattern.branches((self.place)(&pattern)).rev());
        }
        None
    }
}
