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

use super::{FORMAT, SavedAs, SavedRound, Stored, parse_versioned};
use crate::round::Round;
use crate::store::error::Flaw;
use crate::store::lines::RawLine;
use crate::store::meta::{Exercise, RoundKey, RoundMeta, Setup, is_valid_name};
use crate::store::stopwatch::Stopwatch;

/// The largest size of `state.json`, and of one line of the history.
pub(in crate::store) const MAX_BYTES: usize = 64 << 20;
/// The largest size of one round, without blanks. The longest legal round is a little smaller.
/// Parsing a round takes many times its size in memory, so this is checked first.
const MAX_ROUND_BYTES: usize = 5 << 20;
/// The largest id. Many JSON readers round anything larger.
pub(in crate::store) const MAX_ID: u64 = (1 << 53) - 1;

/// A round of the game `G`, with its id, player and times.
#[derive(Clone)]
pub(crate) struct StoredRound<G: Stored> {
    pub(crate) meta: RoundMeta,
    pub(crate) round: Round<G>,
}

impl<G: Stored> StoredRound<G> {
    /// A round that starts `now`. Its `uid` is a hash of how it starts, and not a random number,
    /// so that a script with a fixed clock always saves the same files.
    pub(in crate::store) fn new(id: u64, setup: Setup, round: Round<G>, now: Timestamp) -> Self {
        let meta = RoundMeta {
            id,
            uid: None,
            imported: false,
            player: setup.player,
            unaided: setup.unaided,
            exercise: setup.exercise,
            in_match: setup.in_match,
            recorded: false,
            started: now,
            stopwatch: None,
            ended: None,
        };
        let mut stored = Self::of(meta, round);
        stored.meta.uid = Some(stored.to_envelope().hash() & MAX_ID);
        stored
    }

    fn of(meta: RoundMeta, mut round: Round<G>) -> Self {
        round.set_exercise(meta.exercise.is_some());
        if meta.recorded {
            // The history shows its secret.
            round.mark_practice();
        }
        Self { meta, round }
    }

    /// Whether this open round becomes a loss if it is given up or replaced.
    pub(crate) fn has_progress(&self) -> bool {
        let has_begun = self.meta.in_match || self.round.view().has_own_move();
        has_begun && self.meta.exercise.is_none() && !self.meta.recorded
    }

    /// See [`Envelope::fingerprint`].
    pub(crate) fn fingerprint(&self) -> u64 {
        self.to_envelope().fingerprint()
    }

    /// Updates the stopwatch and `ended` after a change to the round. A move may start the one and
    /// set the other, and an undo may clear them.
    pub(in crate::store) fn update_times(&mut self, now: Timestamp) {
        let (meta, view) = (&mut self.meta, self.round.view());
        meta.ended = view.status().is_over().then_some(now);
        meta.stopwatch = G::is_timed(view).then(|| {
            let stopwatch = meta.stopwatch().unwrap_or(Stopwatch::started_at(now)).after_move(now);
            if meta.ended.is_some() { Stopwatch::started_at(stopwatch.start) } else { stopwatch }
        });
    }

    pub(in crate::store) fn decode(meta: RoundMeta, json: &RawValue) -> Result<Self, Flaw> {
        Self::replay(meta, serde_json::from_str(json.get()).map_err(|_| Flaw::WrongShape)?)
    }

    /// Rebuilds a round by replaying its moves.
    pub(in crate::store) fn replay(meta: RoundMeta, saved: SavedRound<G>) -> Result<Self, Flaw> {
        match saved.into_value() {
            Some(round) if round.view().status().is_over() == meta.ended.is_some() => {
                Ok(Self::of(meta, round))
            }
            _ => Err(Flaw::BreaksRules),
        }
    }

    /// The opposite of [`Envelope::decode`].
    pub(in crate::store) fn encode(&self) -> Result<Envelope, Flaw> {
        let json = to_raw_value(&SavedRound::from_value(&self.round));
        Ok(Envelope::new(G::NAME, &self.meta, json.map_err(|_| Flaw::WrongShape)?))
    }

    pub(in crate::store) fn to_envelope(&self) -> Envelope<SavedRound<G>> {
        Envelope::new(G::NAME, &self.meta, SavedRound::from_value(&self.round))
    }
}

/// One round as it is in a file. `R` is its [`SavedRound`], or raw JSON that is not parsed yet.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Envelope<R = Box<RawValue>> {
    pub(in crate::store) format: u64,
    pub(crate) game: String,
    pub(crate) id: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    uid: Option<u64>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) imported: bool,
    started: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    timed_from: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_move: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused: Option<Timestamp>,
    pub(in crate::store) ended: Option<Timestamp>,
    pub(crate) player: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    unaided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::store) exercise: Option<Exercise>,
    #[serde(default, skip_serializing_if = "Not::not")]
    in_match: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    recorded: bool,
    pub(in crate::store) round: R,
    /// Where its line starts, if it was read from the history.
    #[serde(skip)]
    pub(in crate::store) offset: u64,
}

/// The keys of an [`Envelope`]. No object inside a round has any of them.
pub(in crate::store) const ENVELOPE_KEYS: [&str; 16] = [
    "format",
    "game",
    "id",
    "uid",
    "imported",
    "started",
    "timed_from",
    "last_move",
    "paused",
    "ended",
    "player",
    "unaided",
    "exercise",
    "in_match",
    "recorded",
    "round",
];

