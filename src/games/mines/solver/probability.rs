//! Each cell's *risk*, or probability of a mine: of the layouts that fit the board, the fraction
//! that have a mine there.
//!
//! Where a component is too large to count, its risks are estimated. An estimate proves nothing, so
//! it is never exactly 0 or 1.

use super::budget::{Budget, STEPS_PER_NUMBER};
use super::counts::{self, BigCount, Histogram, clamp_unproven};
use super::frontier::{self, Component, Constraint, Sweep};
use super::logic::{Fact, Logic, Position};
use crate::games::mines::{Board, Settings};

/// The limit on the *spread*: the most mines that the components can hold, minus the fewest.
/// Combining the components takes time in proportion to the square of the spread.
const MAX_SPREAD: usize = 3_000;
/// How many times belief propagation visits each constraint.
const PASSES: usize = 12;
/// No message may change a cell's odds by more than this factor, up or down.
const MAX_FACTOR: f64 = 1_000.0;

/// Each covered cell's chance of a mine, flagged or not.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Risks {
    /// By row and then column, with `None` for an open cell. A risk is exactly
    /// 0 or 1 only with proof. Before the mines are laid, all are 0.
    pub rows: Vec<Vec<Option<f64>>>,
    /// False if there were too many layouts to count, so that the risks
    /// between 0 and 1 are estimates.
    pub exact: bool,
}

impl Risks {
    pub(crate) fn of(settings: Settings, board: &Board) -> Self {
        let grid = settings.grid;
        if !board.is_laid() {
            return Self { rows: vec![vec![Some(0.0); grid.cols]; grid.rows], exact: true };
        }
        let logic = Logic::applied_to(Position::of(settings, board));
        let probabilities = Probabilities::of(logic.position(), &mut Budget::for_board(grid));
        let risk =
            |cell| (logic.position().fact(cell) != Fact::Open).then(|| probabilities.risks[cell]);
        let row = |row| (row * grid.cols..(row + 1) * grid.cols).map(risk).collect();
        Self { rows: (0..grid.rows).map(row).collect(), exact: probabilities.is_exact() }
    }
}

/// The risk of every cell of a position.
pub(super) struct Probabilities {
    /// The risk of each cell. It is exactly 0 or 1 only with proof, even in an estimate.
    pub(super) risks: Vec<f64>,
    /// How many layouts fit. `None` if some component was too large to count,
    /// so that the risks are estimates.
    pub(super) layouts: Option<BigCount>,
}

impl Probabilities {
    /// The risks: counted exactly while the budget lasts, and estimated after that.
    pub(super) fn of(position: &Position, budget: &mut Budget) -> Self {
        let frontier = Frontier::of(position, budget);
        let mut probabilities = frontier.probabilities(position);
        if !frontier.skipped.is_empty() {
            let indices = frontier.skipped.iter().flat_map(Component::constraints);
            let skipped: Vec<_> = indices.map(|index| &frontier.constraints[index]).collect();
            propagate_beliefs(&mut probabilities.risks, &frontier.outer_cells(position), &skipped);
        }
        probabilities
    }

    /// The exact risks, or `None` if the budget runs out. The position may hold a
    /// false assumption. Then no layout fits, and the risks mean nothing.
    pub(super) fn exact(position: &Position, budget: &mut Budget) -> Option<Self> {
        if position.is_contradictory() {
            return Some(Self { risks: Vec::new(), layouts: Some(BigCount::ZERO) });
        }
        let frontier = Frontier::of(position, budget);
        frontier.skipped.is_empty().then(|| frontier.probabilities(position))
    }

    pub(super) fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// The joint probability that all these `facts` about unknown cells are true, if it can be counted.
    pub(super) fn joint(
        &self,
        position: &Position,
        facts: impl IntoIterator<Item = (usize, Fact)>,
        budget: &mut Budget,
    ) -> Option<f64> {
        let all = self.layouts?;
        let mut assumed = position.clone();
        facts.into_iter().for_each(|(cell, fact)| assumed.mark(cell, fact));
        let fitting = Self::exact(&assumed, budget)?.layouts?;
        // A chance of 0 stands for a proof, so a tiny one must not round to it.
        Some(if fitting.is_zero() { 0.0 } else { fitting.fraction_of(all).max(f64::MIN_POSITIVE) })
    }

    /// The unknown cells that these risks prove, each with what it is.
    pub(super) fn proven(&self, position: &Position) -> Vec<(usize, Fact)> {
        let proof = |cell: usize| match self.risks[cell] {
            0.0 => Some((cell, Fact::Safe)),
            1.0 => Some((cell, Fact::Mine)),
            _ => None,
        };
        position.cells(Fact::Unknown).filter_map(proof).collect()
    }

    /// The risk of the safest covered cell.
    pub(super) fn least_risk(&self, position: &Position) -> f64 {
        let covered = position.cells(Fact::Safe).chain(position.cells(Fact::Unknown));
        covered.map(|cell| self.risks[cell]).fold(1.0, f64::min)
    }
}

/// The frontier's components, each one counted by a sweep or skipped as too large.
///
/// The cells of a skipped component are treated as outer cells. Ignoring constraints
/// only allows more layouts, so a cell that is safe in all of those is still proven safe.
struct Frontier {
    constraints: Vec<Constraint>,
    swept: Vec<(Component, Sweep)>,
    histograms: Vec<Histogram>,
    skipped: Vec<Component>,
}

