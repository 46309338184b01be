//! A proof as a person would give it: one short step after another, from as few numbers as possible.

use std::collections::BTreeSet;

use super::budget::{Budget, STEPS_PER_NUMBER};
use super::logic::{Deduction, Logic};
use super::position::{Fact, Position};
use crate::games::mines::Cell;

/// Every set of up to this many numbers is tried, smallest first, while the budget lasts.
const MAX_NUMBERS_TRIED: usize = 3;

/// One step of a proof. It uses one number, or two that share cells, and what earlier steps proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The number that proves mines. It needs one in each unknown cell that `safe_side` does not touch.
    pub mine_side: Option<Cell>,
    /// The number that proves safe cells. All its mines are proven, or are shared with `mine_side`.
    pub safe_side: Option<Cell>,
    /// The mines that the step proves, as far as the proof needs them.
    pub mines: Vec<Cell>,
    /// The free cells that it proves, as far as the proof needs them.
    pub safe: Vec<Cell>,
}

/// Reasons from a few chosen numbers, as if the others could not be seen.
pub(super) struct Explainer<'a> {
    /// The board with nothing proven.
    unmarked: &'a Position,
    without_numbers: Position,
}

impl<'a> Explainer<'a> {
    pub(super) fn new(unmarked: &'a Position) -> Self {
        Self { unmarked, without_numbers: unmarked.without_numbers() }
    }

    /// All that logic proves from these numbers alone.
    pub(super) fn logic_from(&self, numbers: &[usize], budget: &mut Budget) -> Option<Logic> {
        budget.spend(STEPS_PER_NUMBER * numbers.len() + self.unmarked.grid.area() / 4)?;
        Some(Logic::applied_to(self.position_with(numbers)))
    }

    /// The steps by which `numbers` prove `cell` safe. There are none if it takes more than logic.
    pub(super) fn steps(&self, numbers: &[usize], cell: usize) -> Vec<Step> {
        let (logic, grid) = (Logic::applied_to(self.position_with(numbers)), self.unmarked.grid);
        let needed: Vec<_> =
            logic.needed_for(vec![cell]).into_iter().map(|index| logic.proven()[index]).collect();
        let step = |proven: &[(usize, Deduction)]| {
            let cells = |fact| {
                let cells = proven.iter().filter(|(cell, _)| logic.position().fact(*cell) == fact);
                cells.map(|&(cell, _)| grid.cell(cell)).collect()
            };
            let Deduction { mine_side, safe_side } = proven[0].1;
            let [mine_side, safe_side] =
                [mine_side, safe_side].map(|side| side.map(|number| grid.cell(number)));
            Step { mine_side, safe_side, mines: cells(Fact::Mine), safe: cells(Fact::Safe) }
        };
        needed.chunk_by(|(_, a), (_, b)| a == b).map(step).collect()
    }

    /// The simplest proof of one of the `safe` cells that has only a few numbers, if there is one.
    /// It returns the cell and the numbers.
    pub(super) fn simplest(
        &self,
        safe: &[usize],
        budget: &mut Budget,
    ) -> Option<(usize, Vec<usize>)> {
        let beside = safe.iter().flat_map(|&cell| self.unmarked.around(cell, Fact::Open));
        let mut sets: BTreeSet<Vec<usize>> = beside.map(|number| vec![number]).collect();
        for size in 1..=MAX_NUMBERS_TRIED {
            let mut proofs = Vec::new();
            for numbers in &sets {
                let Some(logic) = self.logic_from(numbers, budget) else { break };
                let proven = logic.proven().iter().map(|&(cell, _)| cell);
                for cell in proven.filter(|cell| safe.binary_search(cell).is_ok()) {
                    proofs.push((difficulty(&logic, cell), cell, numbers));
                }
            }
            if let Some((_, cell, numbers)) = proofs.into_iter().min() {
                return Some((cell, numbers.clone()));
            }
            if size == MAX_NUMBERS_TRIED || budget.left() == 0 {
                break;
            }
            sets = sets.iter().flat_map(|numbers| self.with_one_more(numbers)).collect();
        }
        None
    }

    /// Each set that adds a number which shares a covered cell with one of `numbers`. It is sorted.
    fn with_one_more(&self, numbers: &[usize]) -> BTreeSet<Vec<usize>> {
        let cells = numbers.iter().flat_map(|&number| self.unmarked.around(number, Fact::Unknown));
        let others: BTreeSet<usize> =
            cells.flat_map(|cell| self.unmarked.around(cell, Fact::Open)).collect();
        let with = |other: usize| {
            let place = numbers.binary_search(&other).err()?;
            Some([&numbers[..place], &[other], &numbers[place..]].concat())
        };
        others.into_iter().filter_map(with).collect()
    }

    fn position_with(&self, numbers: &[usize]) -> Position {
        let mut position = self.without_numbers.clone();
        for &number in numbers {
            // No mine is proven yet, so `missing` is the number that the cell shows.
            position.open(number, self.unmarked.missing(number) as u8);
        }
        position
    }
}

/// How hard the proof of `cell` is to follow: first whether it compares two numbers, and then how
/// many cells it must keep in mind.
fn difficulty(logic: &Logic, cell: usize) -> (bool, usize) {
    let needed = logic.needed_for(vec![cell]);
    let is_pair = |&index: &usize| {
        let (_, deduction) = logic.proven()[index];
        deduction.mine_side.is_some() && deduction.safe_side.is_some()
    };
    (needed.iter().any(is_pair), needed.len())
}
