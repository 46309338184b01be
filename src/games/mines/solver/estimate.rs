//! Risks for what is too large to count. An estimate proves nothing, so it is
//! never exactly 0 or 1.

use super::frontier::Number;
use super::position::{Fact, Position};
use super::ways::unproven;

const PASSES: usize = 12;
/// No number may move a cell's odds by more than this factor, up or down.
const MOST_SWAY: f64 = 1_000.0;

/// Improves the risks of `cells`, which are all alike so far, by the numbers
/// that touch them.
///
/// This is belief propagation. Each number in turn sways the odds of each of
/// its cells, by how well a mine there fits what is believed of the others.
pub(super) fn refine(risks: &mut [f64], cells: &[usize], numbers: &[&Number]) {
    let density = cells.first().map_or(0.0, |&cell| risks[cell]);
    if density == 0.0 || density == 1.0 {
        return; // The total of mines has proven them all.
    }
    let mut odds = vec![odds_of(density); risks.len()];
    let mut sways = vec![[1.0; 8]; numbers.len()];
    for _ in 0..PASSES {
        for (number, sways) in numbers.iter().zip(&mut sways) {
            sway(number, sways, &mut odds);
        }
        // The total of mines sways every cell alike.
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

/// Replaces the last `sways` of `number` on its cells with new ones.
fn sway(number: &Number, sways: &mut [f64; 8], odds: &mut [f64]) {
    let mut unswayed = [0.0; 8];
    for (place, &cell) in number.among.iter().enumerate() {
        unswayed[place] = odds[cell] / sways[place];
    }
    for (place, &cell) in number.among.iter().enumerate() {
        // `holding[n + 1]` weighs the other cells holding n mines.
        let mut holding = [0.0; 10];
        holding[1] = 1.0;
        for other in (0..number.among.len()).filter(|&other| other != place) {
            for mines in (1..=number.mines).rev() {
                holding[mines + 1] += holding[mines] * unswayed[other];
            }
        }
        let fit = holding[number.mines] / holding[number.mines + 1];
        // Going only halfway keeps the numbers in a loop from swinging each other.
        sways[place] = (sways[place] * fit.clamp(1.0 / MOST_SWAY, MOST_SWAY)).sqrt();
        odds[cell] = unswayed[place] * sways[place];
    }
}

fn odds_of(risk: f64) -> f64 {
    risk / (1.0 - risk)
}

fn risk_of(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

/// The risk of any unknown cell, if the numbers are left aside.
pub(super) fn density(position: &Position) -> f64 {
    unproven(position.mines_left() as f64 / position.unknown_left().max(1) as f64)
}

/// The risk of an unknown cell at a glance: the worst that a number beside it says.
pub(super) fn at_a_glance(position: &Position, cell: usize) -> f64 {
    let says =
        |number| f64::from(position.missing(number)) / f64::from(position.unknown_around(number));
    let worst = position.around(cell, Fact::Open).map(says).reduce(f64::max);
    worst.map_or_else(|| density(position), unproven)
}
