//! Generates boards that logic alone can clear.
//!
//! Few random boards are like that, and almost no dense ones. So the generator plays a
//! random board, moves mines wherever it is stuck, and goes on. It accepts a board only
//! after clearing it again from the start, with no mine moved.

mod mover;
mod trial;

use mover::MineMover;
use trial::Trial;

use super::layout::{Layout, cells_for_mines};
use super::settings::{BadSettings, First, Settings};
use crate::rng::SeededRng;

/// The generator gives up after playing about this many cells, over all its trials.
const MAX_CELLS_PLAYED: usize = 4_000_000;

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

/// The most mines allowed on a no-guess board. The generator fails when mines wall in free
/// cells. A large board has more room for such walls, and a few mines cut a thin one in two.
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
        if trial.play_on() {
            return Some(trial.into_layout());
        }
        layout = MineMover::new(trial, rng).run(&allowed);
    }
    let mut trial = Trial::new(packed_at_the_ends(settings, first, allowed), first);
    trial.play_on().then(|| trial.into_layout())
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
