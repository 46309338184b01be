//! What a player can do to a cell, and what the game answers.

use std::fmt;
use std::str::FromStr;

use super::grid::Cell;
use crate::parse::{ParseError, parse_name};

/// What a move does to its cell. As text it is `open`, `flag`, `unflag` or `chord`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Uncovers it. If it shows 0, its neighbours without a flag open too.
    Open,
    /// Marks it as a mine.
    Flag,
    /// Takes its flag off.
    Unflag,
    /// Opens the other neighbours of a number that has all its flags.
    Chord,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Open => "open",
            Self::Flag => "flag",
            Self::Unflag => "unflag",
            Self::Chord => "chord",
        })
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_name(text, &[Self::Open, Self::Flag, Self::Unflag, Self::Chord])
            .ok_or(ParseError::expected("open, flag, unflag or chord"))
    }
}

/// An action on a cell. As text it is `ACTION ROW,COL`, such as `flag 3,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What to do.
    pub action: Action,
    /// The cell to do it to.
    pub cell: Cell,
}

impl Move {
    /// The move that opens `cell`.
    pub fn open(cell: Cell) -> Self {
        Self { action: Action::Open, cell }
    }

    /// The move that puts a flag on `cell`.
    pub fn flag(cell: Cell) -> Self {
        Self { action: Action::Flag, cell }
    }

    /// The move that takes the flag off `cell`.
    pub fn unflag(cell: Cell) -> Self {
        Self { action: Action::Unflag, cell }
    }

    /// The move that opens the unflagged neighbours of `cell`.
    pub fn chord(cell: Cell) -> Self {
        Self { action: Action::Chord, cell }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.action, self.cell))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let words = text.trim().split_once(char::is_whitespace);
        let (action, cell) = words.ok_or(ParseError::expected("ACTION ROW,COL"))?;
        Ok(Self { action: action.parse()?, cell: cell.parse()? })
    }
}

/// The result of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// The mines around the move's cell, if it is now open and free.
    pub adjacent: Option<u8>,
    /// How many free cells the move opened.
    pub opened: u16,
}

/// Why a move or a secret is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMove {
    /// The cell is off the board.
    #[error("{0} is off the board")]
    OutOfRange(Cell),
    /// The cell is open already.
    #[error("{0} is open already")]
    AlreadyOpen(Cell),
    /// The cell has a flag, so it can be neither opened nor flagged.
    #[error("{0} has a flag")]
    Flagged(Cell),
    /// The cell has no flag to take off.
    #[error("{0} has no flag")]
    NotFlagged(Cell),
    /// A chord needs an open cell.
    #[error("{0} is not open")]
    Covered(Cell),
    /// A chord needs as many flags around the cell as its number.
    #[error("{cell} shows {adjacent}, but its flags are {flags}")]
    FlagsDiffer {
        /// The cell of the chord.
        cell: Cell,
        /// The cell's number.
        adjacent: u8,
        /// The flags around it.
        flags: u8,
    },
    /// The chord has no neighbour left to open.
    #[error("{0} has no neighbour left to open")]
    NothingToOpen(Cell),
    /// The layout's size or mine count is not that of the settings.
    #[error("the layout does not match the settings")]
    WrongLayout,
    /// No board that logic alone clears was found for this first cell.
    #[error("no board without guesses was found")]
    NoBoard,
}
