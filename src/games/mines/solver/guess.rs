//! Chooses a guess by looking one move ahead. The safest cell is often not the
//! best: a slightly riskier one may show a number that spares the next guess.

use super::budget::Budget;
use super::chances::Chances;
use super::fifty_fifty;
use super::position::{Fact, Position};

pub(super) fn knob(_: &str, default: f64) -> f64 {
    default
}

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
    for threat in fifty_fifty::threats(position).take(16) {
        let [one, other] = threat.pair;
        let mines = threat.witnesses.iter().chain([&one]).map(|&cell| (cell, Fact::Mine));
        let Some(lost) = chances.that(position, mines.chain([(other, Fact::Safe)]), budget) else {
            break;
        };
        for &cell in &threat.pair {
            bonus[cell] = f64::max(bonus[cell], 1.0 + knob("FP", 0.9) * lost / (1.0 - lost));
        }
        for &cell in &threat.witnesses {
            bonus[cell] = f64::max(bonus[cell], 1.0 + knob("FW", 0.9) * lost / (1.0 - lost));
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
    cells.extend(outer.into_iter().take(knob("NO", 8.0) as usize));
    cells.sort_by(|&a, &b| promise(b).total_cmp(&promise(a)));
    let bar = cells.first().map_or(0.0, |&cell| promise(cell) * knob("BAR", 0.9));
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
    let top = 1.0 + knob("PR", 0.05) + knob("P2", 0.0);
    let (mut outlook, mut untried) = (0.0, 1.0 - chances.risks[cell]);
    let proven = position.around(cell, Fact::Mine).count() as u8;
    for number in proven..=proven + position.unknown_around(cell) as u8 {
        if outlook + untried * top <= to_beat || untried < 1e-9 {
            break;
        }
        let mut next = position.clone();
        next.open(cell, number);
        let after = Chances::supposing(&next, budget)?;
        let chance = after.layouts?.share_of(all);
        if chance > 0.0 {
            let dead =
                if chance > 1.0 - chances.risks[cell] - 1e-9 { knob("DEAD", 0.8) } else { 1.0 };
            outlook += chance * worth(&next, &after) * dead;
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
        if least == 1.0 {
            least = 0.0
        }
    }
    if second == 1.0 {
        second = least
    }
    if least == 0.0 {
        1.0 + knob("PR", 0.05)
            + if second == 0.0 { knob("P2", 0.0) } else { -knob("P3", 0.0) * second }
    } else {
        1.0 - least - knob("BL", 0.2) * (second - least)
    }
}
