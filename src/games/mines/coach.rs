//! Connects the solver to a round, and to a puzzle: a position from another program, or from paper.
//! The solver is given only what the player can see.

use super::board::{Board, Move};
use super::forms::{BadPosition, Snapshot};
use super::layout::BadLayout;
use super::rules::Mines;
use super::settings::{First, Settings};
use super::solver::consistency::{self, Contradiction};
use super::solver::{Hint, Position, Remark, Reviewer, Risks};
use crate::position::Puzzle;
use crate::round::Round;
use crate::rules::{Coach, Replay};

impl Coach for Mines {
    type Hint = Hint;
    type Remark = Remark;

    fn hint(settings: &Settings, board: &Board) -> Option<Hint> {
        Hint::of(*settings, board)
    }

    fn review(settings: &Settings, mut replay: Replay<'_, Self>) -> Vec<Remark> {
        let mut reviewer = Reviewer::new(*settings, replay.known());
        let mut remarks = Vec::new();
        while let [turn, later @ ..] = replay.remaining() {
            remarks.extend(reviewer.remark_on(replay.known(), turn.play, later.len()));
            replay.advance();
            reviewer.record_opened(replay.known(), turn.play.cell);
        }
        remarks
    }
}

impl Remark {
    /// The remark on one move that is about to be made, unless it opens nothing.
    pub(crate) fn on(settings: Settings, board: &Board, play: Move) -> Option<Self> {
        Reviewer::new(settings, board).remark_on(board, play, 0)
    }
}

impl Round<Mines> {
    /// Each covered cell's chance of a mine, unless the round is over. Like a
    /// hint, it makes the round practice.
    ///
    /// ```
    /// use quente_e_frio::Round;
    /// use quente_e_frio::mines::{Cell, Layout, Mines, Move};
    ///
    /// let layout: Layout = "*...".parse()?;
    /// let mut round = Round::<Mines>::new(layout.settings(), layout.into())?;
    /// round.play(Move::open(Cell::new(1, 2)))?;
    ///
    /// let risks = round.risks().ok_or("the round is over")?;
    /// assert_eq!(risks.rows, [[Some(0.5), None, Some(0.5), Some(0.0)]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn risks(&mut self) -> Option<Risks> {
        if self.view().status().is_over() {
            return None;
        }
        self.mark_helped();
        Some(Risks::of(*self.view().settings(), self.view().known()))
    }
}

impl Puzzle<Mines> {
    /// Reads a position that has this many `mines` in all. The text may give that number itself.
    ///
    /// | Form | Looks like |
    /// |---|---|
    /// | a grid | `0` to `8` for an open cell, and also `.` or `·` for 0. `#`, `H`, `?`, `x`, `X`, `M`, `*` or `F` for a covered one. Blanks, tabs, commas or semicolons may separate the cells |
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
        Self::read_with_covered(text, mines, "")
    }

    /// Like [`read`](Self::read), but each symbol in `covered` is a covered cell, whatever it usually means.
    ///
    /// # Errors
    /// The same as those of [`read`](Self::read).
    pub fn read_with_covered(
        text: &str,
        mines: Option<usize>,
        covered: &str,
    ) -> Result<Self, BadPosition> {
        let Snapshot { grid, tiles, mines } = Snapshot::read(text, mines, covered)?;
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
