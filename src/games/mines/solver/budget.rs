//! Limits the solver's work by counting steps. A time limit would give the
//! same board different hints on different machines.

use crate::games::mines::settings::Grid;

/// The steps that it takes to set up the constraint of one open number.
pub(super) const STEPS_PER_NUMBER: usize = 30;

/// The steps that a search may still take. A step is some tens of nanoseconds.
pub(super) struct Budget(usize);

impl Budget {
    pub(super) fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// What one stage of a hint may spend. A larger board may take longer.
    pub(super) fn for_board(grid: Grid) -> Self {
        Self(500_000 + 50 * grid.area())
    }

    pub(super) fn left(&self) -> usize {
        self.0
    }

    /// Spends `steps`. If too few are left, it empties the budget and returns `None`.
    pub(super) fn spend(&mut self, steps: usize) -> Option<()> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(|_| ())
    }
}
