//! What a player can do to a cell, and what comes of it.

use std::fmt;

use super::grid::Cell;

/// What a move does to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Uncovers it. A zero opens its neighbours too, flagged ones excepted.
    Open,
    /// Marks it as a mine.
    Flag,
    /// Takes its flag off.
    Unflag,
    /// Opens the other neighbours of a number that has all its flags.
    Chord,
}

/// An action on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What to do.
    pub action: Action,
    /// Where.
    pub cell: Cell,
}

impl Move {
    /// The move that opens `cell`.
    pub fn open(cell: Cell) -> Self {
        Self { action: Action::Open, cell }
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// The mines around the move's cell, if it is now open and free.
    pub adjacent: Option<u8>,
    /// How many free cells the move opened.
    pub opened: u16,
}

/// Why a move or a secret is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadMove {
    /// The cell is off the board.
    OutOfRange(Cell),
    /// The cell is open already.
    AlreadyOpen(Cell),
    /// The cell has a flag, so it can be neither opened nor flagged.
    Flagged(Cell),
    /// The cell has no flag to take off.
    NotFlagged(Cell),
    /// A chord needs an open cell.
    Covered(Cell),
    /// A chord needs as many flags around the cell as its number.
    FlagsDiffer {
        /// Where.
        cell: Cell,
        /// The cell's number.
        adjacent: u8,
        /// The flags around it.
        flags: u8,
    },
    /// The chord has no neighbour left to open.
    NothingToOpen(Cell),
    /// The layout's size or mine count is not that of the settings.
    WrongLayout,
    /// No board that logic alone clears was found for this first cell.
    NoBoard,
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange(cell) => write!(f, "{cell} is off the board"),
            Self::AlreadyOpen(cell) => write!(f, "{cell} is open already"),
            Self::Flagged(cell) => write!(f, "{cell} has a flag"),
            Self::NotFlagged(cell) => write!(f, "{cell} has no flag"),
            Self::Covered(cell) => write!(f, "{cell} is not open"),
            Self::FlagsDiffer { cell, adjacent, flags } => {
                write!(f, "{cell} shows {adjacent}, but its flags are {flags}")
            }
            Self::NothingToOpen(cell) => write!(f, "{cell} has no neighbour left to open"),
            Self::WrongLayout => write!(f, "the layout does not match the settings"),
            Self::NoBoard => write!(f, "no board without guesses was found"),
        }
    }
}

impl std::error::Error for BadMove {}
