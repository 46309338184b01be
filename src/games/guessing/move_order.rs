//! Move ordering: ranks guesses by the sizes of the groups that they make. The search then needs to
//! look deeply at only a few of them.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::counter::{BLOCK, GroupCounter};

/// The number of the winning answer. The solvers give each answer a number.
const WIN: usize = 0;

/// How a guess splits the candidates: the size of each group, indexed by the number of its answer.
#[derive(Debug)]
pub(crate) struct Split {
    sizes: Vec<u64>,
}

impl Split {
    /// From the sizes of the groups, the winning one first.
    pub(crate) fn of_sizes(sizes: Vec<u64>) -> Self {
        Self { sizes }
    }

    /// From the answer that each candidate gives.
    pub(crate) fn of_answers(answers: impl Iterator<Item = u8>) -> Self {
        let mut sizes = vec![0; 1 << u8::BITS];
        for answer in answers {
            sizes[usize::from(answer)] += 1;
        }
        Self { sizes }
    }

    pub(crate) fn candidates(&self) -> u64 {
        self.sizes.iter().sum()
    }

    /// How many candidates `answer` leaves.
    pub(crate) fn group_size(&self, answer: usize) -> u64 {
        self.sizes.get(answer).copied().unwrap_or(0)
    }

    pub(crate) fn can_win(&self) -> bool {
        self.group_size(WIN) > 0
    }

    /// How many groups are not empty.
    pub(crate) fn groups(&self) -> u64 {
        self.sizes.iter().filter(|&&size| size > 0).count() as u64
    }

    /// How many candidates each wrong answer leaves.
    pub(crate) fn wrong_groups(&self) -> impl Iterator<Item = u64> {
        self.sizes.iter().skip(WIN + 1).copied()
    }

    /// A rough cost of the groups, for ranking guesses. Less is better.
    pub(crate) fn weight(&self) -> Cost {
        self.wrong_groups().map(|size| estimate_cost(size as usize)).sum()
    }

    /// The most candidates that a wrong answer leaves.
    pub(crate) fn worst(&self) -> u64 {
        self.wrong_groups().max().unwrap_or(0)
    }
}

/// The column of a guess in an [`AnswerTable`]. The guesses start with the
/// candidates, so a candidate's row has the same index as the guess that finds it.
pub(super) type Index = u16;

/// The answer of every candidate to every guess, with a row for each candidate and a column for each
/// guess. This is all that the search needs to know about a game.
pub(crate) struct AnswerTable {
    rows: Vec<Vec<u8>>,
    guesses: usize,
    /// One more than the number of the highest answer.
    answer_count: usize,
}

impl AnswerTable {
    /// Takes each candidate's answer to each guess, numbered from 0 for a win.
    /// The guesses start with the candidates, and those past the 65,535th are left out.
    pub(crate) fn new(mut rows: Vec<Vec<u8>>) -> Self {
        let guesses = rows.first().map_or(0, Vec::len).min(Index::MAX.into());
        let highest = rows.iter().flatten().fold(0, |highest, &answer| answer.max(highest));
        rows.iter_mut().for_each(|row| row.resize(guesses.next_multiple_of(BLOCK), 0));
        Self { rows, guesses, answer_count: usize::from(highest) + 1 }
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn candidates(&self) -> Vec<Index> {
        (0..self.rows.len() as Index).collect()
    }

    pub(super) fn guesses(&self) -> Vec<Index> {
        (0..self.guesses as Index).collect()
    }

    /// A candidate's answer to each guess.
    fn row(&self, candidate: Index) -> &[u8] {
        &self.rows[usize::from(candidate)]
    }

    /// The groups that the wrong answers to `guess` leave, largest first.
    pub(super) fn groups(&self, candidates: &[Index], guess: Index) -> Vec<Vec<Index>> {
        let mut groups: Vec<Vec<Index>> = vec![Vec::new(); self.answer_count];
        for (place, &candidate) in candidates.iter().enumerate() {
            let answer = usize::from(self.row(candidate)[usize::from(guess)]);
            if answer != WIN {
                // Make room once, because growing a vector is slow.
                groups[answer].reserve(candidates.len() - place);
                groups[answer].push(candidate);
            }
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| Reverse(group.len()));
        groups
    }
}

/// The guesses that a strategy takes, summed over the candidates, plus
/// [`LOSS`] for each candidate that it does not find in time.
pub(super) type Cost = u64;

/// The cost of a lost round. It is above any sum of guesses, so winning matters more than speed.
pub(super) const LOSS: Cost = 1 << 32;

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
