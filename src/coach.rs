//! Hints and reviews, for every game.

use std::fmt::Debug;

use crate::game::Game;
use crate::round::Round;
use crate::view::Turn;

/// A game with a solver. A solver takes the settings and what is known, so it
/// cannot see the secret, and the same view always gets the same hint.
pub trait Coach: Game {
    /// The best next move, and the facts that make it so.
    type Hint: Clone + Debug;
    /// What a review says about one move.
    type Remark: Clone + Debug;

    /// The best next move, or `None` if there is no move to make.
    #[doc(hidden)]
    fn hint(settings: &Self::Settings, known: &Self::Known) -> Option<Self::Hint>;

    /// Judges each move of a round by what was known just before it.
    #[doc(hidden)]
    fn review(settings: &Self::Settings, positions: Positions<'_, Self>) -> Vec<Self::Remark>;
}

/// Walks through a round from its start, without giving away the secret.
pub struct Positions<'a, G: Game> {
    round: &'a Round<G>,
    known: G::Known,
    next: usize,
}

impl<'a, G: Game> Positions<'a, G> {
    /// What is known before the next turn.
    pub(crate) fn known(&self) -> &G::Known {
        &self.known
    }

    /// The turns still to come.
    pub(crate) fn ahead(&self) -> &'a [Turn<G>] {
        &self.round.view().turns()[self.next..]
    }

    /// Adds the next turn's answer to what is known.
    pub(crate) fn advance(&mut self) {
        if let Some(turn) = self.ahead().first() {
            let settings = self.round.view().settings();
            G::apply(settings, &self.round.secret, &mut self.known, turn.play);
            self.next += 1;
        }
    }
}

impl<G: Coach> Round<G> {
    /// The best next move, unless the round is over. It makes the round practice.
    pub fn hint(&mut self) -> Option<G::Hint> {
        if self.view().status().is_over() {
            return None;
        }
        self.mark_practice();
        G::hint(self.view().settings(), self.view().known())
    }

    /// The moves of a finished round, each beside what was best. `None` while
    /// the round goes on, when a review would be a free hint.
    pub fn review(&self) -> Option<Vec<G::Remark>> {
        let settings = self.view().settings();
        let known = G::start(settings, &self.secret);
        let positions = Positions { round: self, known, next: 0 };
        self.view().status().is_over().then(|| G::review(settings, positions))
    }
}
