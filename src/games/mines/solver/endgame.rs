//! When few layouts are left, tries every way to play on and finds the guess
//! that wins in the most of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::budget::Budget;
use super::counts::BigCount;
use super::frontier::{self, Component, Constraint};
use super::logic::{Fact, Position};
use super::probability::Probabilities;

/// With more layouts than this, the search would seldom end within its steps.
const MAX_LAYOUTS: f64 = 2_000.0;
/// The budget of the search.
const STEPS: usize = 1_000_000;

/// A bit set of unknown cells. A layout is the set of its mines.
type CellSet = u64;

/// The best guess and the chance of winning with it, if the endgame is small enough.
pub(super) fn solve(position: &Position, probabilities: &Probabilities) -> Option<(usize, f64)> {
    let layouts = probabilities.layouts?.fraction_of(BigCount::ONE);
    if layouts > MAX_LAYOUTS || position.unknown_left() > CellSet::BITS as usize {
        return None;
    }
    let constraints = Constraint::all(position);
    // In the frontier's order, a partial layout that breaks a constraint is dropped early.
    let mut cells: Vec<_> =
        frontier::components(&constraints).iter().flat_map(Component::cells).collect();
    cells.extend(position.cells(Fact::Unknown).filter(|&cell| position.is_outer(cell)));
    let around = |centre: usize| -> CellSet {
        let touching =
            (0..cells.len()).filter(|&bit| position.grid.distance(cells[bit], centre) == 1);
        touching.map(|bit| 1 << bit).sum()
    };

    // Each number requires some mines around it, and the whole board requires the total.
    let mut requirements: Vec<_> =
        constraints.iter().map(|constraint| (around(constraint.cell), constraint.mines)).collect();
    requirements.push(((0..cells.len()).map(|bit| 1 << bit).sum(), position.mines_left()));
    let mut search = Endgame {
        around: cells.iter().map(|&cell| around(cell)).collect(),
        memo: HashMap::new(),
        budget: Budget::new(STEPS),
    };
    let layouts = search.list_layouts(&requirements)?;
    let (bit, wins) = search.best_guess(&layouts)?;
    Some((cells[bit], wins as f64 / layouts.len() as f64))
}

/// A depth-first search of every move. Each level opens a cell, so it is at most 64 deep.
struct Endgame {
    /// For each cell, its unknown neighbours.
    around: Vec<CellSet>,
    /// Memoises the wins for each set of layouts. Other orders of moves reach the same sets.
    memo: HashMap<Vec<CellSet>, usize>,
    budget: Budget,
}

impl Endgame {
    /// Every layout that meets the `requirements`. Each of those is a set of cells, and the number of
    /// mines that it must have.
    fn list_layouts(&mut self, requirements: &[(CellSet, usize)]) -> Option<Vec<CellSet>> {
        let mut layouts = vec![0];
        for bit in 0..self.around.len() {
            let (cell, later): (CellSet, CellSet) = (1 << bit, CellSet::MAX << bit << 1);
            self.budget.spend(layouts.len())?;
            layouts = layouts.iter().flat_map(|&layout| [layout, layout | cell]).collect();
            for &(among, mines) in requirements.iter().filter(|&&(among, _)| among & cell != 0) {
                let allowed = mines.saturating_sub(size(among & later))..=mines;
                layouts.retain(|layout| allowed.contains(&size(layout & among)));
            }
        }
        Some(layouts)
    }

    /// In how many of `layouts` the best play wins.
    fn wins(&mut self, layouts: &[CellSet]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        self.budget.spend(4 + layouts.len() / 4)?;
        if let Some(&wins) = self.memo.get(layouts) {
            return Some(wins);
        }
        // A safe cell that tells layouts apart costs nothing, so no move is better.
        let mined = layouts.iter().fold(0, |mined, layout| mined | layout);
        let is_safe_and_informative =
            |&bit: &usize| mined >> bit & 1 == 0 && self.is_informative(bit, layouts);
        let wins = match (0..self.around.len()).find(is_safe_and_informative) {
            Some(bit) => self.wins_after(bit, layouts, 0)?,
            None => self.best_guess(layouts)?.1,
        };
        self.memo.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// The cell to risk, and in how many of `layouts` it leads to a win.
    fn best_guess(&mut self, layouts: &[CellSet]) -> Option<(usize, usize)> {
        self.budget.spend(4 + layouts.len())?;
        let free_in = |bit| layouts.iter().filter(|&layout| layout >> bit & 1 == 0).count();
        let mut guesses: Vec<_> = (0..self.around.len()).map(|bit| (bit, free_in(bit))).collect();
        guesses.retain(|&(_, free)| 0 < free && free < layouts.len());
        guesses.sort_by_key(|&(_, free)| Reverse(free));
        // Any guess wins at least one layout. A cell that can show only one
        // number is skipped: risking it is never better than waiting for a proof.
        let mut best = (guesses.first()?.0, 1);
        for (bit, free) in guesses {
            if free > best.1 && self.is_informative(bit, layouts) {
                let wins = self.wins_after(bit, layouts, best.1)?;
                if wins > best.1 {
                    best = (bit, wins);
                }
            }
        }
        Some(best)
    }

    /// The wins after opening a cell. It stops early once they cannot pass `to_beat`.
    fn wins_after(&mut self, bit: usize, layouts: &[CellSet], to_beat: usize) -> Option<usize> {
        self.budget.spend(4 + layouts.len() / 2)?;
        let around = self.around[bit];
        let mut free: Vec<_> =
            layouts.iter().copied().filter(|layout| layout >> bit & 1 == 0).collect();
        free.sort_by_key(|layout| size(layout & around));
        let mut wins = free.len();
        for alike in free.chunk_by(|a, b| size(a & around) == size(b & around)) {
            wins -= alike.len() - self.wins(alike)?;
            if wins <= to_beat {
                break;
            }
        }
        Some(wins)
    }

    /// Whether the cell can show more than one number.
    fn is_informative(&self, bit: usize, layouts: &[CellSet]) -> bool {
        let free = layouts.iter().filter(|&layout| layout >> bit & 1 == 0);
        let mut numbers = free.map(|layout| size(layout & self.around[bit]));
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }
}

fn size(cells: CellSet) -> usize {
    cells.count_ones() as usize
}
