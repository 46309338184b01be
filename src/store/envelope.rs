//! The outer part of a saved round, which is the same for every game: its id, player and times.
//! The round itself is inside, as JSON that only its game can decode.

use std::hash::Hasher;
use std::io::{self, Write};
use std::ops::Not;

use fnv::FnvHasher;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::error::Flaw;
use super::format::{SavedAs, SavedRound, Stored};
use super::lines::RawLine;
use super::stored_round::{RoundKey, RoundMeta, StoredRound, is_valid_name};
use super::version::{FORMAT, parse_versioned};

/// The most bytes of the state, and of one line of history.
pub(super) const MAX_BYTES: usize = 64 << 20;
/// The largest id. Many JSON readers round anything larger.
pub(super) const MAX_ID: u64 = (1 << 53) - 1;

/// All that the store knows about a game: its name, and a function that checks one of its rounds.
#[derive(Clone, Copy)]
pub(crate) struct GameKind {
    pub(crate) name: &'static str,
    pub(super) check: fn(RoundMeta, &RawValue) -> Result<CheckedRound, Flaw>,
}

/// A round that has been replayed, and written again as a save would write it.
pub(crate) type CheckedRound = Envelope;

impl GameKind {
    pub(crate) const fn of<G: Stored>() -> Self {
        let check = |meta, json: &RawValue| {
            let StoredRound { meta, round } = StoredRound::<G>::decode(meta, json)?;
            let json =
                to_raw_value(&SavedRound::from_value(&round)).map_err(|_| Flaw::WrongShape)?;
            Ok(Envelope::new(G::NAME, &meta, json))
        };
        Self { name: G::NAME, check }
    }

    pub(super) fn find(games: &[Self], name: &str) -> Result<Self, Flaw> {
        games.iter().copied().find(|kind| kind.name == name).ok_or(Flaw::UnknownGame)
    }
}

/// One round as it is in a file. `R` is its [`SavedRound`], or raw JSON that is not parsed yet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Envelope<R = Box<RawValue>> {
    format: u64,
    pub(crate) game: String,
    pub(crate) id: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    uid: Option<u64>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) imported: bool,
    started: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    timed_from: Option<Timestamp>,
    pub(super) ended: Option<Timestamp>,
    pub(crate) player: Option<String>,
    pub(super) round: R,
    /// Where its line starts, if it was read from the history.
    #[serde(skip)]
    pub(super) offset: u64,
}

/// The keys of an [`Envelope`]. No object inside a round has any of them.
pub(super) const ENVELOPE_KEYS: [&str; 10] = [
    "format",
    "game",
    "id",
    "uid",
    "imported",
    "started",
    "timed_from",
    "ended",
    "player",
    "round",
];

impl<R: Serialize> Envelope<R> {
    pub(super) fn new(game: &str, meta: &RoundMeta, round: R) -> Self {
        let RoundMeta { id, uid, imported, player, started, timed_from, ended } = meta.clone();
        // A round with no key of the later format stays in format 1.
        let format = if uid.is_some() || imported { FORMAT } else { 1 };
        Self {
            format,
            game: game.into(),
            id,
            uid,
            imported,
            started,
            timed_from,
            ended,
            player,
            round,
            offset: 0,
        }
    }

    /// Like [`parse`](Self::parse), for a line of history, whose round must be finished.
    pub(super) fn parse_finished(line: &RawLine, games: &[GameKind]) -> Result<Self, Flaw>
    where
        R: DeserializeOwned,
    {
        let envelope = Self::parse(line.text.ok_or(Flaw::TooLong)?, games)?;
        let envelope = Self { offset: line.offset, ..envelope };
        envelope.ended.is_some().then_some(envelope).ok_or(Flaw::WrongShape)
    }

    pub(super) fn parse(text: &[u8], games: &[GameKind]) -> Result<Self, Flaw>
    where
        R: DeserializeOwned,
    {
        let envelope: Self = parse_versioned(text, |envelope: &Self| envelope.format)
            .map_err(|(flaw, _line)| flaw)?;
        GameKind::find(games, &envelope.game)?;
        let has_valid_name = envelope.player.as_deref().is_none_or(is_valid_name);
        let is_valid = has_valid_name && (1..=MAX_ID).contains(&envelope.id);
        is_valid.then_some(envelope).ok_or(Flaw::WrongShape)
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, self)?)
    }

    /// Writes it as a line of history.
    pub(super) fn write_line(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write(out).and_then(|()| out.write_all(b"\n"))
    }

    /// A hash that every copy of the round shares, whatever id a repair or an import gave it.
    /// The player's name is left out, because an import may have added it.
    pub(super) fn fingerprint(&self) -> u64 {
        let meta = RoundMeta { id: 0, imported: false, player: None, ..self.meta() };
        Envelope::new(&self.game, &meta, &self.round).hash()
    }

    /// The round as an import stores it, with its new id.
    pub(super) fn imported_as(&self, id: u64) -> Envelope<&R> {
        Envelope::new(&self.game, &RoundMeta { id, imported: true, ..self.meta() }, &self.round)
    }

    /// A hash of its JSON, which is the same on every platform.
    pub(super) fn hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&serde_json::to_vec(self).unwrap_or_default());
        hasher.finish()
    }

    pub(crate) fn meta(&self) -> RoundMeta {
        let Self { id, uid, imported, started, timed_from, ended, .. } = *self;
        RoundMeta { id, uid, imported, player: self.player.clone(), started, timed_from, ended }
    }

    pub(super) fn key(&self) -> RoundKey {
        RoundKey { started: self.started, uid: self.uid, imported: self.imported }
    }
}

impl Envelope {
    pub(crate) fn decode<G: Stored>(&self) -> Result<StoredRound<G>, Flaw> {
        StoredRound::decode(self.meta(), &self.round)
    }

    /// Checks the round by replaying it, whichever game it belongs to.
    pub(super) fn check(&self, games: &[GameKind]) -> Result<CheckedRound, Flaw> {
        (GameKind::find(games, &self.game)?.check)(self.meta(), &self.round)
    }
}
