//! The moves, the board as the player sees it, and how a move changes the board.

use std::fmt;
use std::str::FromStr;

use super::layout::Layout;
use super::settings::{Cell, Grid, Settings};
use crate::text::parse::{ParseError, parse_name};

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

/// What the player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Not opened yet.
    Covered,
    /// Covered, and marked by the player.
    Flag,
    /// Open, with this many mines around it.
    Open(u8),
    /// The mine that ended the round.
    Hit,
}

/// The board as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<Tile>,
    pub(super) laid: bool,
    free_left: usize,
    mines_left: i32,
    hit: Option<Cell>,
}

impl Board {
    pub(super) fn covered(settings: Settings, laid: bool) -> Self {
        let grid = settings.grid;
        Self {
            grid,
            tiles: vec![Tile::Covered; grid.area()],
            laid,
            free_left: grid.area() - settings.mines(),
            mines_left: settings.mines() as i32,
            hit: None,
        }
    }

    /// A board that shows these tiles. Its mines count as laid once a cell is open.
    pub(super) fn showing(settings: Settings, tiles: Vec<Tile>) -> Self {
        let open = tiles.iter().filter(|tile| matches!(tile, Tile::Open(_))).count();
        let flags = tiles.iter().filter(|&&tile| tile == Tile::Flag).count();
        let mut board = Self { tiles, ..Self::covered(settings, open > 0) };
        board.free_left = board.free_left.saturating_sub(open);
        board.mines_left -= flags as i32;
        board
    }

    /// What `cell` shows, if it is on the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.grid.index(cell).map(|index| self.tiles[index])
    }

    /// Every cell of the board, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.grid.area()).map(|index| self.grid.cell(index))
    }

    /// The cells that touch `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let index = self.grid.index(cell).into_iter();
        let around = index.flat_map(|index| self.grid.neighbours(index));
        around.map(|index| self.grid.cell(index))
    }

    /// Whether the mines are laid. Until then, any cell is safe to open.
    pub fn is_laid(&self) -> bool {
        self.laid
    }

    /// The free cells still to open.
    pub fn free_left(&self) -> usize {
        self.free_left
    }

    /// The number of mines minus the number of flags. Too many flags make it negative.
    pub fn mines_left(&self) -> i32 {
        self.mines_left
    }

    /// The mine that ended the round, if one did.
    pub fn hit(&self) -> Option<Cell> {
        self.hit
    }

    /// Says whether a move is legal.
    ///
    /// # Errors
    /// If the move is off the board, would change nothing or would open a flag.
    pub fn check(&self, Move { action, cell }: Move) -> Result<(), BadMove> {
        let index = self.grid.index(cell).ok_or(BadMove::OutOfRange(cell))?;
        match (action, self.tiles[index]) {
            (Action::Open | Action::Flag, Tile::Covered) | (Action::Unflag, Tile::Flag) => Ok(()),
            (Action::Open | Action::Flag, Tile::Flag) => Err(BadMove::Flagged(cell)),
            (Action::Open | Action::Flag, _) => Err(BadMove::AlreadyOpen(cell)),
            (Action::Unflag, _) => Err(BadMove::NotFlagged(cell)),
            (Action::Chord, Tile::Open(adjacent)) => {
                let flags = self.around(index, Tile::Flag).count() as u8;
                if flags != adjacent {
                    Err(BadMove::FlagsDiffer { cell, adjacent, flags })
                } else if self.around(index, Tile::Covered).next().is_none() {
                    Err(BadMove::NothingToOpen(cell))
                } else {
                    Ok(())
                }
            }
            (Action::Chord, _) => Err(BadMove::Covered(cell)),
        }
    }

    /// The neighbours of `index` that show `tile`.
    pub(super) fn around(&self, index: usize, tile: Tile) -> impl Iterator<Item = usize> {
        self.grid.neighbours(index).filter(move |&other| self.tiles[other] == tile)
    }

    pub(super) fn set_flag(&mut self, index: usize, flag: bool) {
        self.tiles[index] = if flag { Tile::Flag } else { Tile::Covered };
        self.mines_left += if flag { -1 } else { 1 };
    }

    /// Opens the `pending` cells, and the neighbours of each one that shows 0: a flood fill. It
    /// keeps its own stack, because recursion would overflow on a large empty board.
    pub(super) fn open(&mut self, layout: &Layout, mut pending: Vec<usize>) {
        self.laid = true;
        while let Some(index) = pending.pop() {
            if self.tiles[index] != Tile::Covered {
                continue;
            }
            if !layout.is_mine(index) {
                let adjacent = layout.adjacent(index);
                self.tiles[index] = Tile::Open(adjacent);
                self.free_left -= 1;
                if adjacent == 0 {
                    pending.extend(self.around(index, Tile::Covered));
                }
            } else if self.hit.is_none() {
                self.tiles[index] = Tile::Hit;
                self.hit = Some(self.grid.cell(index));
            }
        }
    }
}

impl Layout {
    /// The board's *3BV*: the fewest clicks that clear it without chords. Each region of zeros
    /// takes one click, and so does each free cell that touches no zero.
    ///
    /// ```
    /// use quente_e_frio::mines::Layout;
    ///
    /// assert_eq!("..*.*".parse::<Layout>()?.three_bv(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn three_bv(&self) -> usize {
        let mut board = Board::covered(self.settings(), true);
        let free = (0..board.grid.area()).filter(|&index| !self.is_mine(index));
        let mut regions = 0;
        for zero in free.filter(|&index| self.adjacent(index) == 0) {
            if board.tiles[zero] == Tile::Covered {
                board.open(self, vec![zero]);
                regions += 1;
            }
        }
        regions + board.free_left()
    }
}
