//! The board as the player sees it, and how moves change it.

use super::grid::{Cell, Grid};
use super::layout::Layout;
use super::moves::{Action, BadMove, Move};
use super::settings::Settings;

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
    /// uses a list because recursion would overflow the stack on a large empty board.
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
