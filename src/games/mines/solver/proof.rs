//! Finds the numbers that prove a cell safe. It tries to use few, within a budget.

use std::collections::BTreeSet;

use super::budget::Budget;
use super::counts::BigCount;
use super::frontier::{self, Component, Constraint};
use super::logic::{Deduction, Logic};
use super::position::{Fact, Position};
use super::sweep::Sweep;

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
    unmarked: &'a Position,
    logic: &'a Logic,
    /// For each cell that `logic` proved, its index in [`Logic::proven`].
    proven_at: Vec<Option<usize>>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(unmarked: &'a Position, logic: &'a Logic) -> Self {
        let mut proven_at = vec![None; unmarked.grid.area()];
        for (index, &(cell, _)) in logic.proven().iter().enumerate() {
            proven_at[cell] = Some(index);
        }
        Self { unmarked, logic, proven_at }
    }

    /// A short proof for one of the `wanted` cells that logic found safe.
    pub(super) fn by_logic(&self, wanted: impl Fn(usize) -> bool) -> Option<Proof> {
        let proven = self.logic.proven().iter().map(|&(cell, _)| cell);
        let safe =
            proven.filter(|&cell| self.logic.position().fact(cell) == Fact::Safe && wanted(cell));
        let proofs = safe.map(|cell| Proof { cell, numbers: self.numbers_used(vec![cell]) });
        let shortest = proofs.take(CELLS_COMPARED).min_by_key(|proof| proof.numbers.len())?;
        Some(self.shortened(shortest))
    }

    /// A proof for a `wanted` cell that is free in every layout that meets the
    /// `constraints`. These come from the position after logic has marked it.
    pub(super) fn by_counting(
        &self,
        constraints: &[Constraint],
        wanted: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let (cell, component) = safe_cell(constraints, wanted, budget)?;
        let mut numbers: Vec<_> =
            component.constraints().iter().map(|&at| constraints[at].cell).collect();
        let marked = numbers.iter().flat_map(|&number| self.unmarked.around(number, Fact::Unknown));
        numbers.extend(self.numbers_used(marked.collect()));
        Some(self.shortened(Proof { cell, numbers }))
    }

    /// The numbers that logic used for `cells`, and for the cells that those relied on.
    fn numbers_used(&self, mut cells: Vec<usize>) -> Vec<usize> {
        let (mut numbers, mut seen) = (BTreeSet::new(), BTreeSet::new());
        while let Some(cell) = cells.pop() {
            let Some(index) = self.proven_at[cell].filter(|&index| seen.insert(index)) else {
                continue;
            };
            let (_, Deduction { mine_side, safe_side }) = self.logic.proven()[index];
            numbers.extend(mine_side.into_iter().chain(safe_side));
            // The mine side relies on its cells proven safe, and the safe side on its mines.
            let sides = [(mine_side, safe_side, Fact::Safe), (safe_side, mine_side, Fact::Mine)];
            for (number, partner, fact) in sides {
                let unshared = self.logic.unshared(number, partner);
                cells.extend(unshared.filter(|&cell| self.logic.position().fact(cell) == fact));
            }
        }
        numbers.into_iter().collect()
    }

    /// Drops the numbers that the proof can do without, the furthest first.
    fn shortened(&self, Proof { cell, mut numbers }: Proof) -> Proof {
        numbers.sort_by_key(|&number| (self.unmarked.grid.distance(number, cell), number));
        numbers.dedup();
        let budget = &mut Budget::new(SHORTENING_STEPS);
        let mut is_enough = |numbers: &[usize]| {
            budget.spend(30 * numbers.len())?;
            let used: Vec<_> =
                numbers.iter().map(|&at| Constraint::at(self.unmarked, at)).collect();
            Some(safe_cell(&used, |other| other == cell, budget).is_some())
        };
        let mut nearest = [4, 8, 16, 32, 64].into_iter().filter(|&count| count < numbers.len());
        if let Some(count) = nearest.find(|&count| is_enough(&numbers[..count]) == Some(true)) {
            numbers.truncate(count);
        }
        for index in (0..numbers.len()).rev() {
            let fewer = [&numbers[..index], &numbers[index + 1..]].concat();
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

/// A `wanted` cell that the `constraints` alone prove safe, and its component.
fn safe_cell(
    constraints: &[Constraint],
    wanted: impl Fn(usize) -> bool,
    budget: &mut Budget,
) -> Option<(usize, Component)> {
    let components = frontier::components(constraints).into_iter();
    components.filter(|component| component.cells().any(&wanted)).find_map(|component| {
        let risks = Sweep::of(&component, constraints, budget)?.risks(|_| BigCount::ONE);
        let safe = component.groups.iter().zip(risks).filter(|&(_, risk)| risk == 0.0);
        let cell = safe.flat_map(|(group, _)| &group.cells).copied().find(|&cell| wanted(cell))?;
        Some((cell, component))
    })
}
