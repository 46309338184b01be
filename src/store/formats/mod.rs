//! How rounds are written in the files: the keys, and the version of the format.
//!
//! The saved forms have their own types, so that a change to the types of the rules cannot change
//! the files by accident.

pub(super) mod envelope;
mod hilo;
mod hot_cold;
mod mastermind;
mod mines;
mod round;
pub(super) mod state;

pub(super) use round::SavedRound;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::error::Flaw;
use crate::games::mines::Mines;
use crate::round::{Round, View};
use crate::rules::Game;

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
