//! Move ordering: ranks guesses by the sizes of the groups that they make. The search then needs to
//! look deeply at only a few of them.

use std::collections::HashSet;

use super::answer_table::{AnswerTable, Index, Split};
use super::counter::GroupCounter;

/// The guesses that a strategy takes, summed over the candidates, plus
/// [`LOSS`] for each candidate that it does not find in time.
pub(super) type Cost = u64;

/// The cost of a lost round. It is above any sum of guesses, so winning matters more than speed.
pub(super) const LOSS: Cost = 1 << 32;

impl Split {
    /// A rough cost of the groups, for ranking guesses. Less is better.
    pub(crate) fn weight(&self) -> Cost {
        self.wrong_groups().map(|size| estimate_cost(size as usize)).sum()
    }
}

/// A cost that no strategy can beat, if a guess has at most `branches` wrong
/// answers. At best, the first guess finds 1 candidate, the second finds
/// `branches` more, the third finds `branches²` more, and so on.
pub(super) fn lower_bound(candidates: usize, attempts: u32, branches: usize) -> Cost {
    let (mut cost, mut left, mut found) = (0, candidates as u64, 1_u64);
    for _ in 0..attempts {
        if left == 0 {
            break;
        }
        cost += left;
        left = left.saturating_sub(found);
        found = found.saturating_mul(branches as u64);
    }
    cost + left * LOSS
}

/// A heuristic for the cost of a group, in thousandths of a guess, for ranking guesses. The cost
/// for each candidate grows with the logarithm of the group's size.
fn estimate_cost(candidates: usize) -> Cost {
    if candidates == 0 {
        return 0;
    }
    let size = candidates as f64;
    // One candidate costs 1,000, and each doubling of the group adds about 300 to every candidate.
    // `libm` gives the same result on every platform, and `f64::log2` does not.
    (size * (1_300.0 + 300.0 * libm::log2(size)) - 300.0).round() as Cost
}

/// Checking whether a guess gets the same answers as another takes about this many look-ups.
const WORK_PER_COLUMN: usize = 100;

/// Which guesses a shortlist keeps.
#[derive(Clone, Copy)]
pub(super) enum Breadth {
    /// This many of the most promising.
    Best(usize),
    /// Every guess that could beat the best so far. A search that tries these finds the optimum.
    All,
}

/// The result of ranking the guesses for one set of candidates.
#[derive(Clone)]
pub(super) struct Shortlist {
    /// The most promising guesses, best first.
    pub(super) best: Vec<Index>,
    /// The guesses that split the candidates into two groups or more. Later moves need only these.
    pub(super) useful: Vec<Index>,
    /// The most groups that a guess makes. No later guess can make more.
    pub(super) branches: usize,
    /// How many answers were looked up.
    pub(super) work: usize,
}

/// Makes shortlists for the candidates of one table.
pub(super) struct Ranker<'a> {
    table: &'a AnswerTable,
    /// The result of [`estimate_cost`] for each size of group, computed only once.
    estimates: Vec<Cost>,
}

impl<'a> Ranker<'a> {
    pub(super) fn new(table: &'a AnswerTable) -> Self {
        Self { table, estimates: (0..=table.candidate_count()).map(estimate_cost).collect() }
    }

    /// Ranks `guesses` for these candidates, and keeps those that the `breadth` asks for. `limit`
    /// is the cost to beat.
    pub(super) fn shortlist(
        &self,
        candidates: &[Index],
        guesses: &[Index],
        attempts: u32,
        breadth: Breadth,
        limit: Cost,
    ) -> Shortlist {
        let rows: Vec<&[u8]> = candidates.iter().map(|&one| self.table.row(one)).collect();
        let weights = self.weights(candidates.len(), attempts.saturating_sub(1));
        let mut counter = GroupCounter::new(&rows, self.table.answer_count);
        let mut ranked: Vec<(Cost, Index)> = Vec::new();
        let mut columns_seen: HashSet<Vec<u8>> = HashSet::new();
        let mut list = Shortlist { best: Vec::new(), useful: Vec::new(), branches: 1, work: 0 };

        // Candidates go first: in a small position, one of them usually ends the loop early.
        for (place, &guess) in candidates.iter().chain(guesses).enumerate() {
            list.work += rows.len() + self.table.answer_count;
            let mut sizes = counter.sizes(usize::from(guess));
            let wins = sizes.next().unwrap_or(0);
            let (mut weight, mut groups) = (0, wins);
            for size in sizes {
                weight += weights[size];
                groups += usize::from(size > 0);
            }
            if groups == 1 && rows.len() > 1 {
                continue;
            }
            if place >= candidates.len() {
                list.useful.push(guess);
            }
            list.branches = list.branches.max(groups);
            if groups == rows.len() {
                // Each candidate gives a different answer, so no later guess can do better.
                ranked = vec![(weight, guess)];
                break;
            }
            match breadth {
                Breadth::Best(width) => keep_if_among_best(&mut ranked, weight, guess, width),
                // Prune by a lower bound: at best, one candidate of each group takes two guesses,
                // and the others take three.
                Breadth::All if (3 * rows.len() - groups - wins) as Cost >= limit => {}
                Breadth::All => {
                    list.work += WORK_PER_COLUMN;
                    let column = rows.iter().map(|row| row[usize::from(guess)]).collect();
                    if columns_seen.insert(column) {
                        ranked.push((weight, guess));
                    }
                }
            }
        }
        ranked.sort_by_key(|&(weight, _)| weight);
        list.best = ranked.into_iter().map(|(_, guess)| guess).collect();
        list
    }

    /// The weight of a group of each size: its estimated cost, plus its unavoidable losses.
    fn weights(&self, candidates: usize, attempts: u32) -> Vec<Cost> {
        let branches = self.table.answer_count - 1;
        let winnable = candidates - (lower_bound(candidates, attempts, branches) / LOSS) as usize;
        let weight =
            |size: usize| self.estimates[size] + size.saturating_sub(winnable) as u64 * LOSS;
        (0..=candidates).map(weight).collect()
    }
}

/// Puts a guess into `ranked`, which holds the `width` guesses of least weight so far, in order.
fn keep_if_among_best(ranked: &mut Vec<(Cost, Index)>, weight: Cost, guess: Index, width: usize) {
    if ranked.len() < width || ranked[width - 1].0 > weight {
        let at = ranked.partition_point(|&(other, _)| other <= weight);
        // Guesses of equal weight tend to be equivalent, so only the first is kept.
        if at == 0 || ranked[at - 1].0 != weight {
            ranked.insert(at, (weight, guess));
            ranked.truncate(width);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lower_bound_fills_a_tree_level_by_level() {
        // With two branches, the first three guesses find 1, 2 and 4 candidates.
        assert_eq!(lower_bound(7, 3, 2), 1 + 2 * 2 + 4 * 3);
        // With only two attempts, 6 candidates use them both, and 4 of those are lost.
        assert_eq!(lower_bound(7, 2, 2), 1 + 6 * 2 + 4 * LOSS);
    }
}
