//! The saved form of a round. It has types of its own, so that a change to
//! the rules' types cannot change the files.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::{Game, Status};
use crate::rng::Seed;
use crate::round::Round;

/// A game whose rounds can be saved.
pub(crate) trait Stored: Game {
    /// Its name in the files and in JSON replies.
    const NAME: &'static str;
    type SavedSettings: Form<Self::Settings>;
    type SavedSecret: Form<Self::Secret>;
    type SavedMove: Form<Self::Move>;
}

/// The saved form of a `T`.
pub(crate) trait Form<T>: Serialize + DeserializeOwned {
    fn of(value: &T) -> Self;
    /// `None` if no `T` has this form.
    fn restore(self) -> Option<T>;
}

impl Form<i32> for i32 {
    fn of(number: &i32) -> Self {
        *number
    }

    fn restore(self) -> Option<i32> {
        Some(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(super) struct SavedRound<G: Stored> {
    settings: G::SavedSettings,
    secret: G::SavedSecret,
    moves: Vec<G::SavedMove>,
    status: SavedStatus,
    practice: bool,
    seed: Option<u64>,
    inherited: usize,
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum SavedStatus {
    Playing,
    Won,
    Lost,
    GivenUp,
}

impl From<Status> for SavedStatus {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            Status::GivenUp => Self::GivenUp,
        }
    }
}

impl<G: Stored> Form<Round<G>> for SavedRound<G> {
    fn of(round: &Round<G>) -> Self {
        let view = round.view();
        Self {
            settings: Form::of(view.settings()),
            secret: Form::of(&round.secret),
            moves: view.turns().iter().map(|turn| Form::of(&turn.play)).collect(),
            status: view.status().into(),
            practice: view.is_practice(),
            seed: round.seed.map(Seed::get),
            inherited: view.inherited,
        }
    }

    /// Replays the moves, so only what the rules allow can come back.
    fn restore(self) -> Option<Round<G>> {
        let seed = match self.seed {
            Some(seed) => Some(Seed::new(seed)?),
            None => None,
        };
        let secret = self.secret.restore()?;
        let mut round =
            Round::<G>::from_parts(self.settings.restore()?, secret.clone(), seed).ok()?;
        round.reserve_turns(self.moves.len());
        for play in self.moves {
            round.play(play.restore()?).ok()?;
        }
        if self.status == SavedStatus::GivenUp {
            round.give_up();
        }
        if self.practice {
            round.mark_practice();
        }
        round.set_inherited(self.inherited);
        let view = round.view();
        let is_as_saved = self.status == view.status().into() && round.secret == secret;
        (is_as_saved && self.inherited <= view.turns().len()).then_some(round)
    }
}
