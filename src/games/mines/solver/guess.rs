//! Chooses a guess by looking one move ahead. The safest cell is often not the
//! best: a slightly riskier one may show a number that spares the next guess.

use super::budget::Budget;
use super::chances::Chances;
use super::fifty_fifty;
use super::position::{Fact, Position};

/// A cell gets a look ahead if it is at least this share as promising as the best.
const NEARLY_BEST: f64 = 0.9;
/// How many cells that touch no number, and how many 50/50s to come, are weighed.
const OUTER_CELLS: usize = 8;
const THREATS: usize = 16;
/// The share of a 50/50's cost that heading it off is taken to save.
const THREAT_WEIGHT: f64 = 0.9;
/// The worth of a position with a safe cell, where a sure survival is worth 1.
const PROGRESS: f64 = 1.05;
/// How much the second safest cell counts, beside the safest.
const SECOND_WEIGHT: f64 = 0.2;
/// The factor for a cell that turns out to have only one number to show.
const NO_NEWS: f64 = 0.8;
/// A chance below this is rounding.
const NEGLIGIBLE: f64 = 1e-9;

/// The unknown cell with the best outlook.
pub(super) fn best(position: &Position, chances: &Chances) -> Option<usize> {
    let budget = &mut Budget::for_board(position.grid);
    let bonus = bonuses(position, chances, budget);
    let candidates = candidates(position, chances, &bonus);
    let mut best = (*candidates.first()?, 0.0);
    for cell in candidates {
        match outlook(position, chances, cell, best.1 / bonus[cell], budget) {
            Some(outlook) if outlook * bonus[cell] > best.1 => best = (cell, outlook * bonus[cell]),
            Some(_) => {}
            None => break,
        }
    }
    Some(best.0)
}

/// For each cell, a factor for the 50/50s that opening it would head off. Half
/// of the layouts with a 50/50 are lost anyway, so dying in them costs less.
fn bonuses(position: &Position, chances: &Chances, budget: &mut Budget) -> Vec<f64> {
    let mut bonus = vec![1.0; position.grid.area()];
    for threat in fifty_fifty::threats(position).take(THREATS) {
        let [one, other] = threat.pair;
        let mines = threat.witnesses.iter().chain([&one]).map(|&cell| (cell, Fact::Mine));
        let Some(lost) = chances.that(position, mines.chain([(other, Fact::Safe)]), budget) else {
            break;
        };
        for &cell in threat.pair.iter().chain(&threat.witnesses) {
            bonus[cell] = f64::max(bonus[cell], 1.0 + THREAT_WEIGHT * lost / (1.0 - lost));
        }
    }
    bonus
}

/// The cells worth a look ahead, the most promising first.
fn candidates(position: &Position, chances: &Chances, bonus: &[f64]) -> Vec<usize> {
    let promise = |cell: usize| (1.0 - chances.risks[cell]) * bonus[cell];
    let is_outer = |cell| position.around(cell, Fact::Open).next().is_none();
    let mut cells: Vec<_> =
        position.cells(Fact::Unknown).filter(|&cell| chances.risks[cell] < 1.0).collect();
    if !cells.iter().all(|&cell| is_dead(position, cell)) {
        cells.retain(|&cell| !is_dead(position, cell));
    }
    // Outer cells share one risk. Those with few outer neighbours say the most.
    let (mut outer, mut cells): (Vec<_>, Vec<_>) =
        cells.into_iter().partition(|&cell| is_outer(cell) && bonus[cell] == 1.0);
    outer.sort_by_cached_key(|&cell| {
        let unseen = position.around(cell, Fact::Unknown).filter(|&other| is_outer(other));
        unseen.count() + position.unknown_around(cell) as usize
    });
    cells.extend(outer.into_iter().take(OUTER_CELLS));
    cells.sort_by(|&a, &b| promise(b).total_cmp(&promise(a)));
    let bar = cells.first().map_or(0.0, |&cell| promise(cell) * NEARLY_BEST);
    cells.retain(|&cell| promise(cell) >= bar);
    cells
}

/// Whether `cell` can plainly show only one number, so that it tells nothing:
/// it has no unknown neighbours, or just those of a number beside it.
fn is_dead(position: &Position, cell: usize) -> bool {
    let unknown = position.unknown_around(cell);
    let repeats = |number| {
        position.unknown_around(number) == unknown + 1
            && position
                .around(cell, Fact::Unknown)
                .all(|other| position.grid.distance(other, number) == 1)
    };
    unknown == 0 || position.around(cell, Fact::Open).any(repeats)
}

/// The chance of surviving `cell` and the move after it, with a little extra
/// where that move is safe. It stops early once it cannot pass `to_beat`.
fn outlook(
    position: &Position,
    chances: &Chances,
    cell: usize,
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let all = chances.layouts?;
    let (mut outlook, mut untried) = (0.0, 1.0 - chances.risks[cell]);
    let proven = position.around(cell, Fact::Mine).count() as u8;
    for number in proven..=proven + position.unknown_around(cell) as u8 {
        if outlook + untried * PROGRESS <= to_beat || untried < NEGLIGIBLE {
            break;
        }
        let mut next = position.clone();
        next.open(cell, number);
        let after = Chances::supposing(&next, budget)?;
        let chance = after.layouts?.share_of(all);
        if chance > 0.0 {
            let is_sure = chance > 1.0 - chances.risks[cell] - NEGLIGIBLE;
            outlook += chance * worth(&next, &after) * if is_sure { NO_NEWS } else { 1.0 };
            untried -= chance;
        }
    }
    Some(outlook)
}

/// How good a position is for the next move.
fn worth(position: &Position, chances: &Chances) -> f64 {
    let (mut least, mut second) = (1.0, 1.0);
    for cell in position.cells(Fact::Unknown) {
        let risk = chances.risks[cell];
        if risk < second && !is_dead(position, cell) {
            (least, second) = (risk.min(least), risk.max(least));
        }
    }
    if least == 1.0 {
        least = chances.least_risk(position);
    }
    // With only mines left, the round is won.
    if least == 0.0 || least == 1.0 {
        return PROGRESS;
    }
    let gap = if second == 1.0 { 0.0 } else { second - least };
    1.0 - least - SECOND_WEIGHT * gap
}
