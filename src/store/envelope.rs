//! A round together with its id, player and times. It has two forms:
//!
//! - An [`Envelope`] is the form in the files. It is the same for every game, because the round
//!   inside it is still JSON.
//! - A [`StoredRound`] is the form that commands use. Its round has been decoded and replayed.

use std::hash::Hasher;
use std::io::{self, Write};
use std::ops::Not;

use fnv::FnvHasher;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::error::Flaw;
use super::format::{FORMAT, SavedAs, SavedRound, Stored, USUAL_FORMAT, parse_versioned};
use super::lines::RawLine;
use crate::round::Round;

/// The largest size of `state.json`, and of one line of the history.
pub(super) const MAX_BYTES: usize = 64 << 20;
/// The largest id. Many JSON readers round anything larger.
pub(super) const MAX_ID: u64 = (1 << 53) - 1;
/// The most characters in a player's name.
pub(crate) const MAX_NAME_CHARS: usize = 40;

pub(crate) fn is_valid_name(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// Who plays a new round, and how. [`RoundMeta`] has the same fields.
#[derive(Default)]
pub(crate) struct Setup {
    pub(crate) player: Option<String>,
    pub(crate) unaided: bool,
    pub(crate) exercise: Option<Exercise>,
}

/// What a round of `train` asks, and how it was answered.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exercise {
    /// The id of a finished round, and the number of one of its moves. A puzzle has neither.
    pub(crate) mistake: Option<(u64, usize)>,
    /// It is `None` until the first answer.
    pub(crate) solved: Option<bool>,
    /// True if `undo` copied a finished exercise, whose answer must not count twice.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) copy: bool,
}

impl Exercise {
    pub(crate) fn is_puzzle(self) -> bool {
        self.mistake.is_none()
    }
}

/// The id, player and times of a round.
#[derive(Clone)]
pub(crate) struct RoundMeta {
    pub(crate) id: u64,
    /// A number that never changes, unlike the id. A round that started in format 1 has none.
    pub(super) uid: Option<u64>,
    /// True if it was played in another folder. Such a round is never a game's latest.
    pub(super) imported: bool,
    pub(crate) player: Option<String>,
    /// True if only a hint may tell which secrets still fit.
    pub(crate) unaided: bool,
    pub(crate) exercise: Option<Exercise>,
    pub(crate) started: Timestamp,
    /// When the player's time began to run. See [`Stored::is_timed`].
    pub(super) timed_from: Option<Timestamp>,
    pub(crate) ended: Option<Timestamp>,
}

impl RoundMeta {
    /// The setup of an ordinary round like this one. A puzzle is unaided, but not by choice.
    pub(crate) fn setup(&self) -> Setup {
        let unaided = self.unaided && !self.exercise.is_some_and(Exercise::is_puzzle);
        Setup { player: self.player.clone(), unaided, exercise: None }
    }

    /// The exercise, while it waits for its first answer.
    pub(crate) fn unanswered_exercise(&self) -> Option<Exercise> {
        self.exercise.filter(|exercise| exercise.solved.is_none())
    }

    /// The oldest format that has every key that the round needs.
    pub(super) fn format(&self) -> u64 {
        if self.unaided || self.exercise.is_some() {
            FORMAT
        } else if self.uid.is_some() || self.imported {
            USUAL_FORMAT
        } else {
            1
        }
    }

    /// When the player's time began to run. Format 1 did not store that, and counts from the start.
    pub(crate) fn clock_start(&self) -> Option<Timestamp> {
        if self.uid.is_some() { self.timed_from } else { Some(self.started) }
    }

    pub(super) fn key(&self) -> RoundKey {
        RoundKey { started: self.started, uid: self.uid, imported: self.imported }
    }
}

/// Identifies a round, whether it is open or finished.
///
/// The id cannot do this, because a round gets a new id if another round has the same one. The
/// start time alone cannot, because two rounds can start at the same time.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoundKey {
    pub(super) started: Timestamp,
    pub(super) uid: Option<u64>,
    /// Tells an open round from an imported copy of it, which was finished in a copy of this
    /// folder.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) imported: bool,
}

impl RoundKey {
    /// The key that the round had in the folder where it was played.
    pub(super) fn original(self) -> Self {
        Self { imported: false, ..self }
    }
}

/// A round of the game `G`, with its id, player and times.
#[derive(Clone)]
pub(crate) struct StoredRound<G: Stored> {
    pub(crate) meta: RoundMeta,
    pub(crate) round: Round<G>,
}

impl<G: Stored> StoredRound<G> {
    /// A round that starts `now`. Its `uid` is a hash of how it starts, and not a random number,
    /// so that a script with a fixed clock always saves the same files.
    pub(super) fn new(id: u64, setup: Setup, round: Round<G>, now: Timestamp) -> Self {
        let meta = RoundMeta {
            id,
            uid: None,
            imported: false,
            player: setup.player,
            unaided: setup.unaided,
            exercise: setup.exercise,
            started: now,
            timed_from: None,
            ended: None,
        };
        let mut stored = Self::of(meta, round);
        stored.meta.uid = Some(stored.to_envelope().hash() & MAX_ID);
        stored
    }

