//! The shape of a board: its cells and which of them touch, its size, and how its mines are laid.

use std::fmt;
use std::str::FromStr;

use crate::text::parse::{ParseError, parse_pair};

/// A place on the board. Rows and columns count from 1. As text it is `ROW,COL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: u16,
    /// From the left.
    pub col: u16,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.row, self.col))
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (row, col) = parse_pair(text).ok_or(ParseError::expected("ROW,COL"))?;
        Ok(Self { row, col })
    }
}

/// The size of a board. Inside the crate, cells are numbered from 0 in reading (row-major) order,
/// and that number is called the cell's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Grid {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Grid {
    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The index of `cell`, if it is on the board.
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        let row = usize::from(cell.row).checked_sub(1)?;
        let col = usize::from(cell.col).checked_sub(1)?;
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.cols + 1) as u16, (index % self.cols + 1) as u16)
    }

    /// The cell whose row and column are both `steps`. On a short side, it stops at the middle.
    pub(crate) fn near_corner(self, steps: usize) -> Cell {
        let along = |side: usize| side.div_ceil(2).min(steps) as u16;
        Cell::new(along(self.rows), along(self.cols))
    }

    /// The up to eight cells that touch `index`, in reading order.
    pub(crate) fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        let (row, col) = (index / self.cols, index % self.cols);
        // The solver spends most of its time here, and an array is faster than nested iterators.
        let (mut found, mut count) = ([0; 8], 0);
        for row in row.saturating_sub(1)..(row + 2).min(self.rows) {
            for col in col.saturating_sub(1)..(col + 2).min(self.cols) {
                if row * self.cols + col != index {
                    found[count] = row * self.cols + col;
                    count += 1;
                }
            }
        }
        (0..count).map(move |place| found[place])
    }

    /// The Chebyshev distance: the steps that a chess king takes from one cell to another.
    pub(crate) fn distance(self, from: usize, to: usize) -> usize {
        let rows = (from / self.cols).abs_diff(to / self.cols);
        rows.max((from % self.cols).abs_diff(to % self.cols))
    }
}

/// Which cells are kept free of mines when the first cell is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum First {
    /// Only that cell.
    Safe,
    /// That cell and its neighbours, if the other cells have room for every mine.
    #[default]
    Opening,
}

/// The size of the board, its mines, and how they are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Settings {
    pub(crate) grid: Grid,
    mines: usize,
    first: First,
    no_guess: bool,
}

impl Settings {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 200;
    /// 9×9 with 10 mines.
    pub const BEGINNER: Self = Self::unchecked(9, 9, 10);
    /// 16×16 with 40 mines.
    pub const INTERMEDIATE: Self = Self::unchecked(16, 16, 40);
    /// 16 rows of 30 columns, with 99 mines.
    pub const EXPERT: Self = Self::unchecked(16, 30, 99);

    const fn unchecked(rows: usize, cols: usize, mines: usize) -> Self {
        Self { grid: Grid { rows, cols }, mines, first: First::Opening, no_guess: false }
    }

    /// A board of `rows` by `cols` with `mines` mines.
    ///
    /// # Errors
    /// If a side is past its limit, or there is no mine or no free cell.
    pub fn new(rows: usize, cols: usize, mines: usize) -> Result<Self, BadSettings> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&cols) {
            Err(BadSettings::Size)
        } else if mines == 0 {
            Err(BadSettings::NoMine)
        } else if mines >= rows * cols {
            Err(BadSettings::NoFreeCell { most: rows * cols - 1 })
        } else {
            Ok(Self::unchecked(rows, cols, mines))
        }
    }

    /// Chooses which cells are kept free of mines at the first move.
    #[must_use]
    pub fn with_first(self, first: First) -> Self {
        Self { first, ..self }
    }

    /// With `true`, logic alone clears the board from the first cell opened.
    #[must_use]
    pub fn with_no_guess(self, no_guess: bool) -> Self {
        Self { no_guess, ..self }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.grid.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.grid.cols
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// Which cells are kept free of mines at the first move.
    pub fn first(self) -> First {
        self.first
    }

    /// Whether logic alone clears the board.
    pub fn no_guess(self) -> bool {
        self.no_guess
    }

    /// The cell that contests and puzzles open first. It must never change, because the board that a
    /// seed gives depends on it. So it does not follow the hint, which may improve.
    pub(crate) fn fixed_start(self) -> Cell {
        match self.first {
            First::Safe => Cell::new(1, 1),
            First::Opening => self.grid.near_corner(4),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::BEGINNER
    }
}

/// Why settings are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSettings {
    /// The rows or the columns are not within 1–200.
    #[error("a board has 1 to {} rows and columns", Settings::MAX_SIDE)]
    Size,
    /// There is no mine.
    #[error("a board needs at least one mine")]
    NoMine,
    /// The mines leave no cell free.
    #[error("this board holds at most {most} mines")]
    NoFreeCell {
        /// The most mines that the board can hold.
        most: usize,
    },
    /// There are too many mines for a board that logic alone clears.
    #[error("without guesses, this board holds at most {most} mines")]
    TooDenseForNoGuess {
        /// The most mines for such a board of this size. It is 0 if the board is too small.
        most: usize,
    },
    /// A board two cells wide needs an even number of mines for logic alone to clear it. No
    /// number can tell a mine from a free cell beside it across the board.
    #[error("without guesses, a board two cells wide needs an even number of mines")]
    OddForNoGuess,
}
