//! One game's open round in the state. It is decoded only when that game is played, so damage
//! to it does not stop the other games.

use std::any::Any;
use std::io::{self, Write};
use std::rc::Rc;

use serde_json::value::RawValue;

use super::envelope::{Envelope, GameKind};
use super::error::Flaw;
use super::format::Stored;
use super::stored_round::{RoundMeta, StoredRound};

pub(super) enum OpenRound {
    /// Not decoded yet. `line` is its line in `state.json`.
    Raw { meta: RoundMeta, round: Box<RawValue>, line: u64 },
    /// Unreadable. It is saved back unchanged, until `doctor --repair` sets it aside.
    Damaged { text: Box<RawValue>, flaw: Flaw, line: u64 },
    /// Decoded. It stays this way, so that `batch` does not replay it for every move.
    Decoded(Rc<dyn AnyRound>),
}

/// A [`StoredRound`] of any game.
pub(super) trait AnyRound: Any {
    fn meta(&self) -> &RoundMeta;
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl<G: Stored> AnyRound for StoredRound<G> {
    fn meta(&self) -> &RoundMeta {
        &self.meta
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.to_envelope().write(out)
    }
}

impl OpenRound {
    pub(super) fn parse(game: &str, text: &RawValue, line: u64, games: &[GameKind]) -> Self {
        let flaw = match Envelope::<Box<RawValue>>::parse(text.get().as_bytes(), games) {
            Ok(envelope) if envelope.game == game && envelope.ended.is_none() => {
                return Self::Raw { meta: envelope.meta(), round: envelope.round.to_owned(), line };
            }
            Ok(_) => Flaw::WrongShape,
            Err(flaw) => flaw,
        };
        Self::Damaged { text: text.to_owned(), flaw, line }
    }

    pub(super) fn meta(&self) -> Option<&RoundMeta> {
        match self {
            Self::Raw { meta, .. } => Some(meta),
            Self::Decoded(decoded) => Some(decoded.meta()),
            Self::Damaged { .. } => None,
        }
    }

    /// Its line in `state.json`, for an error message.
    pub(super) fn line(&self) -> Option<u64> {
        match self {
            Self::Raw { line, .. } | Self::Damaged { line, .. } => Some(*line),
            Self::Decoded(_) => None,
        }
    }

    pub(super) fn decode<G: Stored>(&mut self) -> Result<Rc<StoredRound<G>>, Flaw> {
        let stored = match self {
            Self::Raw { meta, round, .. } => Rc::new(StoredRound::decode(meta.clone(), round)?),
            Self::Damaged { flaw, .. } => return Err(*flaw),
            Self::Decoded(decoded) => {
                let any: Rc<dyn Any> = decoded.clone();
                return any.downcast().map_err(|_| Flaw::WrongShape);
            }
        };
        *self = Self::Decoded(stored.clone());
        Ok(stored)
    }

    /// Checks the round by replaying it, whichever game it belongs to.
    pub(super) fn check(&self, game: &str, games: &[GameKind]) -> Result<(), Flaw> {
        match self {
            Self::Raw { meta, round, .. } => {
                (GameKind::find(games, game)?.check)(meta.clone(), round).map(drop)
            }
            Self::Damaged { flaw, .. } => Err(*flaw),
            Self::Decoded(_) => Ok(()),
        }
    }

    pub(super) fn write(&self, game: &str, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Raw { meta, round, .. } => Envelope::new(game, meta, round).write(out),
            Self::Damaged { text, .. } => out.write_all(text.get().as_bytes()),
            Self::Decoded(decoded) => decoded.write(out),
        }
    }
}
