//! The keys that the saved round of every game has.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{SavedAs, Stored};
use crate::rng::Seed;
use crate::round::Round;
use crate::rules::Status;

/// A [`Round`] as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(in crate::store) struct SavedRound<G: Stored> {
    settings: G::SavedSettings,
    secret: G::SavedSecret,
    moves: Vec<G::SavedMove>,
    #[serde(with = "SavedStatus")]
    status: Status,
    practice: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    undone: bool,
    seed: Option<u64>,
    inherited: usize,
}

/// How a [`Status`] is saved. With `remote`, serde converts it, and checks that the variants match.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Status", rename_all = "kebab-case")]
enum SavedStatus {
    Playing,
    Won,
    Lost,
    GivenUp,
}

impl<G: Stored> SavedAs<Round<G>> for SavedRound<G> {
    fn from_value(round: &Round<G>) -> Self {
        let view = round.view();
        Self {
            settings: SavedAs::from_value(view.settings()),
            secret: SavedAs::from_value(&round.secret),
            moves: view.turns().iter().map(|turn| SavedAs::from_value(&turn.play)).collect(),
            status: view.status(),
            practice: view.is_practice(),
            helped: view.is_helped(),
            undone: view.undone,
            seed: round.seed.map(Seed::get),
            inherited: view.inherited,
        }
    }

    /// Replays the moves, so that a round that breaks the rules cannot be loaded.
    fn into_value(self) -> Option<Round<G>> {
        let seed = match self.seed {
            Some(seed) => Some(Seed::new(seed)?),
            None => None,
        };
        let secret = self.secret.into_value()?;
        let mut round =
            Round::<G>::from_parts(self.settings.into_value()?, secret.clone(), seed).ok()?;
        for play in self.moves {
            round.play(play.into_value()?).ok()?;
        }
        if self.status == Status::GivenUp {
            round.give_up();
        }
        if self.helped {
            round.mark_helped();
        }
        if self.practice {
            round.mark_practice();
        }
        if self.undone {
            round.mark_undone();
        }
        round.set_inherited(self.inherited);
        let view = round.view();
        let is_as_saved = self.status == view.status() && round.secret == secret;
        (is_as_saved && self.inherited <= view.turns().len()).then_some(round)
    }
}
