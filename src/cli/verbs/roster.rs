//! The players that the saved rounds name. Each is shown as it was first spelled.

use std::collections::{HashMap, HashSet};

use crate::cli::app::App;
use crate::cli::parse::{PlayerKey, closest};
use crate::store::{Error, Transaction};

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
        for round in transaction.history().oldest_first().skip_damaged() {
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

    /// The player whose name is most like this one.
    pub fn nearest(&self, name: &str) -> Option<&str> {
        let mut names: Vec<&str> = self.first_spellings.values().map(String::as_str).collect();
        names.sort_unstable();
        Some(closest(name, names.into_iter().map(|name| (name.into(), name)))?.0)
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
