//! Chooses a guess by looking one move ahead. The safest cell is often not the
//! best: a slightly riskier one may show a number that makes the next move safe.

use super::budget::Budget;
use super::fifty_fifty;
use super::position::{Fact, Position};
use super::probability::Probabilities;

/// The shortlist keeps the cells whose safety is at least this fraction of the best.
const NEARLY_BEST: f64 = 0.9;
/// The most outer cells, and the most possible future 50/50s, to consider.
const OUTER_CELLS: usize = 8;
const THREATS: usize = 16;
/// The fraction of a 50/50's cost that we assume is saved by preventing it.
const THREAT_WEIGHT: f64 = 0.9;
/// The value of a position with a safe cell. It is above 1, to reward progress.
const SAFE_VALUE: f64 = 1.05;
/// The weight of the second safest cell in a position's value. The safest has the rest.
const SECOND_WEIGHT: f64 = 0.2;
/// The penalty factor for a cell that can show only one number, and so tells nothing.
const DEAD_CELL_FACTOR: f64 = 0.8;
/// A probability below this is a rounding error.
const NEGLIGIBLE: f64 = 1e-9;

/// The unknown cell with the best look-ahead score.
pub(super) fn best(position: &Position, probabilities: &Probabilities) -> Option<usize> {
    let budget = &mut Budget::for_board(position.grid);
    let bonus = bonuses(position, probabilities, budget);
    let cells = shortlist(position, probabilities, &bonus);
    let (mut best, mut best_score) = (*cells.first()?, 0.0);
    for cell in cells {
        match look_ahead(position, probabilities, cell, best_score / bonus[cell], budget) {
            Some(score) if score * bonus[cell] > best_score => {
                (best, best_score) = (cell, score * bonus[cell]);
            }
            Some(_) => {}
            None => break,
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
            bonus[cell] = f64::max(bonus[cell], 1.0 + THREAT_WEIGHT * lost / (1.0 - lost));
        }
    }
    bonus
}

/// The cells worth a look ahead, sorted by safety (with its bonus), the highest first.
fn shortlist(position: &Position, probabilities: &Probabilities, bonus: &[f64]) -> Vec<usize> {
    let safety = |cell: usize| (1.0 - probabilities.risks[cell]) * bonus[cell];
    let mut cells: Vec<_> =
        position.cells(Fact::Unknown).filter(|&cell| probabilities.risks[cell] < 1.0).collect();
    if !cells.iter().all(|&cell| is_dead(position, cell)) {
        cells.retain(|&cell| !is_dead(position, cell));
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

/// Whether `cell` is *dead*: it can show only one number, so it tells nothing. This finds
/// the easy cases: it has no unknown neighbours, or the same ones as a number beside it.
fn is_dead(position: &Position, cell: usize) -> bool {
    let unknown = position.unknown_around(cell);
    let has_same_cells = |number| {
        let mut around = position.around(cell, Fact::Unknown);
        position.unknown_around(number) == unknown + 1
            && around.all(|other| position.grid.distance(other, number) == 1)
    };
    unknown == 0 || position.around(cell, Fact::Open).any(has_same_cells)
}

/// The score of `cell`: the probability of surviving it and the next move, with a little
/// extra where that move is safe. It stops early once the score cannot pass `to_beat`.
fn look_ahead(
    position: &Position,
    probabilities: &Probabilities,
    cell: usize,
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let all = probabilities.layouts?;
    let (mut score, mut untried) = (0.0, 1.0 - probabilities.risks[cell]);
    let proven = position.around(cell, Fact::Mine).count() as u8;
    for number in proven..=proven + position.unknown_around(cell) as u8 {
        if score + untried * SAFE_VALUE <= to_beat || untried < NEGLIGIBLE {
            break;
        }
        let mut next = position.clone();
        next.open(cell, number);
        let after = Probabilities::exact(&next, budget)?;
        let chance = after.layouts?.fraction_of(all);
        if chance > 0.0 {
            let is_only_number = chance > 1.0 - probabilities.risks[cell] - NEGLIGIBLE;
            let factor = if is_only_number { DEAD_CELL_FACTOR } else { 1.0 };
            score += chance * value(&next, &after) * factor;
            untried -= chance;
        }
    }
    Some(score)
}

/// The value of a position: about the probability of surviving its next move.
fn value(position: &Position, probabilities: &Probabilities) -> f64 {
    let (mut least, mut second) = (1.0, 1.0);
    for cell in position.cells(Fact::Unknown) {
        let risk = probabilities.risks[cell];
        if risk < second && !is_dead(position, cell) {
            (least, second) = (risk.min(least), risk.max(least));
        }
    }
    if least == 1.0 {
        least = probabilities.least_risk(position);
    }
    // With only mines left, the round is won.
    if least == 0.0 || least == 1.0 {
        return SAFE_VALUE;
    }
    let gap = if second == 1.0 { 0.0 } else { second - least };
    1.0 - least - SECOND_WEIGHT * gap
}
