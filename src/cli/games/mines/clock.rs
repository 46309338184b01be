//! The time of a round.

use jiff::Timestamp;

use crate::store::RoundMeta;

/// The seconds since the start, frozen at the end. `None` if the clock has gone back past the start.
pub(super) fn elapsed(meta: &RoundMeta) -> Option<u64> {
    let time = meta.ended.unwrap_or_else(Timestamp::now).duration_since(meta.started);
    // Stamps are nudged apart, so a start can be a hair ahead of a true clock.
    (time.as_millis() >= 0).then(|| time.as_secs().unsigned_abs())
}

pub(super) fn seconds(meta: &RoundMeta) -> u64 {
    elapsed(meta).unwrap_or(0)
}
