//! Finds the numbers that prove a cell safe. It tries to use few, within a budget.

use std::collections::BTreeSet;

use super::budget::{Budget, STEPS_PER_NUMBER};
use super::counts::BigCount;
use super::frontier::{self, Component, Constraint};
use super::logic::Logic;
use super::position::{Fact, Position};
use super::steps::{Explainer, Step};
use super::sweep::Sweep;

/// If no proof is very short, how many safe cells are compared to show the one with the shortest.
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
    explainer: Explainer<'a>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(unmarked: &'a Position, logic: &'a Logic) -> Self {
        Self { unmarked, logic, explainer: Explainer::new(unmarked) }
    }

    /// A short proof for one of the `wanted` cells that logic found safe.
    pub(super) fn by_logic(&self, wanted: impl Fn(usize) -> bool) -> Option<Proof> {
        let safe: Vec<usize> =
            self.logic.position().cells(Fact::Safe).filter(|&cell| wanted(cell)).collect();
        let budget = &mut Budget::for_board(self.unmarked.grid);
        if let Some((cell, numbers)) = self.explainer.simplest(&safe, budget) {
            return Some(Proof { cell, numbers });
        }
        // The cells that were proven first have the shortest proofs.
        let proven = self.logic.proven().iter().map(|&(cell, _)| cell);
        let first = proven.filter(|cell| safe.binary_search(cell).is_ok()).take(CELLS_COMPARED);
        let proofs = first.map(|cell| Proof { cell, numbers: self.numbers_used(vec![cell]) });
        let shortest = proofs.min_by_key(|proof| proof.numbers.len())?;
        let cell = shortest.cell;
        Some(self.shortened(shortest, |numbers, budget| {
            Some(self.explainer.logic_from(numbers, budget)?.position().fact(cell) == Fact::Safe)
        }))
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
        Some(self.shortened(Proof { cell, numbers }, |numbers, budget| {
            budget.spend(STEPS_PER_NUMBER * numbers.len())?;
            let used: Vec<_> =
                numbers.iter().map(|&at| Constraint::at(self.unmarked, at)).collect();
            Some(safe_cell(&used, |other| other == cell, budget).is_some())
        }))
    }

    pub(super) fn steps(&self, proof: &Proof) -> Vec<Step> {
        self.explainer.steps(&proof.numbers, proof.cell)
    }

    /// The numbers that logic used for `cells`, and for the cells that those relied on.
    fn numbers_used(&self, cells: Vec<usize>) -> Vec<usize> {
        let deductions =
            self.logic.needed_for(cells).into_iter().map(|index| self.logic.proven()[index].1);
        let numbers = deductions.flat_map(|deduction| [deduction.mine_side, deduction.safe_side]);
        numbers.flatten().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Drops the numbers that the proof can do without, the furthest first. `proves` says whether
    /// some numbers are enough, or `None` once the budget is spent.
    fn shortened(
        &self,
        Proof { cell, mut numbers }: Proof,
        proves: impl Fn(&[usize], &mut Budget) -> Option<bool>,
    ) -> Proof {
        numbers.sort_by_key(|&number| (self.unmarked.grid.distance(number, cell), number));
        numbers.dedup();
        let budget = &mut Budget::new(SHORTENING_STEPS);
        let mut nearest = [4, 8, 16, 32, 64].into_iter().filter(|&count| count < numbers.len());
        if let Some(count) = nearest.find(|&count| proves(&numbers[..count], budget) == Some(true))
        {
            numbers.truncate(count);
        }
        for index in (0..numbers.len()).rev() {
            let fewer = [&numbers[..index], &numbers[index + 1..]].concat();
            match proves(&fewer, budget) {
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
