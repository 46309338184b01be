//! The file format: its version, and the saved form of a round.
//!
//! The saved form has its own types, so that a change to the types of the rules cannot change the
//! files by accident.

pub(super) mod envelope;
mod hilo;
mod hot_cold;
mod mastermind;
mod mines;

use std::ops::Not;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::error::Flaw;
use crate::games::mines::Mines;
use crate::rng::Seed;
use crate::round::{Round, View};
use crate::rules::{Game, Status};

/// The version of the file format that is written. Every earlier version is read too: each new key
/// is optional, and a round without it means what it meant before.
pub(super) const FORMAT: u64 = 4;

/// A game whose rounds can be saved.
pub trait Stored: Game {
    /// Its name in the files and in JSON replies.
    const NAME: &'static str;
    type SavedSettings: SavedAs<Self::Settings>;
    type SavedSecret: SavedAs<Self::Secret>;
    type SavedMove: SavedAs<Self::Move>;

    /// Whether the player's time is running, in a game that is played against the clock.
    #[doc(hidden)]
    fn is_timed(_view: &View<Self>) -> bool {
        false
    }

    /// The same round, if this game is Minesweeper. Only its open round is kept decoded.
    #[doc(hidden)]
    fn as_mines(_round: &Round<Self>) -> Option<&Round<Mines>> {
        None
    }

    /// The opposite of `as_mines`.
    #[doc(hidden)]
    fn from_mines(_round: &Round<Mines>) -> Option<&Round<Self>> {
        None
    }
}

/// The type that a `T` is saved as.
pub trait SavedAs<T>: Serialize + DeserializeOwned {
    fn from_value(value: &T) -> Self;
    /// Converts back. It is `None` if the saved data is not a valid `T`.
    fn into_value(self) -> Option<T>;
}

impl SavedAs<i32> for i32 {
    fn from_value(number: &i32) -> Self {
        *number
    }

    fn into_value(self) -> Option<i32> {
        Some(self)
    }
}

/// A [`Round`] as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(super) struct SavedRound<G: Stored> {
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

/// Parses a JSON object that has a `format` key, and checks that this release knows that format.
/// The error is the flaw and its line number.
pub(super) fn parse_versioned<'a, T: Deserialize<'a>>(
    text: &'a [u8],
    format_of: impl Fn(&T) -> u64,
) -> Result<T, (Flaw, u64)> {
    #[derive(Deserialize)]
    struct FormatOnly {
        format: u64,
    }

    let (flaw, line) = match serde_json::from_slice(text) {
        Ok(parsed) if (1..=FORMAT).contains(&format_of(&parsed)) => return Ok(parsed),
        Ok(_) => (Flaw::WrongShape, 1),
        // UTF-16 and UTF-32 have zero bytes beside each letter. A failing disk leaves only zeros.
        Err(error) if text.iter().take(4).any(|&byte| byte == 0) && !text.starts_with(&[0; 4]) => {
            (Flaw::NotUtf8, error.line())
        }
        Err(error) => match error.classify() {
            Category::Eof => (Flaw::Truncated, error.line()),
            _ if str::from_utf8(text).is_err() => (Flaw::NotUtf8, error.line()),
            Category::Data => (Flaw::WrongShape, error.line()),
            Category::Syntax | Category::Io => (Flaw::NotJson, error.line()),
        },
    };
    // A later format may have any shape, and must not be reported as damage.
    match serde_json::from_slice(text) {
        Ok(FormatOnly { format }) if format > FORMAT => Err((Flaw::NewerFormat(format), 1)),
        _ => Err((flaw, line as u64)),
    }
}
