//! Estimated risks, for components that are too large to count. An estimate
//! proves nothing, so it is never exactly 0 or 1.

use super::counts::unproven;
use super::frontier::Constraint;
use super::position::{Fact, Position};

const PASSES: usize = 12;
/// No message may change a cell's odds by more than this factor, up or down.
const MAX_FACTOR: f64 = 1_000.0;

/// Improves the risks of `cells`, which start out equal, by belief propagation.
///
/// Each constraint in turn sends each of its cells a *message*: a factor for the cell's
/// odds, which says how well a mine there fits the current odds of the other cells.
pub(super) fn refine(risks: &mut [f64], cells: &[usize], constraints: &[&Constraint]) {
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
        let correction = odds_of(density) / odds_of(unproven(mean));
        for &cell in cells {
            odds[cell] *= correction;
        }
    }
    for &cell in cells {
        risks[cell] = unproven(risk_of(odds[cell]));
    }
}

/// Replaces the `messages` from one constraint to its cells, and updates their `odds`.
fn send_messages(constraint: &Constraint, messages: &mut [f64; 8], odds: &mut [f64]) {
    let mut base_odds = [0.0; 8];
    for (index, &cell) in constraint.among.iter().enumerate() {
        base_odds[index] = odds[cell] / messages[index];
    }
    for (index, &cell) in constraint.among.iter().enumerate() {
        // `holding[n + 1]` is the relative probability that the other cells hold n mines.
        let mut holding = [0.0; 10];
        holding[1] = 1.0;
        for other in (0..constraint.among.len()).filter(|&other| other != index) {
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

/// The risk of any unknown cell, ignoring the numbers.
pub(super) fn density(position: &Position) -> f64 {
    unproven(position.mines_left() as f64 / position.unknown_left().max(1) as f64)
}

/// A quick estimate for an unknown cell: the highest risk that any one number beside it gives.
pub(super) fn local_risk(position: &Position, cell: usize) -> f64 {
    let risk_from =
        |open| f64::from(position.missing(open)) / f64::from(position.unknown_around(open));
    let worst = position.around(cell, Fact::Open).map(risk_from).reduce(f64::max);
    worst.map_or_else(|| density(position), unproven)
}
