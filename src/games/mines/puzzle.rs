//! A Minesweeper position from another program, or from paper.

use super::board::Board;
use super::forms::Snapshot;
use super::grid::Cell;
use super::layout::BadLayout;
use super::rules::Mines;
use super::settings::{First, Settings};
use super::solver::consistency::{self, Contradiction};
use super::solver::{Position, Risks};
use crate::puzzle::Puzzle;

impl Puzzle<Mines> {
    /// Reads a position that has this many `mines` in all. The text may give that number itself.
    ///
    /// | Form | Looks like |
    /// |---|---|
    /// | a grid | `0` to `8` for an open cell, and also `.` or `·` for 0. `#`, `H`, `?` or `F` for a covered one. Blanks, commas or semicolons may separate the cells |
    /// | a list | `["01#", "02#"]` |
    /// | a drawing | the board as `quente mines status` prints it, with its numbered rows and columns, and perhaps the text around it |
    /// | `.mine` | `COLSxROWSxMINES`, then rows. Where it says that a mine is, the solver is not told |
    ///
    /// ```
    /// use quente_e_frio::Puzzle;
    /// use quente_e_frio::mines::{Cell, Mines};
    ///
    /// let puzzle = Puzzle::<Mines>::read("#1##", Some(1))?;
    /// assert_eq!(puzzle.hint().map(|hint| hint.open), Some(Cell::new(1, 4)));
    /// assert_eq!(puzzle.risks().rows, [[Some(0.5), None, Some(0.5), Some(0.0)]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is in none of these forms, the board is past a limit, or no layout fits it.
    pub fn read(text: &str, mines: Option<usize>) -> Result<Self, BadPosition> {
        let Snapshot { grid, tiles, mines } = Snapshot::read(text, mines)?;
        let mines = mines.ok_or(BadPosition::NoTotal { rows: grid.rows, cols: grid.cols })?;
        if mines >= grid.area() {
            return Err(BadPosition::WrongTotal(mines));
        }
        let settings = Settings::new(grid.rows, grid.cols, mines).map_err(BadLayout::Settings)?;
        let board = Board::showing(settings, tiles);
        match consistency::check(Position::of(settings, &board)) {
            Err(Contradiction::Number(index)) => Err(BadPosition::WrongNumber(grid.cell(index))),
            Err(Contradiction::Total) => Err(BadPosition::WrongTotal(mines)),
            Ok(()) if board.free_left() == 0 => Err(BadPosition::Cleared),
            Ok(()) => Ok(Self::new(settings, Vec::new(), board)),
        }
    }

    /// Says which cells the game keeps free at the first move. It matters only while no cell is open.
    #[must_use]
    pub fn with_first(mut self, first: First) -> Self {
        self.view.settings = self.view.settings.with_first(first);
        self
    }

    /// Each covered cell's chance of a mine.
    pub fn risks(&self) -> Risks {
        Risks::of(self.view.settings, &self.view.known)
    }
}

/// Why a text is not a Minesweeper position that has a move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPosition {
    /// The text is not a board, for one of the reasons that a layout can have.
    #[error(transparent)]
    Text(#[from] BadLayout),
    /// The board has too many rows or columns.
    #[error("line {line} is past the limit of {} rows and columns", Settings::MAX_SIDE)]
    TooLarge {
        /// The number of the line, from 1.
        line: usize,
    },
    /// Neither the caller nor the text gives the number of mines.
    #[error("the number of mines is not given")]
    NoTotal {
        /// The rows of the board.
        rows: usize,
        /// Its columns.
        cols: usize,
    },
    /// No layout satisfies the number in this cell together with the others.
    #[error("the number at {0} cannot be satisfied")]
    WrongNumber(Cell),
    /// No layout that satisfies the numbers has this many mines.
    #[error("the board cannot have {0} mines")]
    WrongTotal(usize),
    /// Every covered cell is a mine, so the game is won.
    #[error("there is no free cell left to open")]
    Cleared,
}
