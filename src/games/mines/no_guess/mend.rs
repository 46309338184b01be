//! Moves mines so that a stuck trial can go on.

use super::trial::Trial;
use crate::mines::layout::Layout;
use crate::mines::solver::Fact;
use crate::rng::Draws;

/// How many stuck numbers are compared, to mend the one that moves the fewest mines.
const NUMBERS_COMPARED: usize = 4;
/// How many cells are drawn in search of one to trade with.
const PARTNERS_DRAWN: usize = 64;

pub(super) struct Mender<'a> {
    trial: Trial,
    draws: &'a mut Draws,
    /// Lists to draw from. Cells that no longer belong are dropped when drawn.
    numbers: Vec<usize>,
    unknown: Vec<usize>,
}

impl<'a> Mender<'a> {
    pub(super) fn new(trial: Trial, draws: &'a mut Draws) -> Self {
        let unknown = trial.position().cells(Fact::Unknown).collect();
        Self { trial, draws, numbers: Vec::new(), unknown }
    }

    /// Mends and plays on to the end, and returns the layout for the next trial.
    pub(super) fn mend(mut self, allowed: &[usize]) -> Layout {
        while self.settle_a_number().is_some() {
            if self.trial.play_on() {
                return self.trial.into_layout();
            }
        }
        self.break_dead_end(allowed)
    }

    /// Makes the unknown cells of a stuck number all mines or all free, by
    /// trading with unknown cells elsewhere.
    fn settle_a_number(&mut self) -> Option<()> {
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
        // Always emptying would sweep the mines into a pile at the far end, so
        // fill whenever the unknown cells have more than their share.
        let fill = position.mines_left() * settings.grid.area()
            > settings.mines() * position.unknown_left();
        let moved = |&number: &usize| match fill {
            true => position.unknown_around(number) - position.missing(number),
            false => position.missing(number),
        };
        let stuck = |_| draw(&mut self.numbers, self.draws, |cell| position.is_unsolved(cell));
        Some(((0..NUMBERS_COMPARED).filter_map(stuck).min_by_key(moved)?, fill))
    }

    /// An unknown cell outside `except`, with a mine or without as `mine` says.
    fn partner(&mut self, mine: bool, except: &[usize]) -> Option<usize> {
        let (position, layout) = (self.trial.position(), self.trial.layout());
        let is_unknown = |cell| position.fact(cell) == Fact::Unknown;
        let drawn =
            (0..PARTNERS_DRAWN).filter_map(|_| draw(&mut self.unknown, self.draws, is_unknown));
        drawn.into_iter().find(|&cell| layout.is_mine(cell) == mine && !except.contains(&cell))
    }

    /// The unknown cells are walled in, or have nothing left to trade. Moves a
    /// mine from among or beside them to anywhere, which may undo earlier proofs.
    fn break_dead_end(self, allowed: &[usize]) -> Layout {
        let (position, layout) = (self.trial.position(), self.trial.layout());
        let walls =
            position.cells(Fact::Unknown).flat_map(|cell| position.around(cell, Fact::Mine));
        let inside = position.cells(Fact::Unknown).filter(|&cell| layout.is_mine(cell));
        let from = self.draws.pick(walls.chain(inside).collect(), 1);
        let free = allowed.iter().copied().filter(|&cell| !layout.is_mine(cell));
        let to = self.draws.pick(free.collect(), 1);
        let mut layout = self.trial.into_layout();
        for (from, to) in from.into_iter().zip(to) {
            layout.swap(from, to);
        }
        layout
    }
}

/// Any of the `cells` that still `belongs`.
fn draw(
    cells: &mut Vec<usize>,
    draws: &mut Draws,
    belongs: impl Fn(usize) -> bool,
) -> Option<usize> {
    while !cells.is_empty() {
        let place = draws.below(cells.len());
        if belongs(cells[place]) {
            return Some(cells[place]);
        }
        cells.swap_remove(place);
    }
    None
}
