//! Looks for the guess that wins most often, and then in the fewest guesses.
//!
//! The search plays the round out against every candidate, trying only the few
//! most promising guesses at each turn. It does so again and again with more
//! of them, until it has spent its effort.

use std::collections::HashMap;

use super::answer_table::{AnswerTable, Index};
use super::cost::{self, Cost};
use super::shortlist::{Ranker, Shortlist};

/// The answers that one hint may look up. Counting work, and not time, gives
/// the same hint on every machine.
pub(crate) const HINT_EFFORT: usize = 40_000_000;

/// How many guesses are tried for the next move: by a hint, and when writing an opening book.
const FIRST_WIDTH: usize = 32;
const BOOK_WIDTH: usize = 96;
/// How many are tried for each later move, pass by pass.
const WIDTHS: [usize; 6] = [1, 2, 4, 8, 16, 32];
/// The bookkeeping of trying a guess takes about as long as this many look-ups.
const WORK_PER_TRY: usize = 500;

/// The best of `guesses`, which are the columns of `table`. With an `effort`
/// of 0, it takes the guess that looks best one move ahead.
pub(crate) fn best_guess<M: Copy>(
    table: &AnswerTable,
    guesses: &[M],
    attempts: u32,
    effort: usize,
) -> Option<M> {
    guesses.get(usize::from(best_index(table, attempts, effort)?)).copied()
}

fn best_index(table: &AnswerTable, attempts: u32, effort: usize) -> Option<Index> {
    let candidates = table.candidates();
    if is_trivial(&candidates, attempts) {
        return candidates.first().copied();
    }
    let ranker = Ranker::new(table);
    let width = if effort > HINT_EFFORT { BOOK_WIDTH } else { FIRST_WIDTH };
    let list = ranker.shortlist(&candidates, &table.guesses(), attempts, width);
    let effort = effort.saturating_sub(list.work);
    let mut search = Search { table, ranker, width: 0, effort, memo: HashMap::new() };

    let mut order = list.best.clone();
    let mut least = Cost::MAX;
    'passes: for width in WIDTHS {
        search.width = width;
        search.memo.clear();
        for place in 0..order.len() {
            match search.try_guess(order[place], &candidates, &list, attempts, least) {
                None => break 'passes,
                Some(cost) if cost < least => {
                    least = cost;
                    // The best guess goes first, so that its cost prunes the others early.
                    order[..=place].rotate_right(1);
                }
                Some(_) => {}
            }
        }
    }
    order.first().copied()
}

/// Whether there is nothing better to do than to guess any candidate.
fn is_trivial(candidates: &[Index], attempts: u32) -> bool {
    candidates.len() <= 2 || attempts <= 1
}

/// What a pass has learnt about the cost of a position.
#[derive(Clone, Copy)]
enum Memo {
    Exact(Cost),
    AtLeast(Cost),
}

/// A branch-and-bound search. Its methods return `None` once the effort is spent.
/// `limit` is the best cost so far: a result at or above it means only "no better".
struct Search<'a> {
    table: &'a AnswerTable,
    ranker: Ranker<'a>,
    width: usize,
    effort: usize,
    /// Results by candidates and attempts left. Different guesses often reach the same position.
    memo: HashMap<(Vec<Index>, u32), Memo>,
}

impl Search<'_> {
    /// The cost of the best guess for these candidates.
    fn solve(
        &mut self,
        candidates: Vec<Index>,
        guesses: &[Index],
        attempts: u32,
        limit: Cost,
    ) -> Option<Cost> {
        // Attempts beyond one for each candidate make no difference.
        let attempts = attempts.min(candidates.len() as u32);
        let position = (candidates, attempts);
        match self.memo.get(&position) {
            Some(&Memo::Exact(cost)) => return Some(cost),
            Some(&Memo::AtLeast(cost)) if cost >= limit => return Some(cost),
            _ => {}
        }
        let candidates = &position.0;
        let list = self.ranker.shortlist(candidates, guesses, attempts, self.width);
        self.spend(list.work)?;

        let mut least = limit;
        for &guess in &list.best {
            least = least.min(self.try_guess(guess, candidates, &list, attempts, least)?);
        }
        let entry = if least < limit { Memo::Exact(least) } else { Memo::AtLeast(limit) };
        self.memo.insert(position, entry);
        Some(least)
    }

    /// The cost of playing `guess`, and the best guesses after it.
    fn try_guess(
        &mut self,
        guess: Index,
        candidates: &[Index],
        list: &Shortlist,
        attempts: u32,
        limit: Cost,
    ) -> Option<Cost> {
        self.spend(WORK_PER_TRY + candidates.len())?;
        let attempts = attempts - 1;
        let bound = |group: &Vec<Index>| cost::lower_bound(group.len(), attempts, list.branches);
        let groups = self.table.groups(candidates, guess);

        // Start from the groups' lower bounds, and replace them with true costs one by one.
        let mut total = candidates.len() as Cost + groups.iter().map(bound).sum::<Cost>();
        for group in groups {
            if total >= limit || is_trivial(&group, attempts) {
                break;
            }
            total -= bound(&group);
            total += self.solve(group, &list.useful, attempts, limit - total)?;
        }
        Some(total)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.effort = self.effort.checked_sub(work)?;
        Some(())
    }
}
