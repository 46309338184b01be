//! Cells, and which of them touch.

use std::fmt;
use std::str::FromStr;

use crate::parse::{ParseError, parse_pair};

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

/// The size of a board. Inside the crate, cells are numbered from 0 in reading order, and that
/// number is called the cell's index.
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

    /// The steps that a chess king takes from one cell to another.
    pub(crate) fn distance(self, from: usize, to: usize) -> usize {
        let rows = (from / self.cols).abs_diff(to / self.cols);
        rows.max((from % self.cols).abs_diff(to % self.cols))
    }
}
