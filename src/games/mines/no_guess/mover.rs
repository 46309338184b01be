//! Moves mines so that a stuck trial can go on.

use super::trial::Trial;
use crate::games::mines::Layout;
use crate::games::mines::solver::Fact;
use crate::rng::SeededRng;

/// How many stuck numbers are compared, to pick the one that needs the fewest swaps.
const NUMBERS_COMPARED: usize = 4;
/// How many random cells are tried, to find one to swap with.
const PARTNERS_DRAWN: usize = 64;

/// A stuck trial, and the cells that its mines can move between.
pub(super) struct MineMover<'a> {
    trial: Trial,
    rng: &'a mut SeededRng,
    /// Open cells and unknown cells to draw from. Outdated entries are dropped when drawn.
    numbers: Vec<usize>,
    unknown: Vec<usize>,
}

impl<'a> MineMover<'a> {
    pub(super) fn new(trial: Trial, rng: &'a mut SeededRng) -> Self {
        let unknown = trial.position().cells(Fact::Unknown).collect();
        Self { trial, rng, numbers: Vec::new(), unknown }
    }

    /// Moves mines and plays on to the end. Returns the layout for the next trial.
    pub(super) fn run(mut self, allowed: &[usize]) -> Layout {
        while self.make_a_number_solvable().is_some() {
            if self.trial.play_on() {
                return self.trial.into_layout();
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
            if self.trial.layout().is_mine(cell) != fill {
                let partner = self.partner(fill, &cells)?;
                self.trial.swap(cell, partner);
            }
        }
        Some(())
    }

    /// A stuck number, and whether to fill it with mines or to empty it.
    fn choose_number(&mut self) -> Option<(usize, bool)> {
        self.numbers.append(&mut self.trial.opened);
        let (position, settings) = (self.trial.position(), self.trial.layout().settings());
        // Always emptying would push all the mines to the far end of the board,
        // so fill whenever the unknown cells are denser than the whole board.
        let fill = position.mines_left() * settings.grid.area()
            > settings.mines() * position.unknown_left();
        let moved = |&number: &usize| match fill {
            true => position.unknown_around(number) - position.missing(number),
            false => position.missing(number),
        };
        let stuck = |_| draw(&mut self.numbers, self.rng, |cell| position.is_unsolved(cell));
        Some(((0..NUMBERS_COMPARED).filter_map(stuck).min_by_key(moved)?, fill))
    }

    /// An unknown cell outside `except`, with a mine or without as `mine` says.
    fn partner(&mut self, mine: bool, except: &[usize]) -> Option<usize> {
        let (position, layout) = (self.trial.position(), self.trial.layout());
        let is_unknown = |cell| position.fact(cell) == Fact::Unknown;
        let mut drawn =
            (0..PARTNERS_DRAWN).filter_map(|_| draw(&mut self.unknown, self.rng, is_unknown));
        drawn.find(|&cell| layout.is_mine(cell) == mine && !except.contains(&cell))
    }

    /// The last resort, when the unknown cells are walled in or no swap is left. Moves a mine
    /// from among or beside them to a random free cell, which may undo earlier proofs.
    fn break_dead_end(self, allowed: &[usize]) -> Layout {
        let (position, layout) = (self.trial.position(), self.trial.layout());
        let walls =
            position.cells(Fact::Unknown).flat_map(|cell| position.around(cell, Fact::Mine));
        let inside = position.cells(Fact::Unknown).filter(|&cell| layout.is_mine(cell));
        let from = self.rng.sample(walls.chain(inside).collect(), 1);
        let free = allowed.iter().copied().filter(|&cell| !layout.is_mine(cell));
        let to = self.rng.sample(free.collect(), 1);
        let mut layout = self.trial.into_layout();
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
