//! A stored round: what the store reads of it, around JSON that only its game can.

use std::borrow::Cow;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::error::Flaw;
use super::form::{Form, SavedRound, Stored};
use crate::round::Round;

pub(super) const FORMAT: u64 = 1;
/// The most bytes of the state, and of one line of history.
pub(super) const MAX_BYTES: usize = 64 << 20;
/// Many JSON readers round anything larger.
pub(super) const MAX_ID: u64 = (1 << 53) - 1;
/// The most characters of a player's name.
pub(crate) const MAX_NAME: usize = 40;

pub(crate) fn is_name(text: &str) -> bool {
    (1..=MAX_NAME).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// Which round this is, whose, and when. No two rounds share a stamp.
#[derive(Clone)]
pub(crate) struct Tag {
    pub(crate) id: u64,
    pub(crate) player: Option<String>,
    pub(crate) started: Timestamp,
    pub(crate) ended: Option<Timestamp>,
}

impl Tag {
    /// Whether `player`, a filter, lets this round through.
    pub(crate) fn is_by(&self, player: Option<&str>) -> bool {
        player.is_none() || self.player.as_deref() == player
    }
}

/// A round with its tag.
#[derive(Clone)]
pub(crate) struct Kept<G: Stored> {
    pub(crate) tag: Tag,
    pub(crate) round: Round<G>,
}

impl<G: Stored> Kept<G> {
    pub(super) fn decode(tag: Tag, round: &RawValue) -> Result<Self, Flaw> {
        Self::replay(tag, serde_json::from_str(round.get()).map_err(|_| Flaw::WrongShape)?)
    }

    /// A sound, finished round of this game, in one pass over its line. It
    /// takes two, through an [`Envelope`], to tell what any other line is.
    pub(super) fn finished_on(line: &[u8]) -> Option<Self> {
        let line = str::from_utf8(line).ok().filter(|line| line.contains(G::NAME))?;
        let envelope: Envelope<SavedRound<G>> = serde_json::from_str(line).ok()?;
        let is_ours = envelope.format == FORMAT && envelope.game == G::NAME && envelope.is_sound();
        let tag = Some(envelope.tag()).filter(|tag| is_ours && tag.ended.is_some())?;
        Self::replay(tag, envelope.round).ok()
    }

    fn replay(tag: Tag, saved: SavedRound<G>) -> Result<Self, Flaw> {
        let fits = |round: &Round<G>| round.view().status().is_over() == tag.ended.is_some();
        let round = saved.restore().filter(fits).ok_or(Flaw::BreaksRules)?;
        Ok(Self { tag, round })
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        Envelope::around(G::NAME, &self.tag, SavedRound::of(&self.round)).write(out)
    }
}

/// All that the store knows of a game: its name, and how to have a round checked.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(super) check: fn(Tag, &RawValue) -> Result<(), Flaw>,
}

impl Kind {
    pub(crate) const fn of<G: Stored>() -> Self {
        Self { name: G::NAME, check: |tag, round| Kept::<G>::decode(tag, round).map(drop) }
    }

    pub(super) fn named(games: &[Self], name: &str) -> Result<Self, Flaw> {
        games.iter().copied().find(|kind| kind.name == name).ok_or(Flaw::UnknownGame)
    }
}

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
    pub(super) fn around(game: &'a str, tag: &Tag, round: R) -> Self {
        let Tag { id, player, started, ended } = tag.clone();
        Self { format: FORMAT, game: game.into(), id, started, ended, player, round }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, self)?)
    }

    pub(crate) fn tag(&self) -> Tag {
        Tag { id: self.id, player: self.player.clone(), started: self.started, ended: self.ended }
    }

    fn is_sound(&self) -> bool {
        (1..=MAX_ID).contains(&self.id) && self.player.as_deref().is_none_or(is_name)
    }
}

impl<'a> Envelope<'a> {
    pub(super) fn parse(text: &'a [u8], games: &[Kind]) -> Result<Self, Flaw> {
        let envelope: Self = parse(text, |envelope: &Self| envelope.format).map_err(|e| e.0)?;
        Kind::named(games, &envelope.game)?;
        envelope.is_sound().then_some(envelope).ok_or(Flaw::WrongShape)
    }

    pub(crate) fn decode<G: Stored>(&self) -> Result<Kept<G>, Flaw> {
        Kept::decode(self.tag(), self.round)
    }

    /// Has its game replay the round.
    pub(super) fn check(&self, games: &[Kind]) -> Result<(), Flaw> {
        (Kind::named(games, &self.game)?.check)(self.tag(), self.round)
    }
}

/// Parses JSON that has a `format`, or gives the flaw and its line.
pub(super) fn parse<'a, T: Deserialize<'a>>(
    text: &'a [u8],
    format_of: impl Fn(&T) -> u64,
) -> Result<T, (Flaw, u64)> {
    #[derive(Deserialize)]
    struct Any {
        format: u64,
    }

    let (flaw, line) = match serde_json::from_slice(text) {
        Ok(parsed) if format_of(&parsed) == FORMAT => return Ok(parsed),
        Ok(_) => (Flaw::WrongShape, 1),
        Err(error) => match error.classify() {
            Category::Eof => (Flaw::CutShort, error.line()),
            Category::Data => (Flaw::WrongShape, error.line()),
            Category::Syntax | Category::Io => (Flaw::NotJson, error.line()),
        },
    };
    // A later format may have any shape, and must not be taken for damage.
    match serde_json::from_slice(text) {
        Ok(Any { format }) if format > FORMAT => Err((Flaw::Newer(format), 1)),
        _ => Err((flaw, line as u64)),
    }
}
