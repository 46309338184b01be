//! The map of risks that a player can ask for.

use super::budget::Budget;
use super::chances::Chances;
use super::logic::Logic;
use super::position::{Fact, Position};
use crate::mines::board::Board;
use crate::mines::settings::Settings;

/// Each covered cell's chance of a mine, flagged or not.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Risks {
    /// By row and then column, with `None` for an open cell. A risk is exactly
    /// 0 or 1 only with proof. Before the mines are laid, all are 0.
    pub rows: Vec<Vec<Option<f64>>>,
    /// False if there were too many layouts to count, so that the risks
    /// between 0 and 1 are estimates.
    pub exact: bool,
}

impl Risks {
    pub(crate) fn of(settings: Settings, board: &Board) -> Self {
        let grid = settings.grid;
        if !board.is_laid() {
            return Self { rows: vec![vec![Some(0.0); grid.cols]; grid.rows], exact: true };
        }
        let logic = Logic::applied_to(Position::of(settings, board));
        let chances = Chances::of(logic.position(), &mut Budget::for_board(grid));
        let risk = |cell| (logic.position().fact(cell) != Fact::Open).then(|| chances.risks[cell]);
        let row = |row| (row * grid.cols..(row + 1) * grid.cols).map(risk).collect();
        Self { rows: (0..grid.rows).map(row).collect(), exact: chances.is_exact() }
    }
}
