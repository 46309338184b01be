//! A position from a game that is played somewhere else, for the coach to look at.

use crate::round::View;
use crate::rules::{Coach, Game, Turn};

/// A position with no secret behind it: a Mastermind set on a table, or a board in another program.
///
/// In the guessing games it is made by [`from_answers`](Self::from_answers), and in Minesweeper by
/// [`read`](Self::read). It gets the same hint as a round in that position.
///
/// ```
/// use quente_e_frio::Puzzle;
/// use quente_e_frio::hilo::{Clue, Hilo, Settings};
///
/// let answers = [(50, Clue::Higher), (75, Clue::Lower)];
/// let puzzle = Puzzle::<Hilo>::from_answers(Settings::new(1, 100, 7)?, &answers)?;
/// assert_eq!(puzzle.view().known().possible(), [51..=74]);
/// assert_eq!(puzzle.hint().map(|hint| hint.guess), Some(62));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<G: Game> {
    pub(crate) view: View<G>,
}

impl<G: Coach> Puzzle<G> {
    pub(crate) fn new(settings: G::Settings, turns: Vec<Turn<G>>, known: G::Known) -> Self {
        Self { view: View { turns, ..View::new(settings, known) } }
    }

    /// The settings, and what is known.
    pub fn view(&self) -> &View<G> {
        &self.view
    }

    /// The best next move, or `None` if there is no move to make.
    pub fn hint(&self) -> Option<G::Hint> {
        G::hint(&self.view.settings, &self.view.known)
    }
}
