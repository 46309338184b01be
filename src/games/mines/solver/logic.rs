//! The board as the solver knows it, and what one number, or two side by side, prove about it.
//!
//! This is how people play, and it settles most positions without counting any layouts.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::games::mines::settings::Grid;
use crate::games::mines::{Board, Settings, Tile};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// Covered, and nothing is proven about it.
    Unknown,
    /// Free, but still covered.
    Safe,
    /// Proven to be a mine.
    Mine,
    /// Open, so that it shows its number.
    Open,
}

/// The fact of each cell, with running counts so that no rule has to scan the board.
#[derive(Clone)]
pub(crate) struct Position {
    pub(super) grid: Grid,
    facts: Vec<Fact>,
    /// For each cell, its number (0 while covered) minus the proven mines around it.
    mines_needed: Vec<i8>,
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
            mines_needed: vec![0; area],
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
            if let Tile::Open(adjacent) = tile {
                position.open(cell, adjacent);
            }
        }
        position
    }

    /// A copy in which every open cell is only `Safe`, so that its number cannot be seen.
    pub(super) fn without_numbers(&self) -> Self {
        let mut hidden = self.clone();
        for cell in self.cells(Fact::Open) {
            (hidden.facts[cell], hidden.mines_needed[cell]) = (Fact::Safe, 0);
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
            self.mines_needed[other] -= i8::from(mine);
        }
    }

    /// Notes that a covered cell is now open, and shows that it has `adjacent` mines around it.
    pub(super) fn open(&mut self, cell: usize, adjacent: u8) {
        if self.facts[cell] == Fact::Unknown {
            self.mark(cell, Fact::Safe);
        }
        self.facts[cell] = Fact::Open;
        self.safe_left -= 1;
        self.mines_needed[cell] += adjacent as i8;
    }

    pub(crate) fn fact(&self, cell: usize) -> Fact {
        self.facts[cell]
    }

    /// The cells that have this `fact`, in reading order.
    pub(crate) fn cells(&self, fact: Fact) -> impl Iterator<Item = usize> {
        (0..self.facts.len()).filter(move |&cell| self.facts[cell] == fact)
    }

    /// The neighbours of `cell` that have this `fact`.
    pub(crate) fn around(&self, cell: usize, fact: Fact) -> impl Iterator<Item = usize> {
        self.grid.neighbours(cell).filter(move |&other| self.facts[other] == fact)
    }

    /// 1 for a proven mine, 0 for a free cell, and `None` for an unknown one.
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

    /// How many mines an open cell still needs around it: its number, minus the proven mines. It is
    /// negative only after a false assumption.
    pub(crate) fn mines_needed(&self, cell: usize) -> i8 {
        self.mines_needed[cell]
    }

    /// How many neighbours of `cell` are unknown.
    pub(crate) fn unknown_around(&self, cell: usize) -> i8 {
        self.unknown_around[cell] as i8
    }

    pub(crate) fn unknown_left(&self) -> usize {
        self.unknown_left
    }

    /// Whether some covered cell is proven safe.
    pub(crate) fn has_safe(&self) -> bool {
        self.safe_left > 0
    }

    /// The mines among the unknown cells.
    pub(crate) fn mines_left(&self) -> usize {
        self.mines_left.max(0) as usize
    }

    /// Whether an open cell has room for the mines that it still needs, and not too many already.
    pub(super) fn can_satisfy(&self, cell: usize) -> bool {
        (0..=self.unknown_around(cell)).contains(&self.mines_needed[cell])
    }

    /// Whether an assumption directly contradicts a number, or the total of mines.
    pub(super) fn is_contradictory(&self) -> bool {
        self.mines_left < 0 || !self.cells(Fact::Open).all(|number| self.can_satisfy(number))
    }
}

/// One use of the solver's only rule, on two numbers. Suppose that `mine_side` needs N more
/// mines than `safe_side`, and has exactly N unknown cells that `safe_side` does not touch. Then
/// those N cells are mines, and the cells that only `safe_side` touches are safe.
///
/// For example, a 2 and a 1 share two unknown cells, and the 2 touches one more. The shared cells
/// hold at most one mine, so that third cell is a mine, and the other cells around the 1 are safe.
///
/// With one side `None`, it is the rule for a single number: its unknown cells are all mines, or
/// all safe.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Deduction {
    pub(super) mine_side: Option<usize>,
    pub(super) safe_side: Option<usize>,
}

/// Constraint propagation: a position, and queues of the numbers to check again.
pub(crate) struct Logic {
    position: Position,
    /// Numbers to try alone. They go first, so that proofs stay simple.
    singles: VecDeque<usize>,
    /// Numbers that proved nothing alone, to try with those nearby.
    pairs: VecDeque<usize>,
    /// For each cell, whether it is in `pairs` already.
    in_pairs: Vec<bool>,
    /// Each cell that a rule proved, oldest first.
    proven: Vec<(usize, Deduction)>,
}

impl Logic {
    pub(crate) fn new(position: Position) -> Self {
        let area = position.grid.area();
        let singles = (0..area).filter(|&cell| position.is_unsolved(cell)).collect();
        let in_pairs = vec![false; area];
        Self { position, singles, pairs: VecDeque::new(), in_pairs, proven: Vec::new() }
    }

