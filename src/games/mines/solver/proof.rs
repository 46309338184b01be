//! Explains why a cell is safe, or a mine. It finds a few numbers that prove it, and then the short
//! steps that a person would take from those numbers.

use std::collections::BTreeSet;

use super::budget::{Budget, STEPS_PER_NUMBER};
use super::counts::BigCount;
use super::frontier::{self, Component, Constraint, Sweep};
use super::logic::{Deduction, Fact, Logic, Position};
use crate::games::mines::Cell;

/// Every set of up to this many numbers is tried, smallest first, while the budget lasts.
const MAX_NUMBERS_TRIED: usize = 3;
/// If no such set is a proof, this many cells are compared, to find the shortest proof.
const CELLS_COMPARED: usize = 16;
/// The steps that may go into making a proof shorter.
const SHORTENING_STEPS: usize = 100_000;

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

/// Some numbers that prove a fact about `cell`: it holds in every layout that fits them. The proof
/// does not use the total of mines.
pub(super) struct Proof {
    pub(super) cell: usize,
    pub(super) numbers: Vec<usize>,
}

/// Finds short proofs.
pub(super) struct Prover<'a> {
    /// The board with nothing marked, as the reader of a proof sees it.
    unmarked: &'a Position,
    logic: &'a Logic,
    /// The same board with its numbers hidden. A proof is tested by showing only its own numbers.
    without_numbers: Position,
}

impl<'a> Prover<'a> {
    pub(super) fn new(unmarked: &'a Position, logic: &'a Logic) -> Self {
        Self { unmarked, logic, without_numbers: unmarked.without_numbers() }
    }

    /// A short proof for one of the `wanted` cells about which logic found this `fact`.
    pub(super) fn by_logic(&self, fact: Fact, wanted: impl Fn(usize) -> bool) -> Option<Proof> {
        let cells: Vec<usize> =
            self.logic.position().cells(fact).filter(|&cell| wanted(cell)).collect();
        let budget = &mut Budget::for_board(self.unmarked.grid);
        if let Some(proof) = self.simplest(&cells, budget) {
            return Some(proof);
        }
        // The cells that were proven first have the shortest proofs.
        let proven = self.logic.proven().iter().map(|&(cell, _)| cell);
        let first = proven.filter(|cell| cells.binary_search(cell).is_ok()).take(CELLS_COMPARED);
        let proofs = first.map(|cell| Proof { cell, numbers: self.numbers_used(vec![cell]) });
        let shortest = proofs.min_by_key(|proof| proof.numbers.len())?;
        let cell = shortest.cell;
        Some(self.shortened(shortest, |numbers, budget| {
            Some(self.logic_from(numbers, budget)?.position().fact(cell) == fact)
        }))
    }

    /// A proof for a `wanted` cell that has this `risk`, 0 or 1, in every layout that meets the
    /// `constraints`. These come from the position after logic has marked it.
    pub(super) fn by_counting(
        &self,
        constraints: &[Constraint],
        risk: f64,
        wanted: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let (cell, component) = proven_cell(constraints, risk, wanted, budget)?;
        let mut numbers: Vec<_> =
            component.constraints().iter().map(|&at| constraints[at].cell).collect();
        let marked = numbers.iter().flat_map(|&number| self.unmarked.around(number, Fact::Unknown));
        numbers.extend(self.numbers_used(marked.collect()));
        Some(self.shortened(Proof { cell, numbers }, |numbers, budget| {
            budget.spend(STEPS_PER_NUMBER * numbers.len())?;
            let used: Vec<_> =
                numbers.iter().map(|&at| Constraint::at(self.unmarked, at)).collect();
            Some(proven_cell(&used, risk, |other| other == cell, budget).is_some())
        }))
    }

    /// The numbers that logic used for `cells`, and for the cells that those relied on.
    fn numbers_used(&self, cells: Vec<usize>) -> Vec<usize> {
        let deductions =
            self.logic.dependencies(cells).into_iter().map(|index| self.logic.proven()[index].1);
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

    /// All that logic proves from these numbers alone.
    fn logic_from(&self, numbers: &[usize], budget: &mut Budget) -> Option<Logic> {
        budget.spend(STEPS_PER_NUMBER * numbers.len() + self.unmarked.grid.area() / 4)?;
        Some(Logic::applied_to(self.position_with(numbers)))
    }

    /// The steps of a proof. There are none if it needs counting, and not only logic.
    pub(super) fn steps(&self, proof: &Proof) -> Vec<Step> {
        let (logic, grid) =
            (Logic::applied_to(self.position_with(&proof.numbers)), self.unmarked.grid);
        let needed: Vec<_> = logic
            .dependencies(vec![proof.cell])
            .into_iter()
            .map(|index| logic.proven()[index])
            .collect();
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

    /// The simplest proof of one of the `cells` that has only a few numbers, if there is one.
    fn simplest(&self, cells: &[usize], budget: &mut Budget) -> Option<Proof> {
        let beside = cells.iter().flat_map(|&cell| self.unmarked.around(cell, Fact::Open));
        let mut sets: BTreeSet<Vec<usize>> = beside.map(|number| vec![number]).collect();
        for size in 1..=MAX_NUMBERS_TRIED {
            let mut proofs = Vec::new();
            for numbers in &sets {
                let Some(logic) = self.logic_from(numbers, budget) else { break };
                let proven = logic.proven().iter().map(|&(cell, _)| cell);
                for cell in proven.filter(|cell| cells.binary_search(cell).is_ok()) {
                    proofs.push((difficulty(&logic, cell), cell, numbers));
                }
            }
            if let Some((_, cell, numbers)) = proofs.into_iter().min() {
                return Some(Proof { cell, numbers: numbers.clone() });
            }
            if size == MAX_NUMBERS_TRIED || budget.left() == 0 {
                break;
            }
            sets = sets.iter().flat_map(|numbers| self.with_one_more(numbers)).collect();
        }
        None
    }

    /// Every set that has `numbers` and one more number, which shares a covered cell with one of
    /// them. Each set is sorted.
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

    /// The board with only these numbers showing.
    fn position_with(&self, numbers: &[usize]) -> Position {
        let mut position = self.without_numbers.clone();
        for &number in numbers {
            // No mine is proven yet, so `mines_needed` is the number that the cell shows.
            position.open(number, self.unmarked.mines_needed(number) as u8);
        }
        position
    }
}

/// A `wanted` cell that the `constraints` alone prove to have this `risk`, and its component.
fn proven_cell(
    constraints: &[Constraint],
    risk: f64,
    wanted: impl Fn(usize) -> bool,
    budget: &mut Budget,
) -> Option<(usize, Component)> {
    let components = frontier::components(constraints).into_iter();
    components.filter(|component| component.cells().any(&wanted)).find_map(|component| {
        let risks = Sweep::of(&component, constraints, budget)?.risks(|_| BigCount::ONE);
        let proven = component.groups.iter().zip(risks).filter(|&(_, found)| found == risk);
        let cell =
            proven.flat_map(|(group, _)| &group.cells).copied().find(|&cell| wanted(cell))?;
        Some((cell, component))
    })
}

/// How hard the proof of `cell` is to follow: first whether it compares two numbers, and then how
/// many cells it must keep in mind.
fn difficulty(logic: &Logic, cell: usize) -> (bool, usize) {
    let needed = logic.dependencies(vec![cell]);
    let is_pair = |&index: &usize| {
        let (_, deduction) = logic.proven()[index];
        deduction.mine_side.is_some() && deduction.safe_side.is_some()
    };
    (needed.iter().any(is_pair), needed.len())
}