    fn of(meta: RoundMeta, mut round: Round<G>) -> Self {
        round.set_exercise(meta.exercise.is_some());
        Self { meta, round }
    }

    /// Whether anything that counts is lost if this open round is replaced.
    pub(crate) fn has_progress(&self) -> bool {
        self.meta.exercise.is_none() && !self.round.view().turns().is_empty()
    }

    /// See [`Envelope::fingerprint`].
    pub(crate) fn fingerprint(&self) -> u64 {
        self.to_envelope().fingerprint()
    }

    /// Updates `timed_from` and `ended` after a change to the round. A move may set them to `now`,
    /// and an undo may clear them.
    pub(super) fn update_times(&mut self, now: Timestamp) {
        let (meta, view) = (&mut self.meta, self.round.view());
        let is_timed = meta.uid.is_some() && G::is_timed(view);
        meta.timed_from = is_timed.then(|| meta.timed_from.unwrap_or(now));
        meta.ended = view.status().is_over().then_some(now);
    }

    pub(super) fn decode(meta: RoundMeta, json: &RawValue) -> Result<Self, Flaw> {
        Self::replay(meta, serde_json::from_str(json.get()).map_err(|_| Flaw::WrongShape)?)
    }

    /// Rebuilds a round by replaying its moves.
    pub(super) fn replay(meta: RoundMeta, saved: SavedRound<G>) -> Result<Self, Flaw> {
        match saved.into_value() {
            Some(round) if round.view().status().is_over() == meta.ended.is_some() => {
                Ok(Self::of(meta, round))
            }
            _ => Err(Flaw::BreaksRules),
        }
    }

    pub(super) fn to_envelope(&self) -> Envelope<SavedRound<G>> {
        Envelope::new(G::NAME, &self.meta, SavedRound::from_value(&self.round))
    }
}

/// One round as it is in a file. `R` is its [`SavedRound`], or raw JSON that is not parsed yet.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Envelope<R = Box<RawValue>> {
    format: u64,
    pub(crate) game: String,
    pub(crate) id: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    uid: Option<u64>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) imported: bool,
    started: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    timed_from: Option<Timestamp>,
    pub(super) ended: Option<Timestamp>,
    pub(crate) player: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    unaided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    exercise: Option<Exercise>,
    pub(super) round: R,
    /// Where its line starts, if it was read from the history.
    #[serde(skip)]
    pub(super) offset: u64,
}

/// The keys of an [`Envelope`]. No object inside a round has any of them.
pub(super) const ENVELOPE_KEYS: [&str; 12] = [
    "format",
    "game",
    "id",
    "uid",
    "imported",
    "started",
    "timed_from",
    "ended",
    "player",
    "unaided",
    "exercise",
    "round",
];

impl<R: Serialize> Envelope<R> {
    pub(super) fn new(game: &str, meta: &RoundMeta, round: R) -> Self {
        let RoundMeta { id, uid, imported, unaided, exercise, started, timed_from, ended, .. } =
            *meta;
        Self {
            format: meta.format(),
            game: game.into(),
            id,
            uid,
            imported,
            started,
            timed_from,
            ended,
            player: meta.player.clone(),
            unaided,
            exercise,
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

    /// Parses the JSON of an envelope, and checks its format, game, player and id.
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
    fn hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&serde_json::to_vec(self).unwrap_or_default());
        hasher.finish()
    }

    pub(crate) fn meta(&self) -> RoundMeta {
        let Self { id, uid, imported, unaided, exercise, started, timed_from, ended, .. } = *self;
        let player = self.player.clone();
        RoundMeta { id, uid, imported, player, unaided, exercise, started, timed_from, ended }
    }

    pub(super) fn key(&self) -> RoundKey {
        RoundKey { started: self.started, uid: self.uid, imported: self.imported }
    }
}

impl Envelope {
    /// Decodes and replays the round, which must belong to the game `G`.
    pub(crate) fn decode<G: Stored>(&self) -> Result<StoredRound<G>, Flaw> {
        StoredRound::decode(self.meta(), &self.round)
    }

    /// Checks the round by replaying it, whichever game it belongs to. Returns the envelope as a
    /// save would write it, so that two copies of a round have the same JSON.
    pub(super) fn check(&self, games: &[GameKind]) -> Result<Self, Flaw> {
        (GameKind::find(games, &self.game)?.check)(self.meta(), &self.round)
    }
}

/// A game with its type erased: its name, and a function that checks one of its rounds. The store
/// needs no more.
#[derive(Clone, Copy)]
pub(crate) struct GameKind {
    pub(crate) name: &'static str,
    /// See [`Envelope::check`].
    pub(super) check: fn(RoundMeta, &RawValue) -> Result<Envelope, Flaw>,
}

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
