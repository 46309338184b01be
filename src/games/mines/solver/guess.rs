//! Chooses a guess by looking one move ahead. The safest cell is often not the
//! best: a slightly riskier one may show a number that makes the next move safe.

use super::budget::Budget;
use super::counts::ROUNDING_ERROR;
use super::position::{Fact, Position};
use super::probability::Probabilities;
use super::{fifty_fifty, outlook};

/// The shortlist keeps the cells whose safety is at least this fraction of the best.
const NEARLY_BEST: f64 = 0.9;
/// The most outer cells, and the most possible future 50/50s, to consider.
const OUTER_CELLS: usize = 8;
const THREATS: usize = 16;
/// The fraction of a 50/50's cost that we assume is saved by preventing it.
const PREVENTED_SHARE: f64 = 0.9;
/// A cell's safety is exact, and what follows it is a forecast. This exponent gives that less weight.
const TRUST: f64 = 0.66;
/// The work of valuing a position, for each of its unknown cells.
const STEPS_PER_CELL: usize = 3;
/// The penalty factor for a cell that can show only one number, and so tells nothing.
const DEAD_CELL_FACTOR: f64 = 0.8;

/// The unknown cell with the best look-ahead score.
pub(super) fn best(position: &Position, probabilities: &Probabilities) -> Option<usize> {
    let budget = &mut Budget::for_board(position.grid);
    let bonus = bonuses(position, probabilities, budget);
    let cells = shortlist(position, probabilities, &bonus);
    let doubt = outlook::doubt(position, probabilities);
    let (mut best, mut best_score) = (*cells.first()?, 0.0);
    for cell in cells {
        let Some(value) = look_ahead(position, probabilities, cell, doubt, budget) else { break };
        let score = (1.0 - probabilities.risks[cell]) * libm::pow(value * bonus[cell], TRUST);
        if score > best_score + ROUNDING_ERROR {
            (best, best_score) = (cell, score);
        }
    }
    Some(best)
}

/// For each cell, a factor for the 50/50s that opening it would prevent. Half of
/// the layouts with a 50/50 are lost anyway, so hitting a mine in them costs less.
fn bonuses(position: &Position, probabilities: &Probabilities, budget: &mut Budget) -> Vec<f64> {
    let mut bonus = vec![1.0; position.grid.area()];
    for threat in fifty_fifty::threats(position).take(THREATS) {
        let [one, other] = threat.pair;
        let mines = threat.witnesses.iter().chain([&one]).map(|&cell| (cell, Fact::Mine));
        let facts = mines.chain([(other, Fact::Safe)]);
        let Some(lost) = probabilities.joint(position, facts, budget) else { break };
        for &cell in threat.pair.iter().chain(&threat.witnesses) {
            bonus[cell] = f64::max(bonus[cell], 1.0 + PREVENTED_SHARE * lost / (1.0 - lost));
        }
    }
    bonus
}

/// The cells worth a look ahead, sorted by safety (with its bonus), the highest first.
fn shortlist(position: &Position, probabilities: &Probabilities, bonus: &[f64]) -> Vec<usize> {
    let safety = |cell: usize| (1.0 - probabilities.risks[cell]) * bonus[cell];
    let mut cells: Vec<_> =
        position.cells(Fact::Unknown).filter(|&cell| probabilities.risks[cell] < 1.0).collect();
    if !cells.iter().all(|&cell| position.is_dead(cell)) {
        cells.retain(|&cell| !position.is_dead(cell));
    }
    // Outer cells all have the same risk. Those with few unknown neighbours tell the most.
    let (mut outer, mut cells): (Vec<_>, Vec<_>) =
        cells.into_iter().partition(|&cell| position.is_outer(cell) && bonus[cell] == 1.0);
    outer.sort_by_cached_key(|&cell| {
        let outer_around =
            position.around(cell, Fact::Unknown).filter(|&other| position.is_outer(other));
        outer_around.count() + position.unknown_around(cell) as usize
    });
    cells.extend(outer.into_iter().take(OUTER_CELLS));
    cells.sort_by(|&a, &b| safety(b).total_cmp(&safety(a)));
    let threshold = cells.first().map_or(0.0, |&cell| safety(cell) * NEARLY_BEST);
    cells.retain(|&cell| safety(cell) >= threshold);
    cells
}

/// The mean value of the position after opening `cell`, if it is free.
fn look_ahead(
    position: &Position,
    probabilities: &Probabilities,
    cell: usize,
    doubt_now: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let (all, safety) = (probabilities.layouts?, 1.0 - probabilities.risks[cell]);
    let (mut mean, mut untried) = (0.0, 1.0);
    let proven = position.around(cell, Fact::Mine).count() as u8;
    for number in proven..=proven + position.unknown_around(cell) as u8 {
        if untried < ROUNDING_ERROR {
            break;
        }
        let mut next = position.clone();
        next.open(cell, number);
        let after = Probabilities::exact(&next, budget)?;
        let chance = after.layouts?.fraction_of(all) / safety;
        if chance > 0.0 {
            budget.spend(STEPS_PER_CELL * next.unknown_left())?;
            let factor = if chance > 1.0 - ROUNDING_ERROR { DEAD_CELL_FACTOR } else { 1.0 };
            mean += chance * outlook::value(next, &after, doubt_now) * factor;
            untried -= chance;
        }
    }
    Some(mean)
}
