//! Judges the moves of a finished round. Proofs carry over from move to move,
//! so layouts are counted only for a move that logic cannot prove safe.

use super::budget::Budget;
use super::counts::unproven;
use super::estimate;
use super::logic::Logic;
use super::position::{Fact, Position};
use super::probability::Probabilities;
use crate::games::mines::{Action, Board, Cell, Move, Settings, Tile};

/// The budget for a whole review, in steps.
const STEPS: usize = 20_000_000;
/// How many final moves are counted even over budget, since they decide the round.
const LAST_MOVES: usize = 3;

/// What a review says about an open or a chord.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Remark {
    /// Where the move was made.
    pub cell: Cell,
    /// What it was.
    pub action: Action,
    /// The chance that it would hit a mine: for a chord, in any cell that it opened.
    pub risk: f64,
    /// The risk of the safest cell at the time.
    pub least_risk: f64,
    /// False if the two are estimates. Even then, 0 and 1 are proven.
    pub exact: bool,
}

/// Follows a round move by move.
pub(crate) struct Reviewer {
    logic: Logic,
    steps_left: usize,
}

impl Reviewer {
    pub(crate) fn new(settings: Settings, board: &Board) -> Self {
        Self { logic: Logic::new(Position::of(settings, board)), steps_left: STEPS }
    }

    /// The remark on a move about to be made on `board`, unless it opens nothing.
    pub(crate) fn remark_on(
        &mut self,
        board: &Board,
        play: Move,
        moves_after: usize,
    ) -> Option<Remark> {
        let Move { action, cell } = play;
        let index = board.grid.index(cell)?;
        let opened = match action {
            Action::Open => vec![index],
            Action::Chord => board.around(index, Tile::Covered).collect(),
            Action::Flag | Action::Unflag => return None,
        };
        self.logic.finish();
        let is_safe = |&cell: &usize| self.logic.position().fact(cell) == Fact::Safe;
        let (risk, least_risk, exact) = if !board.is_laid() || opened.iter().all(is_safe) {
            (0.0, 0.0, true)
        } else if self.steps_left > 0 || moves_after < LAST_MOVES {
            self.count(&opened)
        } else {
            self.estimate(&opened)
        };
        Some(Remark { cell, action, risk, least_risk, exact })
    }

    /// Records the cells that a move at `cell` has opened, by a flood fill from it.
    pub(crate) fn record_opened(&mut self, board: &Board, cell: Cell) {
        let Some(index) = board.grid.index(cell) else { return };
        let mut pending: Vec<_> = board.grid.neighbours(index).chain([index]).collect();
        while let Some(cell) = pending.pop() {
            if let Tile::Open(number) = board.tiles[cell]
                && self.logic.position().fact(cell) != Fact::Open
            {
                self.logic.open(cell, number);
                pending.extend(board.grid.neighbours(cell));
            }
        }
    }

    /// The risk of opening `cells`, the least risk, and whether they are exact.
    fn count(&mut self, cells: &[usize]) -> (f64, f64, bool) {
        let position = self.logic.position();
        let budget = &mut Budget::for_board(position.grid);
        let granted = budget.left();
        let probabilities = Probabilities::of(position, budget);
        let least_risk = probabilities.least_risk(position);
        let mut risk = any_of(cells.iter().map(|&cell| probabilities.risks[cell]));
        let mut exact = probabilities.is_exact() || risk == 0.0;

        // The cells of a chord depend on each other, so they are counted together.
        let doubtful: Vec<_> =
            cells.iter().filter(|&&cell| probabilities.risks[cell] > 0.0).collect();
        if doubtful.len() > 1 && risk < 1.0 {
            match probabilities.joint(
                position,
                doubtful.iter().map(|&&cell| (cell, Fact::Safe)),
                budget,
            ) {
                Some(all_safe) => {
                    risk = if all_safe == 0.0 { 1.0 } else { unproven(1.0 - all_safe) }
                }
                None => exact = false,
            }
        }
        let spent = if probabilities.is_exact() { granted - budget.left() } else { 2 * granted };
        self.steps_left = self.steps_left.saturating_sub(spent);
        self.keep_proofs(&probabilities);
        (risk, least_risk, exact)
    }

    fn keep_proofs(&mut self, probabilities: &Probabilities) {
        for (cell, &risk) in probabilities.risks.iter().enumerate() {
            if self.logic.position().fact(cell) == Fact::Unknown && (risk == 0.0 || risk == 1.0) {
                self.logic.learn(cell, if risk == 0.0 { Fact::Safe } else { Fact::Mine });
            }
        }
    }

    /// Like `count`, but a quick estimate from only the numbers beside the cells.
    fn estimate(&self, cells: &[usize]) -> (f64, f64, bool) {
        let position = self.logic.position();
        let risk = any_of(cells.iter().map(|&cell| {
            position.proven_risk(cell).unwrap_or_else(|| estimate::local_risk(position, cell))
        }));
        let least_risk =
            if position.has_safe() { 0.0 } else { risk.min(estimate::density(position)) };
        (risk, least_risk, false)
    }
}

/// The probability of at least one mine, if these risks are independent.
fn any_of(risks: impl Iterator<Item = f64>) -> f64 {
    risks.fold(0.0, |any, risk| match (any, risk) {
        (1.0, _) | (_, 1.0) => 1.0,
        (0.0, only) | (only, 0.0) => only,
        _ => unproven(any + risk - any * risk),
    })
}
