//! Values the position that a guess may lead to.
//!
//! The weights come from a regression on expert boards: at each guess, the best few cells were all
//! played out to the end. `docs/solvers.md` has the method.

use super::counts::ROUNDING_ERROR;
use super::fifty_fifty::{self, Threat};
use super::position::{Fact, Position};
use super::probability::Probabilities;

/// The value of having a safe cell, and of having two that may each show something new.
const ONE_SAFE_VALUE: f64 = 1.015;
const TWO_SAFE_VALUE: f64 = 1.063;
/// With no safe cell, the weight of the second safest. The safest has the rest.
const SECOND_WEIGHT: f64 = 0.2;
/// What a 50/50 that may form adds to the doubt, if it is certain to form.
const THREAT_WEIGHT: f64 = 0.236;
/// What each cell adds to the doubt, by its variance: risk × (1 − risk).
const VARIANCE_WEIGHT: f64 = 0.047;

/// About the chance of surviving the next move, and more if the position has less doubt than the
/// one before it.
pub(super) fn value(
    mut position: Position,
    probabilities: &Probabilities,
    doubt_before: f64,
) -> f64 {
    let safety = next_safety(&position, probabilities);
    let proven = probabilities.proven(&position);
    for &(cell, fact) in &proven {
        position.mark(cell, fact);
    }
    let is_useful = |&&(cell, fact): &&(usize, Fact)| fact == Fact::Safe && !position.is_dead(cell);
    let has_two_safe = proven.iter().filter(is_useful).count() >= 2;
    let next = if has_two_safe { TWO_SAFE_VALUE } else { safety };
    next * libm::exp(doubt_before - doubt(&position, probabilities))
}

/// How much is still to be found out, and how much of that may end in a 50/50.
pub(super) fn doubt(position: &Position, probabilities: &Probabilities) -> f64 {
    let risks = &probabilities.risks;
    let variance: f64 = risks.iter().map(|risk| risk * (1.0 - risk)).sum();
    let threats: f64 = fifty_fifty::threats(position).map(|threat| chance_of(&threat, risks)).sum();
    VARIANCE_WEIGHT * variance + THREAT_WEIGHT * threats
}

/// A quick estimate of the chance that a threat becomes a 50/50, as if its cells were independent.
fn chance_of(threat: &Threat, risks: &[f64]) -> f64 {
    let [one, other] = threat.pair.map(|cell| risks[cell]);
    // Risks that add up to 1 nearly always mean that a number puts exactly one mine in the pair.
    let is_tied = (one + other - 1.0).abs() < ROUNDING_ERROR;
    let one_mine = if is_tied { 1.0 } else { one * (1.0 - other) + other * (1.0 - one) };
    one_mine * threat.witnesses.iter().map(|&cell| risks[cell]).product::<f64>()
}

/// The safety of the next move, from the two safest cells that can show something new.
fn next_safety(position: &Position, probabilities: &Probabilities) -> f64 {
    let (mut least, mut second) = (1.0, 1.0);
    for cell in position.cells(Fact::Unknown) {
        let risk = probabilities.risks[cell];
        if risk < second && !position.is_dead(cell) {
            (least, second) = (risk.min(least), risk.max(least));
        }
    }
    if least == 1.0 {
        least = probabilities.least_risk(position);
    }
    // With only mines left, the round is won.
    if least == 0.0 || least == 1.0 {
        return ONE_SAFE_VALUE;
    }
    let gap = if second == 1.0 { 0.0 } else { second - least };
    1.0 - least - SECOND_WEIGHT * gap
}
