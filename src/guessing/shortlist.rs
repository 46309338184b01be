//! Ranks guesses by the sizes of their groups, so that the search need only
//! look deeply at a few.

use std::collections::HashSet;

use super::answer_table::{AnswerTable, Index};
use super::cost::{self, Cost, LOSS};
use super::split::WIN;

/// Checking whether a guess gets the same answers as another takes about this many look-ups.
const WORK_PER_COLUMN: usize = 100;

/// Which guesses a shortlist keeps.
#[derive(Clone, Copy)]
pub(super) enum Breadth {
    /// This many of the most promising.
    Best(usize),
    /// Every guess that could beat the best so far. A search of these is exact.
    All,
}

/// The result of ranking the guesses for one set of candidates.
#[derive(Clone)]
pub(super) struct Shortlist {
    /// The most promising guesses, best first.
    pub(super) best: Vec<Index>,
    /// The guesses that tell some candidates apart. No other can help later on.
    pub(super) useful: Vec<Index>,
    /// The most groups that a guess makes. No later guess can make more.
    pub(super) branches: usize,
    /// How many answers were looked up.
    pub(super) work: usize,
}

/// Makes shortlists for the candidates of one table.
pub(super) struct Ranker<'a> {
    table: &'a AnswerTable,
    /// [`cost::estimate`] of each size, worked out once.
    estimates: Vec<Cost>,
}

impl<'a> Ranker<'a> {
    pub(super) fn new(table: &'a AnswerTable) -> Self {
        Self { table, estimates: (0..=table.candidate_count()).map(cost::estimate).collect() }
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
        let mut sizes = vec![0; self.table.answer_count()];
        let mut ranked: Vec<(Cost, Index)> = Vec::new();
        let mut columns_seen: HashSet<Vec<u8>> = HashSet::new();
        let mut list = Shortlist { best: Vec::new(), useful: Vec::new(), branches: 1, work: 0 };

        // Candidates go first: in a small position, one of them usually ends the loop early.
        for (place, &guess) in candidates.iter().chain(guesses).enumerate() {
            for row in &rows {
                sizes[usize::from(row[usize::from(guess)])] += 1;
            }
            list.work += rows.len() + sizes.len();
            let wins = std::mem::take(&mut sizes[WIN]);
            let (mut weight, mut groups) = (0, wins);
            for size in &mut sizes {
                weight += weights[*size];
                groups += usize::from(*size > 0);
                *size = 0;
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
                // At best, one candidate of each group takes two guesses, and the others three.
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
        let branches = self.table.answer_count() - 1;
        let winnable =
            candidates - (cost::lower_bound(candidates, attempts, branches) / LOSS) as usize;
        let weight =
            |size: usize| self.estimates[size] + size.saturating_sub(winnable) as u64 * LOSS;
        (0..=candidates).map(weight).collect()
    }
}

/// Puts a guess into `ranked`, which holds the `width` lightest so far, in order.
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
