//! The part of a round that the player may know.

use crate::game::{Game, Status};
use crate::rng::Seed;

/// A move and the answer that it got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn<G: Game> {
    /// What the player did.
    pub play: G::Move,
    /// What the game said.
    pub answer: G::Answer,
}

/// The part of a round that the player may know.
///
/// It holds the secret only once the round is over, so nothing that is
/// computed from a view can give the game away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<G: Game> {
    pub(crate) settings: G::Settings,
    pub(crate) turns: Vec<Turn<G>>,
    pub(crate) known: G::Known,
    pub(crate) status: Status,
    pub(crate) practice: bool,
    /// How many of the first turns were copied, by an undo, from a finished round.
    pub(crate) inherited: usize,
    pub(crate) revealed: Option<(G::Secret, Option<Seed>)>,
}

impl<G: Game> View<G> {
    /// The settings that the round started with.
    pub fn settings(&self) -> &G::Settings {
        &self.settings
    }

    /// Every move with its answer, oldest first.
    pub fn turns(&self) -> &[Turn<G>] {
        &self.turns
    }

    /// What the answers so far add up to.
    pub fn known(&self) -> &G::Known {
        &self.known
    }

    /// Where the round stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the player had help, so that a win sets no record.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// The secret, once the round is over.
    pub fn secret(&self) -> Option<&G::Secret> {
        self.revealed.as_ref().map(|(secret, _)| secret)
    }

    /// The seed that drew the secret, once the round is over.
    pub fn seed(&self) -> Option<Seed> {
        self.revealed.as_ref().and_then(|&(_, seed)| seed)
    }
}
