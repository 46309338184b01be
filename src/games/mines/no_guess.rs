//! Generates boards that logic alone can clear.
//!
//! Few random boards are like that, and almost no dense ones. So the generator plays a
//! random board, moves mines wherever it is stuck, and goes on. It accepts a board only
//! after clearing it again from the start, with no mine moved.

use super::layout::{Layout, cells_for_mines};
use super::settings::{BadSettings, First, Settings};
use super::solver::{Fact, Logic, Position};
use crate::rng::SeededRng;

/// The generator gives up after playing about this many cells, over all its trials.
const MAX_CELLS_PLAYED: usize = 4_000_000;
/// How many stuck numbers are compared, to pick the one that needs the fewest swaps.
const NUMBERS_COMPARED: usize = 4;
/// How many random cells are tried, to find one to swap with.
const PARTNERS_DRAWN: usize = 64;

impl Settings {
    /// Says at once whether boards can be dealt with these settings, from any first cell.
    ///
    /// # Errors
    /// If they ask for no guesses with more mines than the generator can place, or with an odd
    /// number of mines on a board two cells wide.
    pub fn can_deal(self) -> Result<(), BadSettings> {
        let most = most_mines(self);
        if !self.no_guess() {
            Ok(())
        } else if self.mines() > most {
            Err(BadSettings::TooDenseForNoGuess { most })
        } else if needs_pairs(self) && self.mines() % 2 == 1 {
            Err(BadSettings::OddForNoGuess)
        } else {
            Ok(())
        }
    }
}

/// The most mines allowed on a no-guess board.
///
/// The generator fails when a wall of mines encloses some free cells. A large board has more room
/// for such walls, and on a thin board a few mines make one. So those two get a lower density.
fn most_mines(settings: Settings) -> usize {
    let (rows, cols) = (settings.rows(), settings.cols());
    let beyond_opening = rows * cols - rows.min(3) * cols.min(3);
    let percent = |share: usize| beyond_opening * share / 100;
    let is_thin = rows.max(cols) > 5 * rows.min(cols);
    let most = if is_thin { percent(20) } else { percent(40).min(300).max(percent(30)) };
    if needs_pairs(settings) { most / 2 * 2 } else { most }
}

/// Whether the board is two cells wide, so that logic finds only mines that lie in pairs across it.
fn needs_pairs(settings: Settings) -> bool {
    settings.rows().min(settings.cols()) == 2
}

/// A layout that logic clears from `first`, or `None` if the generator gives up.
pub(super) fn generate(settings: Settings, first: usize, rng: &mut SeededRng) -> Option<Layout> {
    settings.can_deal().ok()?;
    // Logic needs a zero to start from, even if the settings promise only a safe cell.
    let allowed = cells_for_mines(settings.with_first(First::Opening), first);
    let mut layout = Layout::of(settings, rng.sample(allowed.clone(), settings.mines()));
    for _ in 0..MAX_CELLS_PLAYED / (settings.grid.area() + 100) {
        let mut trial = Trial::new(layout, first);
        if trial.open_safe_cells() {
            return Some(trial.layout);
        }
        layout = MineMover::new(trial, rng).run(&allowed);
    }
    let mut trial = Trial::new(packed_at_the_ends(settings, first, allowed), first);
    trial.open_safe_cells().then_some(trial.layout)
}

/// The layout with every mine as far along the board from `first` as it can be. A board one or
/// two cells wide has so few layouts without a guess that the search can miss them all.
fn packed_at_the_ends(settings: Settings, first: usize, mut allowed: Vec<usize>) -> Layout {
    let along = |index| {
        let cell = settings.grid.cell(index);
        if settings.rows() > settings.cols() { cell.row } else { cell.col }
    };
    allowed.sort_by_key(|&index| (along(index).abs_diff(along(first)), along(index)));
    Layout::of(settings, allowed.into_iter().rev().take(settings.mines()))
}

/// A layout being played with the same [`Logic`] as hints use. Opening more cells
/// never loses a proof, so hints can clear every board that a trial clears.
struct Trial {
    layout: Layout,
    logic: Logic,
    /// The cells opened since the mine mover last emptied this list.
    opened: Vec<usize>,
}

impl Trial {
    fn new(layout: Layout, first: usize) -> Self {
        let mut logic = Logic::new(Position::covered(layout.settings()));
        logic.open(first, layout.adjacent(first));
        Self { layout, logic, opened: vec![first] }
    }

    fn position(&self) -> &Position {
        self.logic.position()
    }

    /// Opens every cell that logic can prove safe, and says whether that clears the board.
    fn open_safe_cells(&mut self) -> bool {
        while let Some(proven) = self.logic.step().map(Vec::from_iter) {
            for cell in proven {
                if self.position().fact(cell) == Fact::Safe {
                    self.logic.open(cell, self.layout.adjacent(cell));
                    self.opened.push(cell);
                }
            }
        }
        // The total of mines proves the remaining cells, if they are all free or all mines.
        let mines = self.position().mines_left();
        mines == 0 || mines == self.position().unknown_left()
    }

