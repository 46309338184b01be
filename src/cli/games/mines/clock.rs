//! The time of a round.

use jiff::Timestamp;

use crate::store::Tag;

/// The seconds since the start, frozen at the end. `None` if the clock has gone back past the start.
pub(super) fn elapsed(tag: &Tag) -> Option<u64> {
    let time = tag.ended.unwrap_or_else(Timestamp::now).duration_since(tag.started);
    // Stamps are nudged apart, so a start can be a hair ahead of a true clock.
    (time.as_millis() >= 0).then(|| time.as_secs().unsigned_abs())
}

pub(super) fn seconds(tag: &Tag) -> u64 {
    elapsed(tag).unwrap_or(0)
}
