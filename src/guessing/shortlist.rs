//! Ranks guesses by the sizes of their groups, so that the search need only
//! look deeply at a few.

use super::answer_table::{AnswerTable, Index};
use super::cost::{self, Cost, LOSS};
use super::split::WIN;

/// The result of ranking the guesses for one set of candidates.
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
        Self { table, estimates: (0..=table.candidates().len()).map(cost::estimate).collect() }
    }

    /// The best `width` of `guesses` for these candidates.
    pub(super) fn shortlist(
        &self,
        candidates: &[Index],
        guesses: &[Index],
        attempts: u32,
        width: usize,
    ) -> Shortlist {
        let rows: Vec<&[u8]> = candidates.iter().map(|&one| self.table.row(one)).collect();
        let weights = self.weights(candidates.len(), attempts.saturating_sub(1));
        let mut sizes = vec![0; self.table.answer_count()];
        let mut ranked: Vec<(Cost, Index)> = Vec::new();
        let mut list = Shortlist { best: Vec::new(), useful: Vec::new(), branches: 1, work: 0 };

        // Candidates go first: in a small position, one of them usually ends the loop early.
        for (place, &guess) in candidates.iter().chain(guesses).enumerate() {
            for row in &rows {
                sizes[usize::from(row[usize::from(guess)])] += 1;
            }
            list.work += rows.len() + sizes.len();
            let (mut weight, mut groups) = (0, std::mem::take(&mut sizes[WIN]));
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
            if ranked.len() < width || ranked[width - 1].0 > weight {
                let at = ranked.partition_point(|&(other, _)| other <= weight);
                // Guesses of equal weight tend to be equivalent, so only the first is kept.
                if at == 0 || ranked[at - 1].0 != weight {
                    ranked.insert(at, (weight, guess));
                    ranked.truncate(width);
                }
            }
        }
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
