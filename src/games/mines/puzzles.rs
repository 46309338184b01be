//! Makes puzzles: boards with a safe cell that no chain of single numbers proves.
//!
//! It plays a random board as a beginner would, by one number at a time, until it is stuck. If two
//! numbers together then prove a safe cell, that position is a puzzle.

use super::board::{Move, Tile};
use super::rules::Mines;
use super::settings::Settings;
use super::solver::{Fact, Hint, Logic, Position};
use crate::rng::{Seed, SeededRng};
use crate::round::Round;
use crate::rules::Status;

/// The most cells that a puzzle may have. Nobody would search a larger board for one cell.
pub(crate) const MAX_PUZZLE_CELLS: usize = 1_000;
/// The search gives up after playing about this many cells, over all its boards.
const MAX_CELLS_PLAYED: usize = 100_000;
/// A puzzle should have a proof of at most this many steps, so that a person can hold it in mind.
const MAX_STEPS: usize = 3;
/// How many puzzles are made, at most, to find one with such a proof.
const MAX_TRIES: usize = 10;

/// A round that stands at a puzzle, or `None` if no board with these settings was found to have one.
pub(crate) fn puzzle(settings: Settings, seed: Seed) -> Option<Round<Mines>> {
    let mut rng = SeededRng::new(seed);
    let seeds = std::iter::repeat_with(|| Seed::from(rng.below(u32::MAX as usize) as u32));
    let boards = seeds.take(MAX_CELLS_PLAYED / (settings.grid.area() + 100));
    let mut fallback = None;
    for round in boards.filter_map(|seed| play_until_stuck(settings, seed)).take(MAX_TRIES) {
        let hint = Hint::of(settings, round.view().known())?;
        if hint.steps.len() <= MAX_STEPS {
            return Some(round);
        }
        fallback.get_or_insert(round);
    }
    fallback
}

/// Opens every cell that single numbers prove safe. Returns the round if a puzzle is left.
fn play_until_stuck(settings: Settings, seed: Seed) -> Option<Round<Mines>> {
    let mut round = Round::<Mines>::drawn(settings, seed);
    round.play(Move::open(settings.fixed_start())).ok()?;
    while round.view().status() == Status::Playing {
        let mut logic = Logic::new(Position::of(settings, round.view().known()));
        logic.finish_singles();
        if !logic.position().has_safe() {
            logic.finish();
            return logic.position().has_safe().then_some(round);
        }
        for cell in logic.position().cells(Fact::Safe).map(|index| settings.grid.cell(index)) {
            // An earlier cell may have shown 0, and opened this one.
            if round.view().known().tile(cell) == Some(Tile::Covered) {
                round.play(Move::open(cell)).ok()?;
            }
        }
    }
    None
}
