//! Which of the values that still fit TAB offers.

/// TAB offers every value up to this many, and else `SPREAD` of them.
const ALL_UP_TO: i64 = 20;
const SPREAD: i64 = 12;

/// The places to offer, out of `count` values in order. Both ends are among
/// them, so a value typed in full is too.
pub(in crate::cli::games) fn spread(count: i64) -> impl Iterator<Item = i64> {
    let offered = if count <= ALL_UP_TO { count } else { SPREAD };
    (0..offered).map(move |step| step * (count - 1) / (offered - 1).max(1))
}
