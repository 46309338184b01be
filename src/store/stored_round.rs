//! A round as the store holds it in memory: the round itself, with its id, player and times.

use std::ops::Not;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::envelope::{Envelope, MAX_ID};
use super::error::Flaw;
use super::format::{SavedAs, SavedRound, Stored};
use crate::round::Round;

/// The most characters of a player's name.
pub(crate) const MAX_NAME_CHARS: usize = 40;

pub(crate) fn is_valid_name(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// The id, player and times of a round.
#[derive(Clone)]
pub(crate) struct RoundMeta {
    pub(crate) id: u64,
    /// See [`RoundKey`]. A round that started in format 1 has none.
    pub(super) uid: Option<u64>,
    /// True if it was played in another folder. Such a round is never a game's latest.
    pub(super) imported: bool,
    pub(crate) player: Option<String>,
    pub(crate) started: Timestamp,
    /// When the player's time began to run. See [`Stored::is_timed`].
    pub(super) timed_from: Option<Timestamp>,
    pub(crate) ended: Option<Timestamp>,
}

/// Recognises a round, whether it is open or finished. Its id is not enough, because that changes
/// if another round has taken it. Its time is not enough, because a clock can stand still.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoundKey {
    pub(super) started: Timestamp,
    pub(super) uid: Option<u64>,
    /// A round that is open here may also be imported, if a copy of this folder finished it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) imported: bool,
}

impl RoundKey {
    /// The key that the round had in the folder where it was played.
    pub(super) fn original(self) -> Self {
        Self { imported: false, ..self }
    }
}

impl RoundMeta {
    /// When the player's time began to run. Format 1 did not store that, and counts from the start.
    pub(crate) fn clock_start(&self) -> Option<Timestamp> {
        if self.uid.is_some() { self.timed_from } else { Some(self.started) }
    }

    pub(super) fn key(&self) -> RoundKey {
        RoundKey { started: self.started, uid: self.uid, imported: self.imported }
    }
}

/// A round with its metadata.
#[derive(Clone)]
pub(crate) struct StoredRound<G: Stored> {
    pub(crate) meta: RoundMeta,
    pub(crate) round: Round<G>,
}

impl<G: Stored> StoredRound<G> {
    /// A round that starts `now`. Its `uid` is a hash of how it starts, and not a random number,
    /// so that a script with a fixed clock always saves the same files.
    pub(super) fn new(id: u64, player: Option<String>, round: Round<G>, now: Timestamp) -> Self {
        let meta = RoundMeta {
            id,
            uid: None,
            imported: false,
            player,
            started: now,
            timed_from: None,
            ended: None,
        };
        let mut stored = Self { meta, round };
        stored.meta.uid = Some(stored.to_envelope().hash() & MAX_ID);
        stored
    }

    /// Records the times that a move made `now` has set, or that an undo has taken back.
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
                Ok(Self { meta, round })
            }
            _ => Err(Flaw::BreaksRules),
        }
    }

    pub(super) fn to_envelope(&self) -> Envelope<SavedRound<G>> {
        Envelope::new(G::NAME, &self.meta, SavedRound::from_value(&self.round))
    }
}
