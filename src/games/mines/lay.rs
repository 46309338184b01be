//! Lays the mines at random, away from the first cell opened.

use super::layout::Layout;
use super::settings::{First, Settings};
use crate::rng::Draws;

/// The cells that may hold a mine when `first` is opened first.
pub(super) fn allowed(settings: Settings, first: usize) -> Vec<usize> {
    let grid = settings.grid;
    let mut kept_free = vec![first];
    let room = grid.area() - 1 - grid.neighbours(first).count();
    if settings.first() == First::Opening && settings.mines() <= room {
        kept_free.extend(grid.neighbours(first));
    }
    (0..grid.area()).filter(|index| !kept_free.contains(index)).collect()
}

/// Draws one of the allowed layouts, each as likely as the others. A seed must give the same
/// board in every release, so the order of these draws must never change.
pub(super) fn uniformly(settings: Settings, first: usize, draws: &mut Draws) -> Layout {
    Layout::of(settings, draws.pick(allowed(settings, first), settings.mines()))
}
