//! When few layouts are left, tries every way to play on and finds the guess
//! that wins in the most of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::budget::Budget;
use super::chances::Chances;
use super::frontier::{self, Number, Part};
use super::position::{Fact, Position};
use super::ways::Ways;

/// With more layouts than this, the search would seldom end within its steps.
const MOST_LAYOUTS: f64 = 2_000.0;
const STEPS: usize = 1_000_000;

/// A set of unknown cells, a bit each. A layout is the set of its mines.
type Cells = u64;

/// The best guess and the chance of winning with it, if the endgame is small enough.
pub(super) fn solve(position: &Position, chances: &Chances) -> Option<(usize, f64)> {
    let layouts = chances.layouts?.share_of(Ways::ONE);
    if layouts > MOST_LAYOUTS || position.unknown_left() > Cells::BITS as usize {
        return None;
    }
    let numbers = Number::all(position);
    // In the frontier's order, a wrong start breaks a number soon.
    let mut cells: Vec<_> = frontier::parts(&numbers).iter().flat_map(Part::cells).collect();
    let is_outer = |&cell: &usize| position.around(cell, Fact::Open).next().is_none();
    cells.extend(position.cells(Fact::Unknown).filter(is_outer));
    let around = |centre: usize| -> Cells {
        let touching =
            (0..cells.len()).filter(|&bit| position.grid.distance(cells[bit], centre) == 1);
        touching.map(|bit| 1 << bit).sum()
    };

    let mut demands: Vec<_> =
        numbers.iter().map(|number| (around(number.cell), number.mines)).collect();
    demands.push(((0..cells.len()).map(|bit| 1 << bit).sum(), position.mines_left()));
    let mut search = Search {
        around: cells.iter().map(|&cell| around(cell)).collect(),
        solved: HashMap::new(),
        budget: Budget::new(STEPS),
    };
    let layouts = search.list(&demands)?;
    let (bit, wins) = search.best_guess(&layouts)?;
    Some((cells[bit], wins as f64 / layouts.len() as f64))
}

/// Each level of the search opens a cell, so it goes at most 64 deep.
struct Search {
    /// For each cell, its unknown neighbours.
    around: Vec<Cells>,
    /// The wins for sets of layouts met before, by another order of moves.
    solved: HashMap<Vec<Cells>, usize>,
    budget: Budget,
}

impl Search {
    /// The layouts that meet every demand of so many mines among some cells.
    fn list(&mut self, demands: &[(Cells, usize)]) -> Option<Vec<Cells>> {
        let mut layouts = vec![0];
        for bit in 0..self.around.len() {
            let (cell, later): (Cells, Cells) = (1 << bit, Cells::MAX << bit << 1);
            self.budget.spend(layouts.len())?;
            layouts = layouts.iter().flat_map(|&layout| [layout, layout | cell]).collect();
            for &(among, mines) in demands.iter().filter(|&&(among, _)| among & cell != 0) {
                let allowed = mines.saturating_sub(size(among & later))..=mines;
                layouts.retain(|layout| allowed.contains(&size(layout & among)));
            }
        }
        Some(layouts)
    }

    /// In how many of `layouts` the best play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        self.budget.spend(4 + layouts.len() / 4)?;
        if let Some(&wins) = self.solved.get(layouts) {
            return Some(wins);
        }
        // A safe cell that tells layouts apart costs nothing, so no move is better.
        let mined = layouts.iter().fold(0, |mined, layout| mined | layout);
        let is_free_news = |&bit: &usize| mined >> bit & 1 == 0 && self.tells(bit, layouts);
        let wins = match (0..self.around.len()).find(is_free_news) {
            Some(bit) => self.wins_after(bit, layouts, 0)?,
            None => self.best_guess(layouts)?.1,
        };
        self.solved.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// The cell to risk, and in how many of `layouts` it leads to a win.
    fn best_guess(&mut self, layouts: &[Cells]) -> Option<(usize, usize)> {
        self.budget.spend(4 + layouts.len())?;
        let free_in = |bit| layouts.iter().filter(|&layout| layout >> bit & 1 == 0).count();
        let mut guesses: Vec<_> = (0..self.around.len()).map(|bit| (bit, free_in(bit))).collect();
        guesses.retain(|&(_, free)| 0 < free && free < layouts.len());
        guesses.sort_by_key(|&(_, free)| Reverse(free));
        // Any guess can be played on to win one layout. A cell that can show
        // only one number is never better than waiting until it is proven.
        let mut best = (guesses.first()?.0, 1);
        for (bit, free) in guesses {
            if free > best.1 && self.tells(bit, layouts) {
                let wins = self.wins_after(bit, layouts, best.1)?;
                if wins > best.1 {
                    best = (bit, wins);
                }
            }
        }
        Some(best)
    }

    /// The wins after opening a cell. It stops early once they cannot pass `to_beat`.
    fn wins_after(&mut self, bit: usize, layouts: &[Cells], to_beat: usize) -> Option<usize> {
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
    fn tells(&self, bit: usize, layouts: &[Cells]) -> bool {
        let free = layouts.iter().filter(|&layout| layout >> bit & 1 == 0);
        let mut numbers = free.map(|layout| size(layout & self.around[bit]));
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }
}

fn size(cells: Cells) -> usize {
    cells.count_ones() as usize
}
