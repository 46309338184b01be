//! The outer part of a saved round, which is the same for every game: its id, player and times.
//! The round itself is inside, as JSON that only its game can decode.

use std::borrow::Cow;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::error::Flaw;
use super::format::{SavedAs, SavedRound, Stored};
use crate::round::Round;

/// The version of the file format.
pub(super) const FORMAT: u64 = 1;
/// The most bytes of the state, and of one line of history.
pub(super) const MAX_BYTES: usize = 64 << 20;
/// The largest id. Many JSON readers round anything larger.
pub(super) const MAX_ID: u64 = (1 << 53) - 1;
/// The most characters of a player's name.
pub(crate) const MAX_NAME_CHARS: usize = 40;

pub(crate) fn is_valid_name(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// The id, player and times of a round. No two rounds have the same timestamp.
#[derive(Clone)]
pub(crate) struct RoundMeta {
    pub(crate) id: u64,
    pub(crate) player: Option<String>,
    pub(crate) started: Timestamp,
    pub(crate) ended: Option<Timestamp>,
}

impl RoundMeta {
    /// Whether this is a round of `player`. `None` matches every round.
    pub(crate) fn matches_player(&self, player: Option<&str>) -> bool {
        player.is_none() || self.player.as_deref() == player
    }
}

/// A round with its metadata.
#[derive(Clone)]
pub(crate) struct StoredRound<G: Stored> {
    pub(crate) meta: RoundMeta,
    pub(crate) round: Round<G>,
}

impl<G: Stored> StoredRound<G> {
    pub(super) fn decode(meta: RoundMeta, json: &RawValue) -> Result<Self, Flaw> {
        Self::replay(meta, serde_json::from_str(json.get()).map_err(|_| Flaw::WrongShape)?)
    }

    /// Rebuilds a round by replaying its moves.
    pub(super) fn replay(meta: RoundMeta, saved: SavedRound<G>) -> Result<Self, Flaw> {
        match saved.into_value() {
            Some(round) if round.view().status().is_over() == meta.ended.is_some() => {
                Ok(Self { meta, round })
            }
            _ => Err(Flaw::BreaksRules),
        }
    }

    pub(super) fn to_envelope(&self) -> Envelope<'static, SavedRound<G>> {
        Envelope::new(G::NAME, &self.meta, SavedRound::from_value(&self.round))
    }
}

/// All that the store knows about a game: its name, and a function that checks one of its rounds.
#[derive(Clone, Copy)]
pub(crate) struct GameKind {
    pub(crate) name: &'static str,
    pub(super) check: fn(RoundMeta, &RawValue) -> Result<(), Flaw>,
}

impl GameKind {
    pub(crate) const fn of<G: Stored>() -> Self {
        Self { name: G::NAME, check: |meta, round| StoredRound::<G>::decode(meta, round).map(drop) }
    }

    pub(super) fn find(games: &[Self], name: &str) -> Result<Self, Flaw> {
        games.iter().copied().find(|kind| kind.name == name).ok_or(Flaw::UnknownGame)
    }
}

/// One round as it is in a file. `R` is its [`SavedRound`], or raw JSON that is not parsed yet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Envelope<'a, R = &'a RawValue> {
    format: u64,
    #[serde(borrow)]
    pub(crate) game: Cow<'a, str>,
    pub(crate) id: u64,
    pub(super) started: Timestamp,
    pub(super) ended: Option<Timestamp>,
    pub(crate) player: Option<String>,
    pub(super) round: R,
}

impl<'a, R: Serialize> Envelope<'a, R> {
    pub(super) fn new(game: &'a str, meta: &RoundMeta, round: R) -> Self {
        let RoundMeta { id, player, started, ended } = meta.clone();
        Self { format: FORMAT, game: game.into(), id, started, ended, player, round }
    }

    pub(super) fn parse(text: &'a [u8], games: &[GameKind]) -> Result<Self, Flaw>
    where
        R: Deserialize<'a>,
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

    pub(crate) fn meta(&self) -> RoundMeta {
        let Self { id, started, ended, .. } = *self;
        RoundMeta { id, player: self.player.clone(), started, ended }
    }
}

impl Envelope<'_> {
    pub(crate) fn decode<G: Stored>(&self) -> Result<StoredRound<G>, Flaw> {
        StoredRound::decode(self.meta(), self.round)
    }

    /// Checks the round by replaying it, whichever game it belongs to.
    pub(super) fn check(&self, games: &[GameKind]) -> Result<(), Flaw> {
        (GameKind::find(games, &self.game)?.check)(self.meta(), self.round)
    }
}

/// Parses a JSON object that has a `format` key. The error is the flaw and its line number.
pub(super) fn parse_versioned<'a, T: Deserialize<'a>>(
    text: &'a [u8],
    format_of: impl Fn(&T) -> u64,
) -> Result<T, (Flaw, u64)> {
    #[derive(Deserialize)]
    struct FormatOnly {
        format: u64,
    }

    let (flaw, line) = match serde_json::from_slice(text) {
        Ok(parsed) if format_of(&parsed) == FORMAT => return Ok(parsed),
        Ok(_) => (Flaw::WrongShape, 1),
        Err(error) => match error.classify() {
            Category::Eof => (Flaw::Truncated, error.line()),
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
