//! Players' names: which are allowed, and which spelling is shown.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::cli::app::App;
use crate::cli::args::{UserText, closest};
use crate::cli::output::{Error, ErrorCode};
use crate::store::{MAX_NAME_CHARS, PlayerKey, Transaction, is_valid_name, is_visible};
use crate::text::{Text, text};

/// The text as a player's name. It is normalised to NFC, because Unicode has two ways to write `é`.
pub fn player_name(text: &UserText) -> Result<String, Error> {
    let name: String = text.as_str().nfc().collect();
    let is_valid = text.is_utf8() && is_valid_name(&name) && name.contains(is_visible);
    is_valid.then_some(name).ok_or_else(|| {
        Error::new(
            ErrorCode::BadSettings,
            text!("{text} cannot be a player's name.", "{text} não pode ser o nome de um jogador."),
            text!(
                "A name has 1 to {MAX_NAME_CHARS} visible characters of UTF-8.",
                "O nome tem de ter entre 1 e {MAX_NAME_CHARS} caracteres visíveis, em UTF-8.",
            ),
        )
    })
}

/// The error for a name that two players of a menu or a contest have.
pub fn named_twice_error(name: &UserText) -> Error {
    Error::new(
        ErrorCode::BadSettings,
        text!("{name} is named twice.", "O nome {name} está repetido."),
        text!("Give each player a different name.", "Dê um nome diferente a cada jogador."),
    )
}

/// The players that the saved rounds name. Each is shown as it was first spelled.
#[derive(Default)]
pub struct Roster {
    first_spellings: HashMap<PlayerKey, String>,
}

impl Roster {
    /// Reads the rounds, oldest first, only until each of the `wanted` players has appeared. So if
    /// one of them never does, the roster has everybody.
    pub fn load(transaction: &Transaction, wanted: &[&str]) -> Result<Self, Error> {
        let mut roster = Self::default();
        let mut missing: HashSet<PlayerKey> =
            wanted.iter().map(|name| PlayerKey::of(name)).collect();
        if missing.is_empty() {
            return Ok(roster);
        }
        for round in transaction.history().oldest_first()?.skip_damaged() {
            let Some(name) = round?.player else { continue };
            roster.add(&name);
            missing.remove(&PlayerKey::of(&name));
            if missing.is_empty() {
                break;
            }
        }
        for (name, _game) in transaction.open_round_players() {
            roster.add(&name);
        }
        Ok(roster)
    }

    /// Adds a name, unless that player is known. Returns the player's first spelling.
    pub fn add(&mut self, name: &str) -> &str {
        self.first_spellings.entry(PlayerKey::of(name)).or_insert_with(|| name.into())
    }

    pub fn has(&self, name: &str) -> bool {
        self.first_spellings.contains_key(&PlayerKey::of(name))
    }

    pub fn no_such_player_text(&self, name: &UserText) -> Text {
        text!("No player is called {name}.", "Nenhum jogador se chama {name}.")
            + self.nearest_name_text(name)
    }

    /// A sentence to add, which gives the name that is most like this one.
    pub fn nearest_name_text(&self, name: &UserText) -> Text {
        let mut names: Vec<&str> = self.first_spellings.values().map(String::as_str).collect();
        names.sort_unstable();
        let nearest = closest(name.as_str(), names.into_iter().map(|name| (name.into(), name)));
        let Some(nearest) = nearest.map(|(name, _)| UserText::new(name)) else {
            return Text::default();
        };
        text!(" The nearest name is {nearest}.", " O nome mais parecido é {nearest}.")
    }
}

/// Replaces each name with its player's first spelling.
pub fn use_first_spellings<'a>(
    names: impl Iterator<Item = &'a mut String>,
    app: &mut App,
) -> Result<(), Error> {
    let names: Vec<&mut String> = names.collect();
    let wanted: Vec<&str> = names.iter().map(|name| name.as_str()).collect();
    let mut roster = Roster::load(app.store.begin_read()?, &wanted)?;
    for name in names {
        *name = roster.add(name).into();
    }
    Ok(())
}
