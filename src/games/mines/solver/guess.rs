//! Chooses a guess when no cell is safe.
//!
//! A *50/50* is two equally likely layouts that no later number can tell apart. The player must guess
//! there sooner or later. Guessing at once is best, because it may show a useful number.
//!
//! If there is no 50/50, the solver looks one move ahead. A cell's *safety* is 1 minus its risk. The
//! safest cell is often not the best: a slightly riskier one may show a number that makes the next
//! move safe.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::counts::ROUNDING_ERROR;
use super::logic::{Fact, Position};
use super::probability::Probabilities;
use crate::games::mines::settings::Grid;

/// The shortlist keeps the cells whose safety is at least this fraction of the best.
const MIN_RELATIVE_SAFETY: f64 = 0.9;
/// The most outer cells to put on the shortlist.
const MAX_OUTER_CELLS: usize = 8;
/// The most [threats](Threat) whose probability is counted.
const MAX_THREATS: usize = 16;
/// The fraction of a 50/50's cost that we assume is saved by preventing it.
const PREVENTED_SHARE: f64 = 0.9;
/// The penalty factor for a cell that can show only one number, and so tells nothing.
const DEAD_CELL_FACTOR: f64 = 0.8;
/// The value of a position that has a safe cell. It is above 1, to reward progress.
const SAFE_VALUE: f64 = 1.05;
/// With no safe cell, the value is a weighted mean of the two best safeties. This is the weight of
/// the second best.
const SECOND_WEIGHT: f64 = 0.2;

/// A cell of an unavoidable 50/50, if there is one.
pub(super) fn unavoidable_fifty_fifty(position: &Position) -> Option<usize> {
    let mut seen = vec![false; position.grid.area()];
    position.cells(Fact::Unknown).find(|&cell| {
        if seen[cell] {
            return false;
        }
        let chain = chain(position, cell, &mut seen);
        // If both sides have as many cells, the total of mines cannot tell them apart.
        let balanced = chain.values().sum::<isize>() == 0;
        balanced && witnesses(position, &chain).next().is_none()
    })
}

/// Some cells, each with its side: 1 or −1. Either side may be the one with the mines. All its cells
/// are then mines, and all the cells of the other side are free.
type Chain = BTreeMap<usize, isize>;

/// The chain that `start` is in. Two cells are linked if a number needs exactly one mine in them.
fn chain(position: &Position, start: usize, seen: &mut [bool]) -> Chain {
    let is_link = |&number: &usize| {
        position.unknown_around(number) == 2 && position.mines_needed(number) == 1
    };
    let (mut chain, mut pending) = (Chain::new(), vec![(start, 1)]);
    while let Some((cell, side)) = pending.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            chain.insert(cell, side);
            for link in position.around(cell, Fact::Open).filter(is_link) {
                pending.extend(position.around(link, Fact::Unknown).map(|other| (other, -side)));
            }
        }
    }
    chain
}

/// The chain's *witnesses*: the cells outside it whose number, now or once
/// opened, would tell its sides apart. A cell may be listed more than once.
fn witnesses(position: &Position, chain: &Chain) -> impl Iterator<Item = usize> {
    let grid = position.grid;
    let beside = chain.keys().flat_map(move |&cell| grid.neighbours(cell));
    beside.filter(move |cell| {
        let difference: isize = grid.neighbours(*cell).filter_map(|other| chain.get(&other)).sum();
        difference != 0 && position.fact(*cell) != Fact::Mine && !chain.contains_key(cell)
    })
}

/// The unknown cell with the best look-ahead score.
pub(super) fn best_by_look_ahead(
    position: &Position,
    probabilities: &Probabilities,
) -> Option<usize> {
    let budget = &mut Budget::for_board(position.grid);
    let bonus = bonuses(position, probabilities, budget);
    let cells = shortlist(position, probabilities, &bonus);
    let (mut best, mut best_score) = (*cells.first()?, 0.0);
    for cell in cells {
        let to_beat = best_score / bonus[cell];
        let Some(score) = look_ahead(position, probabilities, cell, to_beat, budget) else { break };
        if score > to_beat + ROUNDING_ERROR {
            (best, best_score) = (cell, score * bonus[cell]);
        }
    }
    Some(best)
}

/// For each cell, a factor that rewards it for the 50/50s that opening it would prevent. Half of the
/// layouts with a 50/50 are lost anyway, so hitting a mine in them costs less.
fn bonuses(position: &Position, probabilities: &Probabilities, budget: &mut Budget) -> Vec<f64> {
    let mut bonus = vec![1.0; position.grid.area()];
    for threat in threats(position).take(MAX_THREATS) {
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
    cells.extend(outer.into_iter().take(MAX_OUTER_CELLS));
    cells.sort_by(|&a, &b| safety(b).total_cmp(&safety(a)));
    let threshold = cells.first().map_or(0.0, |&cell| safety(cell) * MIN_RELATIVE_SAFETY);
    cells.retain(|&cell| safety(cell) >= threshold);
    cells
}

/// The score of `cell`: the value of each position that it can lead to, times the chance of that
/// position. A mine adds nothing. It stops early once the score cannot pass `to_beat`.
fn look_ahead(
    position: &Position,
    probabilities: &Probabilities,
    cell: usize,
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let (all, safety) = (probabilities.layouts?, 1.0 - probabilities.risks[cell]);
    let (mut score, mut untried) = (0.0, safety);
    let proven = position.around(cell, Fact::Mine).count() as u8;
    for number in proven..=proven + position.unknown_around(cell) as u8 {
        if score + untried * SAFE_VALUE <= to_beat || untried < ROUNDING_ERROR {
            break;
        }
        let mut next = position.clone();
        next.open(cell, number);
        let after = Probabilities::exact(&next, budget)?;
        let chance = after.layouts?.fraction_of(all);
        if chance > 0.0 {
            let factor = if chance > safety - ROUNDING_ERROR { DEAD_CELL_FACTOR } else { 1.0 };
            score += chance * position_value(&next, &after) * factor;
            untried -= chance;
        }
    }
    Some(score)
}

/// The value of a position, which is about the chance of surviving its next move. It comes from the
/// two safest cells that can show something new.
fn position_value(position: &Position, probabilities: &Probabilities) -> f64 {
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
        return SAFE_VALUE;
    }
    let gap = if second == 1.0 { 0.0 } else { second - least };
    1.0 - least - SECOND_WEIGHT * gap
}

/// A possible future 50/50: two cells side by side. They become one if they hold
/// exactly one mine, and all their witnesses turn out to be mines.
struct Threat {
    pair: [usize; 2],
    witnesses: Vec<usize>,
}

/// The threats with at most two witnesses, all of them still unknown.
fn threats(position: &Position) -> impl Iterator<Item = Threat> {
    let Grid { rows, cols } = position.grid;
    let pairs = position.cells(Fact::Unknown).flat_map(move |cell| {
        let right = (cell % cols + 1 < cols).then_some([cell, cell + 1]);
        let below = (cell / cols + 1 < rows).then_some([cell, cell + cols]);
        right.into_iter().chain(below)
    });
    let is_unknown = |cell: &usize| position.fact(*cell) == Fact::Unknown;
    pairs.filter(move |[_, other]| is_unknown(other)).filter_map(move |pair| {
        let chain = Chain::from([(pair[0], 1), (pair[1], -1)]);
        let witnesses: Vec<usize> = witnesses(position, &chain).take(3).collect();
        let is_threat = witnesses.len() <= 2 && witnesses.iter().all(is_unknown);
        is_threat.then_some(Threat { pair, witnesses })
    })
}
