//! Each cell's chance of a mine: the share of the layouts that fit the board
//! and have a mine there.

use super::budget::Budget;
use super::estimate;
use super::frontier::{self, Number, Part};
use super::position::{Fact, Position};
use super::sweep::Sweep;
use super::tally::Tally;
use super::ways::{self, Ways};

/// Joining parts takes the square of the spread between their fewest and their
/// most mines, so the spread needs a limit of its own.
const MOST_SPREAD: usize = 3_000;

/// The risk of every cell of a position.
pub(super) struct Chances {
    /// By cell. Exactly 0 or 1 only with proof, even in an estimate.
    pub(super) risks: Vec<f64>,
    /// How many layouts fit. `None` if some part was too large to count, so
    /// that the risks are estimates.
    pub(super) layouts: Option<Ways>,
}

impl Chances {
    /// The risks, counted as far as the budget goes and estimated beyond.
    pub(super) fn of(position: &Position, budget: &mut Budget) -> Self {
        let count = Count::of(position, budget);
        let mut chances = count.chances(position);
        if !count.skipped.is_empty() {
            let numbers = count.skipped.iter().flat_map(Part::numbers);
            let numbers: Vec<_> = numbers.map(|place| &count.numbers[place]).collect();
            estimate::refine(&mut chances.risks, &count.outer_cells(position), &numbers);
        }
        chances
    }

    /// The exact risks under a supposition, or `None` past the budget. If it
    /// cannot hold, no layout fits and the risks mean nothing.
    pub(super) fn supposing(position: &Position, budget: &mut Budget) -> Option<Self> {
        if position.is_broken() {
            return Some(Self { risks: Vec::new(), layouts: Some(Ways::NONE) });
        }
        let count = Count::of(position, budget);
        count.skipped.is_empty().then(|| count.chances(position))
    }

    pub(super) fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// The chance that these unknown cells are all as `facts` say, if it can be counted.
    pub(super) fn that(
        &self,
        position: &Position,
        facts: impl IntoIterator<Item = (usize, Fact)>,
        budget: &mut Budget,
    ) -> Option<f64> {
        let all = self.layouts?;
        let mut supposed = position.clone();
        facts.into_iter().for_each(|(cell, fact)| supposed.mark(cell, fact));
        let fitting = Self::supposing(&supposed, budget)?.layouts?;
        // A chance of 0 stands for a proof, so a tiny one must not round to it.
        Some(if fitting.is_none() { 0.0 } else { fitting.share_of(all).max(f64::MIN_POSITIVE) })
    }

    /// The risk of the safest covered cell.
    pub(super) fn least_risk(&self, position: &Position) -> f64 {
        let covered = position.cells(Fact::Safe).chain(position.cells(Fact::Unknown));
        covered.map(|cell| self.risks[cell]).fold(1.0, f64::min)
    }
}

/// The frontier, with each part swept or skipped.
///
/// The cells of a skipped part count as outer cells, as if they touched no
/// number. Forgetting numbers only lets more layouts in, so whatever holds in
/// all of these is still proven.
struct Count {
    numbers: Vec<Number>,
    swept: Vec<(Part, Sweep)>,
    tallies: Vec<Tally>,
    skipped: Vec<Part>,
}

impl Count {
    fn of(position: &Position, budget: &mut Budget) -> Self {
        let numbers = Number::all(position);
        let (mut swept, mut tallies, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        let mut spread = 0;
        for part in frontier::parts(&numbers) {
            match Sweep::of(&part, &numbers, budget).filter(|_| spread < MOST_SPREAD) {
                Some(sweep) => {
                    let tally = sweep.tally();
                    spread += tally.mines().len() - 1;
                    tallies.push(tally);
                    swept.push((part, sweep));
                }
                None => skipped.push(part),
            }
        }
        // The work around the sweeps cannot stop halfway, so it is paid for afterwards.
        budget.spend(position.grid.area() / 4 + 30 * numbers.len() + spread * spread / 4);
        Self { numbers, swept, tallies, skipped }
    }

    /// The unknown cells that are in no swept part.
    fn outer_cells(&self, position: &Position) -> Vec<usize> {
        let mut swept = vec![false; position.grid.area()];
        for cell in self.swept.iter().flat_map(|(part, _)| part.cells()) {
            swept[cell] = true;
        }
        position.cells(Fact::Unknown).filter(|&cell| !swept[cell]).collect()
    }

    fn chances(&self, position: &Position) -> Chances {
        let inner = Tally::joined(&self.tallies);
        let inner_cells: usize = self.swept.iter().map(|(part, _)| part.cells().count()).sum();
        let (outer_cells, mines) = (position.unknown_left() - inner_cells, position.mines_left());

        // The mines that the swept parts do not take lie anywhere in the outer cells.
        let anywhere: Vec<_> = Ways::to_choose(outer_cells).take(mines + 1).collect();
        let outside = Tally::from_fn(inner.mines(), |taken| {
            let ways = mines.checked_sub(taken).and_then(|left| anywhere.get(left));
            ways.copied().unwrap_or(Ways::NONE)
        });
        let (mut all, mut mined, mut free) = (Ways::NONE, Ways::NONE, Ways::NONE);
        for taken in inner.mines().filter(|&taken| !outside.with(taken).is_none()) {
            let (layouts, left) = (inner.with(taken) * outside.with(taken), mines - taken);
            all += layouts;
            mined += layouts * left as f64;
            free += layouts * (outer_cells - left) as f64;
        }

        let outer_risk = ways::risk(mined, free);
        let risk = |cell| match position.fact(cell) {
            Fact::Unknown => outer_risk,
            Fact::Mine => 1.0,
            Fact::Safe | Fact::Open => 0.0,
        };
        let mut risks: Vec<_> = (0..position.grid.area()).map(risk).collect();
        for ((part, sweep), rest) in self.swept.iter().zip(Tally::elsewhere(&self.tallies, outside))
        {
            for (group, risk) in part.groups.iter().zip(sweep.risks(|mines| rest.with(mines))) {
                group.cells.iter().for_each(|&cell| risks[cell] = risk);
            }
        }
        Chances { risks, layouts: self.skipped.is_empty().then_some(all) }
    }
}