impl Frontier {
    fn of(position: &Position, budget: &mut Budget) -> Self {
        let constraints = Constraint::all(position);
        let (mut swept, mut histograms, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        let mut spread = 0;
        for component in frontier::components(&constraints) {
            match Sweep::of(&component, &constraints, budget).filter(|_| spread < MAX_SPREAD) {
                Some(sweep) => {
                    let histogram = sweep.histogram();
                    spread += histogram.mines().len() - 1;
                    histograms.push(histogram);
                    swept.push((component, sweep));
                }
                None => skipped.push(component),
            }
        }
        // The work outside the sweeps cannot stop halfway, so it is charged even over budget.
        budget.spend(
            position.grid.area() / 4 + STEPS_PER_NUMBER * constraints.len() + spread * spread / 4,
        );
        Self { constraints, swept, histograms, skipped }
    }

    /// The unknown cells that are in no swept component.
    fn outer_cells(&self, position: &Position) -> Vec<usize> {
        let mut swept = vec![false; position.grid.area()];
        for cell in self.swept.iter().flat_map(|(component, _)| component.cells()) {
            swept[cell] = true;
        }
        position.cells(Fact::Unknown).filter(|&cell| !swept[cell]).collect()
    }

    /// Combines the swept components with the outer cells, so that the total of mines is right.
    fn probabilities(&self, position: &Position) -> Probabilities {
        let inner = Histogram::combined(&self.histograms);
        let inner_cells: usize =
            self.swept.iter().map(|(component, _)| component.cells().count()).sum();
        let (outer_cells, mines) = (position.unknown_left() - inner_cells, position.mines_left());

        // The mines that the swept components do not take lie anywhere in the outer cells.
        let binomials: Vec<_> = BigCount::binomials(outer_cells).take(mines + 1).collect();
        let outside = Histogram::from_fn(inner.mines(), |taken| {
            let ways = mines.checked_sub(taken).and_then(|left| binomials.get(left));
            ways.copied().unwrap_or(BigCount::ZERO)
        });
        let (mut all, mut mined, mut free) = (BigCount::ZERO, BigCount::ZERO, BigCount::ZERO);
        for taken in inner.mines().filter(|&taken| !outside.get(taken).is_zero()) {
            let (layouts, left) = (inner.get(taken) * outside.get(taken), mines - taken);
            all += layouts;
            mined += layouts * left as f64;
            free += layouts * (outer_cells - left) as f64;
        }

        let outer_risk = counts::risk(mined, free);
        let risk = |cell| position.proven_risk(cell).unwrap_or(outer_risk);
        let mut risks: Vec<_> = (0..position.grid.area()).map(risk).collect();
        let rests = Histogram::rest_of_board(&self.histograms, outside);
        for ((component, sweep), rest) in self.swept.iter().zip(rests) {
            for (group, risk) in component.groups.iter().zip(sweep.risks(|mines| rest.get(mines))) {
                group.cells.iter().for_each(|&cell| risks[cell] = risk);
            }
        }
        Probabilities { risks, layouts: self.skipped.is_empty().then_some(all) }
    }
}

/// Improves the risks of `cells`, which start out equal, by belief propagation.
///
/// Each constraint in turn sends each of its cells a *message*: a factor for the cell's
/// odds, which says how well a mine there fits the current odds of the other cells.
fn propagate_beliefs(risks: &mut [f64], cells: &[usize], constraints: &[&Constraint]) {
    let density = cells.first().map_or(0.0, |&cell| risks[cell]);
    if density == 0.0 || density == 1.0 {
        return; // The total of mines has proven them all.
    }
    let mut odds = vec![odds_of(density); risks.len()];
    let mut messages = vec![[1.0; 8]; constraints.len()];
    for _ in 0..PASSES {
        for (constraint, messages) in constraints.iter().zip(&mut messages) {
            send_messages(constraint, messages, &mut odds);
        }
        // Scale all the odds alike, so that the risks stay in line with the total of mines.
        let mean = cells.iter().map(|&cell| risk_of(odds[cell])).sum::<f64>() / cells.len() as f64;
        let correction = odds_of(density) / odds_of(clamp_unproven(mean));
        for &cell in cells {
            odds[cell] *= correction;
        }
    }
    for &cell in cells {
        risks[cell] = clamp_unproven(risk_of(odds[cell]));
    }
}

/// Replaces the `messages` from one constraint to its cells, and updates their `odds`.
fn send_messages(constraint: &Constraint, messages: &mut [f64; 8], odds: &mut [f64]) {
    let mut base_odds = [0.0; 8];
    for (index, &cell) in constraint.unknowns.iter().enumerate() {
        base_odds[index] = odds[cell] / messages[index];
    }
    for (index, &cell) in constraint.unknowns.iter().enumerate() {
        // `holding[n + 1]` is the relative probability that the other cells hold n mines.
        let mut holding = [0.0; 10];
        holding[1] = 1.0;
        for other in (0..constraint.unknowns.len()).filter(|&other| other != index) {
            for mines in (1..=constraint.mines).rev() {
                holding[mines + 1] += holding[mines] * base_odds[other];
            }
        }
        let fit = holding[constraint.mines] / holding[constraint.mines + 1];
        // Damping: going only halfway stops a cycle of constraints from oscillating.
        messages[index] = (messages[index] * fit.clamp(1.0 / MAX_FACTOR, MAX_FACTOR)).sqrt();
        odds[cell] = base_odds[index] * messages[index];
    }
}

fn odds_of(risk: f64) -> f64 {
    risk / (1.0 - risk)
}

fn risk_of(odds: f64) -> f64 {
    odds / (1.0 + odds)
}
