//! The board as the solver knows it: the numbers, and the covered cells proven safe or mined.

use crate::games::mines::grid::Grid;
use crate::games::mines::{Board, Settings, Tile};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Unknown,
    /// Free, but still covered.
    Safe,
    Mine,
    Open,
}

/// The fact of each cell, with running counts so that no rule has to scan the board.
#[derive(Clone)]
pub(crate) struct Position {
    pub(super) grid: Grid,
    facts: Vec<Fact>,
    /// For each cell, its number (0 while covered) minus the proven mines around it.
    missing: Vec<i8>,
    unknown_around: Vec<u8>,
    unknown_left: usize,
    safe_left: usize,
    mines_left: isize,
}

impl Position {
    /// A board of which nothing is known.
    pub(crate) fn covered(settings: Settings) -> Self {
        let (grid, area) = (settings.grid, settings.grid.area());
        Self {
            grid,
            facts: vec![Fact::Unknown; area],
            missing: vec![0; area],
            unknown_around: (0..area).map(|cell| grid.neighbours(cell).count() as u8).collect(),
            unknown_left: area,
            safe_left: 0,
            mines_left: settings.mines() as isize,
        }
    }

    /// What the board shows, with nothing proven yet.
    pub(crate) fn of(settings: Settings, board: &Board) -> Self {
        let mut position = Self::covered(settings);
        for (cell, &tile) in board.tiles.iter().enumerate() {
            if let Tile::Open(number) = tile {
                position.open(cell, number);
            }
        }
        position
    }

    /// This position with every open cell free, but not showing its number.
    pub(super) fn without_numbers(&self) -> Self {
        let mut hidden = self.clone();
        for cell in self.cells(Fact::Open) {
            (hidden.facts[cell], hidden.missing[cell]) = (Fact::Safe, 0);
            hidden.safe_left += 1;
        }
        hidden
    }

    /// Notes that an unknown cell is `Safe` or a `Mine`.
    pub(super) fn mark(&mut self, cell: usize, fact: Fact) {
        let mine = fact == Fact::Mine;
        self.facts[cell] = fact;
        self.unknown_left -= 1;
        self.safe_left += usize::from(!mine);
        self.mines_left -= isize::from(mine);
        for other in self.grid.neighbours(cell) {
            self.unknown_around[other] -= 1;
            self.missing[other] -= i8::from(mine);
        }
    }

    /// Notes that a covered cell is now open, and shows `number`.
    pub(super) fn open(&mut self, cell: usize, number: u8) {
        if self.facts[cell] == Fact::Unknown {
            self.mark(cell, Fact::Safe);
        }
        self.facts[cell] = Fact::Open;
        self.safe_left -= 1;
        self.missing[cell] += number as i8;
    }

    /// Changes the number of an open cell, as a mine moves in or out beside it.
    pub(super) fn renumber(&mut self, cell: usize, change: i8) {
        self.missing[cell] += change;
    }

    pub(crate) fn fact(&self, cell: usize) -> Fact {
        self.facts[cell]
    }

    /// The cells of which `fact` holds, in reading order.
    pub(crate) fn cells(&self, fact: Fact) -> impl Iterator<Item = usize> {
        (0..self.facts.len()).filter(move |&cell| self.facts[cell] == fact)
    }

    /// The neighbours of `cell` of which `fact` holds.
    pub(crate) fn around(&self, cell: usize, fact: Fact) -> impl Iterator<Item = usize> {
        self.grid.neighbours(cell).filter(move |&other| self.facts[other] == fact)
    }

    /// The risk of a cell, 0 or 1, unless it is unknown.
    pub(super) fn proven_risk(&self, cell: usize) -> Option<f64> {
        (self.facts[cell] != Fact::Unknown).then(|| f64::from(self.facts[cell] == Fact::Mine))
    }

    /// Whether `cell` touches no open cell.
    pub(super) fn is_outer(&self, cell: usize) -> bool {
        self.around(cell, Fact::Open).next().is_none()
    }

    /// Whether `cell` is *dead*: it can show only one number, so it tells nothing. This finds
    /// the easy cases: it has no unknown neighbours, or the same ones as a number beside it.
    pub(super) fn is_dead(&self, cell: usize) -> bool {
        let unknown = self.unknown_around(cell);
        let has_same_cells = |number| {
            let mut around = self.around(cell, Fact::Unknown);
            self.unknown_around(number) == unknown + 1
                && around.all(|other| self.grid.distance(other, number) == 1)
        };
        unknown == 0 || self.around(cell, Fact::Open).any(has_same_cells)
    }

    /// Whether `cell` is a number that touches unknown cells.
    pub(crate) fn is_unsolved(&self, cell: usize) -> bool {
        self.facts[cell] == Fact::Open && self.unknown_around[cell] > 0
    }

    /// The mines still to find around an open cell. Only a false assumption makes it negative.
    pub(crate) fn missing(&self, number: usize) -> i8 {
        self.missing[number]
    }

    pub(crate) fn unknown_around(&self, cell: usize) -> i8 {
        self.unknown_around[cell] as i8
    }

    pub(crate) fn unknown_left(&self) -> usize {
        self.unknown_left
    }

    /// Whether some covered cell is proven safe.
    pub(super) fn has_safe(&self) -> bool {
        self.safe_left > 0
    }

    /// The mines among the unknown cells.
    pub(crate) fn mines_left(&self) -> usize {
        self.mines_left.max(0) as usize
    }

    /// Whether an open cell has room for the mines that it still needs, and not too many already.
    pub(super) fn can_satisfy(&self, number: usize) -> bool {
        (0..=self.unknown_around(number)).contains(&self.missing[number])
    }

    /// Whether an assumption directly contradicts a number, or the total of mines.
    pub(super) fn is_contradictory(&self) -> bool {
        self.mines_left < 0 || !self.cells(Fact::Open).all(|number| self.can_satisfy(number))
    }
}
