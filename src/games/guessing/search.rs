//! Looks for the guess that wins most often, and then in the fewest guesses.
//!
//! It is a branch-and-bound search with iterative broadening. Each *pass* plays the round out
//! against every candidate, and tries only the most promising guesses at each turn. The next pass
//! tries more of them, and so on until the effort is spent. In a small position the last pass tries
//! every guess, and the result is then the best possible.

use std::collections::HashMap;

use super::answer_table::{AnswerTable, Index};
use super::grade::Total;
use super::move_order::{Breadth, Cost, LOSS, Ranker, Shortlist, lower_bound};
use crate::rules::MAX_ATTEMPTS;

/// The *effort* of a hint: how many answers it may look up in the table. The search counts its work
/// and not its time, so that a position gets the same hint on every machine.
pub(crate) const HINT_EFFORT: usize = 40_000_000;

/// How many guesses each pass tries for every move after the next one.
const PASSES: [Breadth; 7] = {
    use Breadth::{All, Best};
    [Best(1), Best(2), Best(4), Best(8), Best(16), Best(32), All]
};
/// Breaking a tie takes one more pass, with the effort divided by this.
const TIE_BREAK_PASS: Breadth = Breadth::Best(4);
const TIE_BREAK_DIVISOR: usize = 8;
/// The bookkeeping of trying a guess takes about as long as this many look-ups.
const WORK_PER_TRY: usize = 500;

/// What a guess is searched for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// A hint, which a player is waiting for.
    Hint,
    /// A line of an opening book, which is computed once and may take minutes.
    Book,
}

impl Purpose {
    /// The guesses that are tried for the next move.
    fn first_breadth(self) -> Breadth {
        match self {
            Self::Hint => Breadth::Best(32),
            Self::Book => Breadth::Best(96),
        }
    }
}

/// The best of `guesses`, which are the columns of `table`.
///
/// With an `effort` of 0, it takes the guess that looks best one move ahead. A puzzle may go on
/// past its attempts, so 0 `attempts` means no limit.
pub(crate) fn best_guess<M: Copy>(
    table: &AnswerTable,
    guesses: &[M],
    attempts: u32,
    effort: usize,
    purpose: Purpose,
) -> Option<M> {
    let attempts = if attempts == 0 { MAX_ATTEMPTS } else { attempts };
    let index = best_index(table, attempts, effort, purpose)?;
    guesses.get(usize::from(index)).copied()
}

fn best_index(
    table: &AnswerTable,
    attempts: u32,
    effort: usize,
    purpose: Purpose,
) -> Option<Index> {
    let (candidates, guesses) = (table.candidates(), table.guesses());
    if is_trivial(&candidates, attempts) {
        return candidates.first().copied();
    }
    let mut search = Search::new(table, effort);
    let breadth = purpose.first_breadth();
    let list = search.ranker.shortlist(&candidates, &guesses, attempts, breadth, Cost::MAX);
    let (guess, cost) = search.cheapest_guess(list.clone(), attempts)?;
    // A book is searched with no more attempts than it needs, so it has no ties to break.
    if purpose == Purpose::Book {
        return Some(guess);
    }
    search.effort = effort / TIE_BREAK_DIVISOR;
    Some(search.break_tie(&list, attempts, cost).unwrap_or(guess))
}

/// The least total that `effort` can find for the candidates of `table`, with no limit on attempts.
pub(super) fn least_total(table: &AnswerTable, effort: usize) -> Total {
    let (guesses, exact) = least_cost(table, u32::MAX, effort);
    Total { guesses, candidates: table.candidate_count() as u64, exact }
}

/// How many of the candidates of `table` can be found within these attempts.
pub(super) fn most_wins(table: &AnswerTable, attempts: u32, effort: usize) -> u64 {
    table.candidate_count() as u64 - least_cost(table, attempts, effort).0 / LOSS
}

