//! One game's open round in the state. It is decoded only when that game is
//! played, so damage to it stops no other game.

use std::any::Any;
use std::io::{self, Write};
use std::rc::Rc;

use serde_json::value::RawValue;

use super::envelope::{Envelope, Kept, Kind, Tag};
use super::error::Flaw;
use super::form::Stored;

pub(super) enum Slot {
    /// As it was loaded, from this line.
    Sealed { tag: Tag, round: Box<RawValue>, line: u64 },
    /// Kept as it is, for `doctor --repair` to set aside.
    Unreadable { text: Box<RawValue>, flaw: Flaw, line: u64 },
    /// Decoded, and kept so, because `batch` would otherwise replay it for every move.
    Live(Rc<dyn Live>),
}

/// A [`Kept`] of any game.
pub(super) trait Live: Any {
    fn tag(&self) -> &Tag;
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl<G: Stored> Live for Kept<G> {
    fn tag(&self) -> &Tag {
        &self.tag
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        Kept::write(self, out)
    }
}

impl Slot {
    pub(super) fn parse(game: &str, text: &RawValue, line: u64, games: &[Kind]) -> Self {
        let flaw = match Envelope::parse(text.get().as_bytes(), games) {
            Ok(envelope) if envelope.game == game && envelope.ended.is_none() => {
                return Self::Sealed {
                    tag: envelope.tag(),
                    round: envelope.round.to_owned(),
                    line,
                };
            }
            Ok(_) => Flaw::WrongShape,
            Err(flaw) => flaw,
        };
        Self::Unreadable { text: text.to_owned(), flaw, line }
    }

    pub(super) fn tag(&self) -> Option<&Tag> {
        match self {
            Self::Sealed { tag, .. } => Some(tag),
            Self::Live(live) => Some(live.tag()),
            Self::Unreadable { .. } => None,
        }
    }

    /// The line of the state that it was loaded from.
    pub(super) fn line(&self) -> Option<u64> {
        match self {
            Self::Sealed { line, .. } | Self::Unreadable { line, .. } => Some(*line),
            Self::Live(_) => None,
        }
    }

    pub(super) fn decode<G: Stored>(&mut self) -> Result<Rc<Kept<G>>, Flaw> {
        let kept = match self {
            Self::Sealed { tag, round, .. } => Rc::new(Kept::decode(tag.clone(), round)?),
            Self::Unreadable { flaw, .. } => return Err(*flaw),
            Self::Live(live) => {
                let any: Rc<dyn Any> = live.clone();
                return any.downcast().map_err(|_| Flaw::WrongShape);
            }
        };
        *self = Self::Live(kept.clone());
        Ok(kept)
    }

    /// Has the game replay the round, without naming its type.
    pub(super) fn check(&self, game: &str, games: &[Kind]) -> Result<(), Flaw> {
        match self {
            Self::Sealed { tag, round, .. } => {
                (Kind::named(games, game)?.check)(tag.clone(), round)
            }
            Self::Unreadable { flaw, .. } => Err(*flaw),
            Self::Live(_) => Ok(()),
        }
    }

    pub(super) fn write(&self, game: &str, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Sealed { tag, round, .. } => Envelope::around(game, tag, round).write(out),
            Self::Unreadable { text, .. } => out.write_all(text.get().as_bytes()),
            Self::Live(live) => live.write(out),
        }
    }
}