impl<R: Serialize> Envelope<R> {
    pub(in crate::store) fn new(game: &str, meta: &RoundMeta, round: R) -> Self {
        Self {
            format: FORMAT,
            game: game.into(),
            id: meta.id,
            uid: meta.uid,
            imported: meta.imported,
            started: meta.started,
            timed_from: meta.stopwatch.map(|stopwatch| stopwatch.start),
            last_move: meta.stopwatch.and_then(|stopwatch| stopwatch.last_move),
            paused: meta.stopwatch.and_then(|stopwatch| stopwatch.paused),
            ended: meta.ended,
            player: meta.player.clone(),
            unaided: meta.unaided,
            exercise: meta.exercise,
            in_match: meta.in_match,
            recorded: meta.recorded,
            round,
            offset: 0,
        }
    }

    /// Like [`parse`](Self::parse), for a line of history, whose round must be finished.
    pub(in crate::store) fn parse_finished(
        line: &RawLine,
        find_check: FindCheck,
    ) -> Result<Self, Flaw>
    where
        R: DeserializeOwned,
    {
        let envelope = Self::parse(line.text.ok_or(Flaw::TooLong)?, find_check)?;
        let envelope = Self { offset: line.offset, ..envelope };
        envelope.ended.is_some().then_some(envelope).ok_or(Flaw::WrongShape)
    }

    /// Parses the JSON of an envelope, and checks its format, game, player and id.
    pub(in crate::store) fn parse(text: &[u8], find_check: FindCheck) -> Result<Self, Flaw>
    where
        R: DeserializeOwned,
    {
        check_round_size(text)?;
        let envelope: Self = parse_versioned(text, |envelope: &Self| envelope.format)
            .map_err(|(flaw, _line)| flaw)?;
        find_check(&envelope.game)?;
        let has_valid_name = envelope.player.as_deref().is_none_or(is_valid_name);
        let is_valid = has_valid_name && (1..=MAX_ID).contains(&envelope.id);
        is_valid.then_some(envelope).ok_or(Flaw::WrongShape)
    }

    pub(in crate::store) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, self)?)
    }

    /// Writes it as a line of history.
    pub(in crate::store) fn write_line(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write(out).and_then(|()| out.write_all(b"\n"))
    }

    /// A hash of the whole round, whatever id a repair or an import gave it.
    /// The player's name is left out, because an import may have added it.
    pub(in crate::store) fn fingerprint(&self) -> u64 {
        let meta = RoundMeta { id: 0, imported: false, player: None, ..self.meta() };
        Envelope::new(&self.game, &meta, &self.round).hash()
    }

    /// A hash that every copy of the round shares, however it ended. A round from format 1 has no
    /// `uid`, so all of it must be the same, as [`check`](Envelope::check) writes it.
    pub(in crate::store) fn identity(&self) -> u64 {
        self.key().identity().unwrap_or_else(|| self.fingerprint())
    }

    /// Sets the id of an exercise's round. Any other round stays as it is.
    pub(in crate::store) fn link_to(&mut self, id: u64) {
        if let Some(Exercise { mistake: Some((old_id, _)), .. }) = &mut self.exercise {
            *old_id = id;
        }
    }

    /// The round as an import stores it, with its new id.
    pub(in crate::store) fn imported_as(&self, id: u64) -> Envelope<&R> {
        Envelope::new(&self.game, &RoundMeta { id, imported: true, ..self.meta() }, &self.round)
    }

    /// A hash of its JSON, which is the same on every platform.
    fn hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&serde_json::to_vec(self).unwrap_or_default());
        hasher.finish()
    }

    pub(crate) fn meta(&self) -> RoundMeta {
        let (last_move, paused) = (self.last_move, self.paused);
        RoundMeta {
            id: self.id,
            uid: self.uid,
            imported: self.imported,
            player: self.player.clone(),
            unaided: self.unaided,
            exercise: self.exercise,
            in_match: self.in_match,
            recorded: self.recorded,
            started: self.started,
            stopwatch: self.timed_from.map(|start| Stopwatch { start, last_move, paused }),
            ended: self.ended,
        }
    }

    pub(in crate::store) fn key(&self) -> RoundKey {
        RoundKey { started: self.started, uid: self.uid, imported: self.imported }
    }
}

impl Envelope {
    /// Decodes and replays the round, which must belong to the game `G`.
    pub(crate) fn decode<G: Stored>(&self) -> Result<StoredRound<G>, Flaw> {
        StoredRound::decode(self.meta(), &self.round)
    }

    /// Checks the round by replaying it, whichever game it belongs to. Returns the envelope as a
    /// save in its own format would write it, so that two copies of a round have the same JSON.
    pub(in crate::store) fn check(&self, find_check: FindCheck) -> Result<Self, Flaw> {
        let checked = find_check(&self.game)?(self.meta(), &self.round)?;
        Ok(Self { format: self.format, ..checked })
    }
}

pub(in crate::store) fn check_round_size(text: &[u8]) -> Result<(), Flaw> {
    let mut not_blank = text.iter().filter(|byte| !byte.is_ascii_whitespace());
    let is_too_large = text.len() > MAX_ROUND_BYTES && not_blank.nth(MAX_ROUND_BYTES).is_some();
    if is_too_large { Err(Flaw::RoundTooLarge) } else { Ok(()) }
}

/// One game's [`check_round`].
pub(crate) type Check = fn(RoundMeta, &RawValue) -> Result<Envelope, Flaw>;
/// Finds the check of the game that has this name. The store needs no more from the list of games.
pub(crate) type FindCheck = fn(&str) -> Result<Check, Flaw>;

/// Replays a round of the game `G`, and returns it as a save would write it.
pub(crate) fn check_round<G: Stored>(meta: RoundMeta, json: &RawValue) -> Result<Envelope, Flaw> {
    StoredRound::<G>::decode(meta, json)?.encode()
}
