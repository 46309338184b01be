//! The player's time, in a game that is played against the clock.
//!
//! Time that does not count is taken out by moving the start forwards. So the time of a finished
//! round is simply its end minus that start.

use jiff::{SignedDuration, Timestamp};

/// A longer wait between two moves counts as this much. The player has surely been away.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(5);

#[derive(Clone, Copy)]
pub(crate) struct Stopwatch {
    pub(super) start: Timestamp,
    /// When the last move was made. A finished round has none, nor has one from before format 4.
    pub(super) last_move: Option<Timestamp>,
    /// When the player left `play`, until they come back or move.
    pub(super) paused: Option<Timestamp>,
}

impl Stopwatch {
    pub(super) fn started_at(start: Timestamp) -> Self {
        Self { start, last_move: None, paused: None }
    }

    /// The time played until `now`. It is negative if the system's clock has gone back.
    pub(crate) fn time_at(self, now: Timestamp) -> SignedDuration {
        self.after_move(now).start.duration_until(now)
    }

    pub(crate) fn is_paused(self) -> bool {
        self.paused.is_some()
    }

    pub(super) fn paused_at(self, now: Timestamp) -> Self {
        Self { paused: self.paused.or(Some(now)), ..self }
    }

    pub(super) fn resumed_at(self, now: Timestamp) -> Self {
        let pause = self.paused.unwrap_or(now).duration_until(now);
        let last_move = self.last_move.map(|time| later_by(pause, time));
        Self { start: later_by(pause, self.start), last_move, paused: None }
    }

    pub(super) fn after_move(self, now: Timestamp) -> Self {
        let Self { start, last_move, .. } = self.resumed_at(now);
        let wait = last_move.unwrap_or(now).duration_until(now);
        Self { start: later_by(wait - LONGEST_WAIT, start), last_move: Some(now), paused: None }
    }
}

/// `time` plus `duration`, if that is positive.
fn later_by(duration: SignedDuration, time: Timestamp) -> Timestamp {
    time.checked_add(duration.max(SignedDuration::ZERO)).unwrap_or(time)
}
