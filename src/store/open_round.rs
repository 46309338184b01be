//! One game's open round, as the state keeps it.

use std::io::{self, Write};

use serde_json::value::RawValue;

use super::error::Flaw;
use super::formats::Stored;
use super::formats::envelope::{Envelope, FindCheck, StoredRound};
use super::meta::RoundMeta;
use crate::games::mines::Mines;

/// `line` is its line in `state.json`, if it was read from there.
pub(super) enum OpenRound {
    /// It is decoded each time that a command asks for it, so damage to it stops no other game.
    Json { meta: Box<RoundMeta>, round: Box<RawValue>, line: Option<u64> },
    /// A round of Minesweeper that this process has changed. It may have thousands of moves, and
    /// `batch` would crawl if it replayed them all for each new one.
    Mines(Box<StoredRound<Mines>>),
    /// Unreadable. It is saved back unchanged, until `doctor --repair` sets it aside.
    Damaged { text: Box<RawValue>, flaw: Flaw, line: Option<u64> },
}

impl OpenRound {
    pub(super) fn new(envelope: Envelope, line: Option<u64>) -> Self {
        Self::Json { meta: envelope.meta().into(), round: envelope.round, line }
    }

    pub(super) fn changed<G: Stored>(stored: &StoredRound<G>) -> Result<Self, Flaw> {
        let Some(round) = G::as_mines(&stored.round).cloned() else {
            return Ok(Self::new(stored.encode()?, None));
        };
        Ok(Self::Mines(Box::new(StoredRound { meta: stored.meta.clone(), round })))
    }

    pub(super) fn parse(game: &str, text: &RawValue, line: u64, find_check: FindCheck) -> Self {
        let flaw = match Envelope::parse(text.get().as_bytes(), find_check) {
            Ok(envelope) if envelope.game == game && envelope.ended.is_none() => {
                return Self::new(envelope, Some(line));
            }
            Ok(_) => Flaw::WrongShape,
            Err(flaw) => flaw,
        };
        Self::Damaged { text: text.to_owned(), flaw, line: Some(line) }
    }

    /// Its id, player and times, unless it is damaged.
    pub(super) fn meta(&self) -> Option<&RoundMeta> {
        match self {
            Self::Json { meta, .. } => Some(meta),
            Self::Mines(stored) => Some(&stored.meta),
            Self::Damaged { .. } => None,
        }
    }

    pub(super) fn line(&self) -> Option<u64> {
        match self {
            Self::Json { line, .. } | Self::Damaged { line, .. } => *line,
            Self::Mines(_) => None,
        }
    }

    /// The round, which must belong to the game `G`.
    pub(super) fn decode<G: Stored>(&self) -> Result<StoredRound<G>, Flaw> {
        match self {
            Self::Json { meta, round, .. } => StoredRound::decode(*meta.clone(), round),
            Self::Mines(stored) => {
                let round = G::from_mines(&stored.round).ok_or(Flaw::WrongShape)?.clone();
                Ok(StoredRound { meta: stored.meta.clone(), round })
            }
            Self::Damaged { flaw, .. } => Err(*flaw),
        }
    }

    /// Checks the round by replaying it, whichever game it belongs to.
    pub(super) fn check(&self, game: &str, find_check: FindCheck) -> Result<(), Flaw> {
        match self {
            Self::Json { meta, round, .. } => find_check(game)?(*meta.clone(), round).map(drop),
            Self::Mines(_) => Ok(()),
            Self::Damaged { flaw, .. } => Err(*flaw),
        }
    }

    pub(super) fn write(&self, game: &str, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Json { meta, round, .. } => Envelope::new(game, meta, round).write(out),
            Self::Mines(stored) => stored.to_envelope().write(out),
            Self::Damaged { text, .. } => out.write_all(text.get().as_bytes()),
        }
    }
}