    /// Moves a mine between two unknown cells. Every proof so far is still valid: an unknown cell
    /// that a proof touches is shared by its two numbers, so both change by the same amount.
    fn swap(&mut self, one: usize, other: usize) {
        self.layout.swap(one, other);
        for cell in [one, other] {
            self.logic.renumber_around(cell, if self.layout.is_mine(cell) { 1 } else { -1 });
        }
    }
}

/// A stuck trial, and the cells that its mines can move between.
struct MineMover<'a> {
    trial: Trial,
    rng: &'a mut SeededRng,
    /// The open cells to draw a stuck number from. A solved one is dropped when it is drawn.
    numbers: Vec<usize>,
    /// The unknown cells to draw from for a swap. A proven one is dropped when it is drawn.
    unknown: Vec<usize>,
}

impl<'a> MineMover<'a> {
    fn new(trial: Trial, rng: &'a mut SeededRng) -> Self {
        let unknown = trial.position().cells(Fact::Unknown).collect();
        Self { trial, rng, numbers: Vec::new(), unknown }
    }

    /// Moves mines and continues to play, until the board is cleared or no swap helps. Returns the
    /// layout for the next trial.
    fn run(mut self, allowed: &[usize]) -> Layout {
        while self.make_a_number_solvable().is_some() {
            if self.trial.open_safe_cells() {
                return self.trial.layout;
            }
        }
        self.break_dead_end(allowed)
    }

    /// Makes the unknown cells of a stuck number all mines or all free, by
    /// swapping with unknown cells elsewhere.
    fn make_a_number_solvable(&mut self) -> Option<()> {
        let (number, fill) = self.choose_number()?;
        let cells: Vec<_> = self.trial.position().around(number, Fact::Unknown).collect();
        for &cell in &cells {
            if self.trial.layout.is_mine(cell) != fill {
                let partner = self.partner(fill, &cells)?;
                self.trial.swap(cell, partner);
            }
        }
        Some(())
    }

    /// A stuck number, and whether to fill it with mines or to empty it.
    fn choose_number(&mut self) -> Option<(usize, bool)> {
        self.numbers.append(&mut self.trial.opened);
        let (position, settings) = (self.trial.position(), self.trial.layout.settings());
        // Always emptying would push all the mines to the far end of the board,
        // so fill whenever the unknown cells are denser than the whole board.
        let fill = position.mines_left() * settings.grid.area()
            > settings.mines() * position.unknown_left();
        let swaps_needed = |&number: &usize| match fill {
            true => position.unknown_around(number) - position.mines_needed(number),
            false => position.mines_needed(number),
        };
        let stuck = |_| draw(&mut self.numbers, self.rng, |cell| position.is_unsolved(cell));
        Some(((0..NUMBERS_COMPARED).filter_map(stuck).min_by_key(swaps_needed)?, fill))
    }

    /// A random unknown cell that is not in `except`. It has a mine if `mine` is true, and none if not.
    fn partner(&mut self, mine: bool, except: &[usize]) -> Option<usize> {
        let (position, layout) = (self.trial.position(), &self.trial.layout);
        let is_unknown = |cell| position.fact(cell) == Fact::Unknown;
        let mut drawn =
            (0..PARTNERS_DRAWN).filter_map(|_| draw(&mut self.unknown, self.rng, is_unknown));
        drawn.find(|&cell| layout.is_mine(cell) == mine && !except.contains(&cell))
    }

    /// The last resort, when the unknown cells are walled in or no swap is left. Moves a mine
    /// from among or beside them to a random free cell, which may undo earlier proofs.
    fn break_dead_end(self, allowed: &[usize]) -> Layout {
        let (position, layout) = (self.trial.position(), &self.trial.layout);
        let walls =
            position.cells(Fact::Unknown).flat_map(|cell| position.around(cell, Fact::Mine));
        let inside = position.cells(Fact::Unknown).filter(|&cell| layout.is_mine(cell));
        let from = self.rng.sample(walls.chain(inside).collect(), 1);
        let free = allowed.iter().copied().filter(|&cell| !layout.is_mine(cell));
        let to = self.rng.sample(free.collect(), 1);
        let mut layout = self.trial.layout;
        if let (Some(&from), Some(&to)) = (from.first(), to.first()) {
            layout.swap(from, to);
        }
        layout
    }
}

/// A random one of the `cells` that `is_valid`. Invalid ones are removed as they are drawn.
fn draw(
    cells: &mut Vec<usize>,
    rng: &mut SeededRng,
    is_valid: impl Fn(usize) -> bool,
) -> Option<usize> {
    while !cells.is_empty() {
        let place = rng.below(cells.len());
        if is_valid(cells[place]) {
            return Some(cells[place]);
        }
        cells.swap_remove(place);
    }
    None
}
