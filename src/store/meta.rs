//! What is kept about a round besides its moves: who plays it, how and when, and what identifies it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Not;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::stopwatch::Stopwatch;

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
    pub(crate) in_match: bool,
}

/// What a round of `train` asks, and how it was answered.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exercise {
    /// The id of a finished round, and the number of one of its moves. A puzzle has neither. The
    /// id is 0 if the exercise was imported, and its round was not.
    pub(crate) mistake: Option<(u64, usize)>,
    /// The `started` and the `uid` of that round. An import changes its id, but not these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) source: Option<(Timestamp, Option<u64>)>,
    /// It is `None` until the first answer.
    pub(crate) solved: Option<bool>,
    /// True if the player asked the coach before the first answer.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) hinted: bool,
    /// True if `undo` copied a finished exercise, whose answer must not count twice.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) copy: bool,
}

impl Exercise {
    /// The exercise that stands before the move with this `number` in a finished round.
    pub(crate) fn before_move(number: usize, round: &RoundMeta) -> Self {
        let source = Some((round.started, round.uid));
        Self { mistake: Some((round.id, number)), source, ..Self::default() }
    }

    /// The id of its round in this folder.
    pub(crate) fn round_id(self) -> Option<u64> {
        self.mistake.map(|(id, _)| id).filter(|&id| id > 0)
    }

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
    /// True for a turn of a match, which is lost if it is given up, even before a move.
    pub(crate) in_match: bool,
    /// True for an open round that was finished in a copy of this folder, and imported from there.
    /// It can be played on, but is not recorded again.
    pub(crate) recorded: bool,
    pub(crate) started: Timestamp,
    /// The player's time, once it runs. See [`Stored::is_timed`](super::Stored::is_timed).
    pub(super) stopwatch: Option<Stopwatch>,
    pub(crate) ended: Option<Timestamp>,
}

impl RoundMeta {
    /// The setup of an ordinary round like this one. A puzzle is unaided, but not by choice.
    pub(crate) fn setup(&self) -> Setup {
        let unaided = self.unaided && !self.exercise.is_some_and(Exercise::is_puzzle);
        Setup { player: self.player.clone(), unaided, ..Setup::default() }
    }

    /// The exercise, while it waits for its first answer.
    pub(crate) fn unanswered_exercise(&self) -> Option<Exercise> {
        self.exercise.filter(|exercise| exercise.solved.is_none())
    }

    /// The player's time. Format 1 did not store when it began, and counts from the round's start.
    pub(crate) fn stopwatch(&self) -> Option<Stopwatch> {
        self.stopwatch.or(self.uid.is_none().then(|| Stopwatch::started_at(self.started)))
    }

    pub(crate) fn key(&self) -> RoundKey {
        RoundKey { started: self.started, uid: self.uid, imported: self.imported }
    }
}

/// Identifies a round, whether it is open or finished.
///
/// The id cannot do this, because a round gets a new id if another round has the same one. The
/// start time alone cannot, because two rounds can start at the same time.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundKey {
    pub(super) started: Timestamp,
    pub(super) uid: Option<u64>,
    /// Tells an open round from an imported copy of it, which was finished in a copy of this
    /// folder.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) imported: bool,
}

impl RoundKey {
    /// The key that the round had in the folder where it was played.
    pub(crate) fn original(self) -> Self {
        Self { imported: false, ..self }
    }

    /// A hash that the round has in every folder, unless it has no `uid`. It is never saved.
    pub(super) fn identity(self) -> Option<u64> {
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one((self.started, self.uid?)))
    }
}