    /// Starts from `position`, and proves all that the rule can.
    pub(super) fn applied_to(position: Position) -> Self {
        let mut logic = Self::new(position);
        logic.finish();
        logic
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn proven(&self) -> &[(usize, Deduction)] {
        &self.proven
    }

    /// Records that `cell` is now open, and shows that it has `adjacent` mines around it.
    pub(crate) fn open(&mut self, cell: usize, adjacent: u8) {
        if self.position.fact(cell) == Fact::Unknown {
            self.learn(cell, Fact::Safe);
        }
        self.position.open(cell, adjacent);
        self.singles.push_back(cell);
    }

    /// Records a fact about an unknown cell.
    pub(super) fn learn(&mut self, cell: usize, fact: Fact) {
        self.position.mark(cell, fact);
        self.singles.extend(self.position.around(cell, Fact::Open));
    }

    /// Records that an unknown cell has gained (1) or lost (−1) a mine.
    pub(crate) fn renumber_around(&mut self, cell: usize, change: i8) {
        for other in self.position.grid.neighbours(cell) {
            if self.position.fact(other) == Fact::Open {
                self.position.mines_needed[other] += change;
                self.singles.push_back(other);
            }
        }
    }

    /// Proves all that the rule can.
    pub(crate) fn finish(&mut self) {
        while self.step().is_some() {}
    }

    /// Uses the rule once and returns the cells proven, or `None` if it is stuck.
    pub(crate) fn step(&mut self) -> Option<impl Iterator<Item = usize>> {
        let deduction = self.next_single().or_else(|| self.next_pair())?;
        Some(self.apply(deduction))
    }

    /// Proves all that a chain of single numbers can.
    pub(crate) fn finish_singles(&mut self) {
        while let Some(deduction) = self.next_single() {
            self.apply(deduction).for_each(drop);
        }
    }

    /// Records what a deduction proves, and returns those cells.
    fn apply(&mut self, deduction: Deduction) -> impl Iterator<Item = usize> {
        let before = self.proven.len();
        let Deduction { mine_side, safe_side } = deduction;
        let sides = [(mine_side, safe_side, Fact::Mine), (safe_side, mine_side, Fact::Safe)];
        for (number, partner, fact) in sides {
            for cell in self.unshared(number, partner) {
                if self.position.fact(cell) == Fact::Unknown {
                    self.learn(cell, fact);
                    self.proven.push((cell, deduction));
                }
            }
        }
        self.proven[before..].iter().map(|&(cell, _)| cell)
    }

    /// The indexes in [`proven`](Self::proven) of `cells`, and of the cells that their proofs rely on.
    pub(super) fn dependencies(&self, mut cells: Vec<usize>) -> BTreeSet<usize> {
        let index_of: HashMap<usize, usize> =
            self.proven.iter().map(|&(cell, _)| cell).zip(0..).collect();
        let mut needed = BTreeSet::new();
        while let Some(cell) = cells.pop() {
            let Some(&index) = index_of.get(&cell).filter(|&&index| needed.insert(index)) else {
                continue;
            };
            let (_, Deduction { mine_side, safe_side }) = self.proven[index];
            // The mine side relies on its cells proven safe, and the safe side on its mines.
            let sides = [(mine_side, safe_side, Fact::Safe), (safe_side, mine_side, Fact::Mine)];
            for (number, partner, fact) in sides {
                let unshared = self.unshared(number, partner);
                cells.extend(unshared.filter(|&cell| self.position.fact(cell) == fact));
            }
        }
        needed
    }

    /// The cells that touch `number` but not `partner`.
    fn unshared(
        &self,
        number: Option<usize>,
        partner: Option<usize>,
    ) -> impl Iterator<Item = usize> + use<> {
        let grid = self.position.grid;
        let around = number.into_iter().flat_map(move |number| grid.neighbours(number));
        around.filter(move |&cell| partner.is_none_or(|partner| grid.distance(cell, partner) > 1))
    }

    /// The next deduction from one number. A number that proves nothing moves to `pairs`.
    fn next_single(&mut self) -> Option<Deduction> {
        while let Some(number) = self.singles.pop_front() {
            let mines_needed = self.position.mines_needed(number);
            if !self.position.is_unsolved(number) {
                continue;
            } else if mines_needed == 0 {
                return Some(Deduction { mine_side: None, safe_side: Some(number) });
            } else if mines_needed == self.position.unknown_around(number) {
                return Some(Deduction { mine_side: Some(number), safe_side: None });
            } else if !self.in_pairs[number] {
                self.in_pairs[number] = true;
                self.pairs.push_back(number);
            }
        }
        None
    }

    /// The next deduction from two numbers.
    fn next_pair(&mut self) -> Option<Deduction> {
        // A number stays at the front until it proves nothing more.
        while let Some(&number) = self.pairs.front() {
            if let Some(deduction) = self.pair_with(number) {
                return Some(deduction);
            }
            self.in_pairs[number] = false;
            self.pairs.pop_front();
        }
        None
    }

    /// A deduction from `number` and any number that shares an unknown cell with it.
    fn pair_with(&self, number: usize) -> Option<Deduction> {
        let position = &self.position;
        if !position.is_unsolved(number) {
            return None;
        }
        // A partner is listed once for each unknown cell that it shares.
        let mut partners = Vec::with_capacity(32);
        for cell in position.around(number, Fact::Unknown) {
            partners.extend(position.around(cell, Fact::Open).filter(|&other| other != number));
        }
        partners.sort_unstable();
        partners.chunk_by(usize::eq).find_map(|listed| {
            let unshared = |number| position.unknown_around(number) - listed.len() as i8;
            let proves = |&(mine_side, safe_side): &(usize, usize)| {
                position.mines_needed(mine_side) - position.mines_needed(safe_side)
                    == unshared(mine_side)
                    && unshared(mine_side) + unshared(safe_side) > 0
            };
            let (mine_side, safe_side) =
                [(number, listed[0]), (listed[0], number)].into_iter().find(proves)?;
            Some(Deduction { mine_side: Some(mine_side), safe_side: Some(safe_side) })
        })
    }
}
