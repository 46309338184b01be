//! Laying the mines around the first cell opened.

use super::layout::Layout;
use super::settings::{First, Settings};
use crate::rng::Draws;

/// The cells that may hold a mine when `first` is opened first.
pub(super) fn allowed(settings: Settings, first: usize) -> Vec<usize> {
    let grid = settings.grid;
    let mut spared = vec![first];
    let room = grid.area() - 1 - grid.neighbours(first).count();
    if settings.first() == First::Opening && settings.mines() <= room {
        spared.extend(grid.neighbours(first));
    }
    (0..grid.area()).filter(|index| !spared.contains(index)).collect()
}

/// Any of the layouts that spare `first`, each as likely as the others.
/// Seeds name boards for good, so the order of these draws must never change.
pub(super) fn uniformly(settings: Settings, first: usize, draws: &mut Draws) -> Layout {
    Layout::of(settings, draws.pick(allowed(settings, first), settings.mines()))
}
