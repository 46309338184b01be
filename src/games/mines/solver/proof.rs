//! Names the numbers that prove a cell safe, as few as are cheap to find.

use std::collections::BTreeSet;

use super::budget::Budget;
use super::frontier::{self, Number, Part};
use super::logic::Logic;
use super::position::{Fact, Position};
use super::sweep::Sweep;
use super::ways::Ways;

/// How many safe cells are compared, to show the one with the shortest proof.
const CELLS_COMPARED: usize = 16;
/// The steps that may go into making a proof shorter.
const SHORTENING_STEPS: usize = 100_000;

/// Open numbers that leave no layout with a mine in `cell`, whatever the total.
pub(super) struct Proof {
    pub(super) cell: usize,
    pub(super) numbers: Vec<usize>,
}

/// Finds proofs.
pub(super) struct Prover<'a> {
    /// The board with nothing marked, as the reader of a proof sees it.
    bare: &'a Position,
    logic: &'a Logic,
    /// For each cell that `logic` proved, its place in [`Logic::proven`].
    proven_at: Vec<Option<usize>>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(bare: &'a Position, logic: &'a Logic) -> Self {
        let mut proven_at = vec![None; bare.grid.area()];
        for (place, &(cell, _)) in logic.proven().iter().enumerate() {
            proven_at[cell] = Some(place);
        }
        Self { bare, logic, proven_at }
    }

    /// A short proof for one of the `wanted` cells that logic found safe.
    pub(super) fn by_logic(&self, wanted: impl Fn(usize) -> bool) -> Option<Proof> {
        let proven = self.logic.proven().iter().map(|&(cell, _)| cell);
        let safe =
            proven.filter(|&cell| self.logic.position().fact(cell) == Fact::Safe && wanted(cell));
        let proofs = safe.map(|cell| Proof { cell, numbers: self.behind(vec![cell]) });
        let shortest = proofs.take(CELLS_COMPARED).min_by_key(|proof| proof.numbers.len())?;
        Some(self.shortened(shortest))
    }

    /// A proof for a `wanted` cell that is free in every layout of `numbers`,
    /// which are read with logic's marks.
    pub(super) fn by_counting(
        &self,
        numbers: &[Number],
        wanted: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let (cell, part) = safe_cell(numbers, wanted, budget)?;
        let mut numbers: Vec<_> = part.numbers().iter().map(|&place| numbers[place].cell).collect();
        let marked = numbers.iter().flat_map(|&number| self.bare.around(number, Fact::Unknown));
        numbers.extend(self.behind(marked.collect()));
        Some(self.shortened(Proof { cell, numbers }))
    }

    /// The numbers that logic used for `cells`, and for the cells that those relied on.
    fn behind(&self, mut cells: Vec<usize>) -> Vec<usize> {
        let (mut numbers, mut seen) = (BTreeSet::new(), BTreeSet::new());
        while let Some(cell) = cells.pop() {
            let Some(place) = self.proven_at[cell].filter(|&place| seen.insert(place)) else {
                continue;
            };
            let (_, rule) = self.logic.proven()[place];
            numbers.extend(rule.full.into_iter().chain(rule.spent));
            // A full number relies on its safe cells, and a spent one on its mines.
            let sides = [(rule.full, rule.spent, Fact::Safe), (rule.spent, rule.full, Fact::Mine)];
            for (number, partner, fact) in sides {
                let unshared = self.logic.unshared(number, partner);
                cells.extend(unshared.filter(|&cell| self.logic.position().fact(cell) == fact));
            }
        }
        numbers.into_iter().collect()
    }

    /// Drops the numbers that the proof can do without, the furthest first.
    fn shortened(&self, Proof { cell, mut numbers }: Proof) -> Proof {
        numbers.sort_by_key(|&number| (self.bare.grid.distance(number, cell), number));
        numbers.dedup();
        let budget = &mut Budget::new(SHORTENING_STEPS);
        let mut is_enough = |numbers: &[usize]| {
            budget.spend(30 * numbers.len())?;
            let numbers: Vec<_> = numbers.iter().map(|&at| Number::at(self.bare, at)).collect();
            Some(safe_cell(&numbers, |other| other == cell, budget).is_some())
        };
        let mut nearest = [4, 8, 16, 32, 64].into_iter().filter(|&count| count < numbers.len());
        if let Some(count) = nearest.find(|&count| is_enough(&numbers[..count]) == Some(true)) {
            numbers.truncate(count);
        }
        for place in (0..numbers.len()).rev() {
            let fewer = [&numbers[..place], &numbers[place + 1..]].concat();
            match is_enough(&fewer) {
                Some(true) => numbers = fewer,
                Some(false) => {}
                None => break,
            }
        }
        numbers.sort_unstable();
        Proof { cell, numbers }
    }
}

/// A `wanted` cell that `numbers` alone prove safe, and its part.
fn safe_cell(
    numbers: &[Number],
    wanted: impl Fn(usize) -> bool,
    budget: &mut Budget,
) -> Option<(usize, Part)> {
    let parts = frontier::parts(numbers).into_iter();
    parts.filter(|part| part.cells().any(&wanted)).find_map(|part| {
        let risks = Sweep::of(&part, numbers, budget)?.risks(|_| Ways::ONE);
        let safe = part.groups.iter().zip(risks).filter(|&(_, risk)| risk == 0.0);
        let cell = safe.flat_map(|(group, _)| &group.cells).copied().find(|&cell| wanted(cell))?;
        Some((cell, part))
    })
}