/// The least cost that `effort` can find, and whether it is exact. The first pass is made whatever
/// the effort.
fn least_cost(table: &AnswerTable, attempts: u32, effort: usize) -> (Cost, bool) {
    let mut search = Search::new(table, usize::MAX);
    let mut least = Cost::MAX;
    for breadth in PASSES {
        search.start_pass(breadth);
        match search.solve(table.candidates(), &table.guesses(), attempts, least) {
            Some(cost) => least = least.min(cost),
            None => return (least, false),
        }
        search.effort = search.effort.min(effort);
    }
    (least, true)
}

/// Whether there is nothing better to do than to guess any candidate.
fn is_trivial(candidates: &[Index], attempts: u32) -> bool {
    candidates.len() <= 2 || attempts <= 1
}

/// The cost of a position, or a lower bound on it.
#[derive(Clone, Copy)]
enum Memo {
    Exact(Cost),
    AtLeast(Cost),
}

/// A branch-and-bound search. Its methods return `None` once the effort is spent.
///
/// Their `limit` is the best cost so far. They stop as soon as they cannot beat it, so a result at
/// or above the limit is not the true cost: it only says that this branch is no better.
struct Search<'a> {
    table: &'a AnswerTable,
    ranker: Ranker<'a>,
    breadth: Breadth,
    effort: usize,
    /// The transposition table: results by candidates and attempts left. Different guesses often
    /// reach the same position.
    memo: HashMap<(Vec<Index>, u32), Memo>,
}

impl<'a> Search<'a> {
    fn new(table: &'a AnswerTable, effort: usize) -> Self {
        let ranker = Ranker::new(table);
        Self { table, ranker, breadth: Breadth::Best(1), effort, memo: HashMap::new() }
    }

    /// The best first guess and its cost. It tries the guesses in `list` first. The cost is
    /// `Cost::MAX` if the effort was too small to play any guess to the end.
    fn cheapest_guess(&mut self, mut list: Shortlist, attempts: u32) -> Option<(Index, Cost)> {
        let (candidates, guesses) = (self.table.candidates(), self.table.guesses());
        let (mut best, mut least) = (*list.best.first()?, Cost::MAX);
        for breadth in PASSES {
            if let Breadth::All = breadth {
                list = self.ranker.shortlist(&candidates, &guesses, attempts, breadth, least);
            }
            self.effort = self.effort.saturating_sub(std::mem::take(&mut list.work));
            self.start_pass(breadth);
            for place in 0..list.best.len() {
                let guess = list.best[place];
                let Some(cost) = self.try_guess(guess, &candidates, &list, attempts, least) else {
                    return Some((best, least));
                };
                if cost < least {
                    (best, least) = (guess, cost);
                    // The best guess goes first, so that its cost prunes the others early.
                    list.best[..=place].rotate_right(1);
                }
            }
        }
        Some((best, least))
    }

    /// Breaks a tie: of the first guesses that cost no more than `cost`, it finds the one that needs
    /// the fewest attempts in the worst case.
    fn break_tie(&mut self, list: &Shortlist, attempts: u32, cost: Cost) -> Option<Index> {
        let candidates = self.table.candidates();
        let limit = (cost < LOSS).then(|| cost + 1)?;
        // The ranking counts against this effort too, so a position that is too large stops here.
        self.spend(list.work)?;
        self.start_pass(TIE_BREAK_PASS);
        for fewer in 2..attempts.min(candidates.len() as u32) {
            for &guess in &list.best {
                if self.try_guess(guess, &candidates, list, fewer, limit)? < limit {
                    return Some(guess);
                }
            }
        }
        None
    }

    fn start_pass(&mut self, breadth: Breadth) {
        self.breadth = breadth;
        self.memo.clear();
    }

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
        let list = self.ranker.shortlist(candidates, guesses, attempts, self.breadth, limit);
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
        let bound = |group: &Vec<Index>| lower_bound(group.len(), attempts, list.branches);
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
