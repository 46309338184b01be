//! Plays a layout by logic alone.

use crate::games::mines::Layout;
use crate::games::mines::solver::{Fact, Logic, Position};

/// A layout being played with the same [`Logic`] as hints use. Opening more cells
/// never loses a proof, so hints can clear every board that a trial clears.
pub(super) struct Trial {
    layout: Layout,
    logic: Logic,
    /// The cells opened since the mine mover last emptied this list.
    pub(super) opened: Vec<usize>,
}

impl Trial {
    pub(super) fn new(layout: Layout, first: usize) -> Self {
        let mut logic = Logic::new(Position::covered(layout.settings()));
        logic.open(first, layout.adjacent(first));
        Self { layout, logic, opened: vec![first] }
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn into_layout(self) -> Layout {
        self.layout
    }

    pub(super) fn position(&self) -> &Position {
        self.logic.position()
    }

    /// Opens every cell that logic can prove safe, and says whether that clears the board.
    pub(super) fn play_on(&mut self) -> bool {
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

    /// Moves a mine between two unknown cells. Every proof so far still holds,
    /// as the only unknown cells in a proof are shared by its two numbers.
    pub(super) fn swap(&mut self, one: usize, other: usize) {
        self.layout.swap(one, other);
        for cell in [one, other] {
            self.logic.renumber_around(cell, if self.layout.is_mine(cell) { 1 } else { -1 });
        }
    }
}
