//! The figures of a round: its time, and the 3BV of its board.

use jiff::Timestamp;

use crate::cli::clock;
use crate::cli::game::RoundView;
use crate::mines::Mines;
use crate::store::{RoundMeta, Stored};
use crate::{Lang, Status, View};

/// The milliseconds from `start` to the end of a round, or to now. It is `None` if the clock has
/// gone back past `start`.
fn milliseconds_since(start: Timestamp, meta: &RoundMeta) -> Option<u64> {
    // Format 1 added nanoseconds to keep times unique. This rounds towards 0, so they are ignored.
    meta.ended.unwrap_or_else(clock::now).duration_since(start).as_millis().try_into().ok()
}

/// The whole seconds since the round was dealt.
pub fn seconds_since_start(meta: &RoundMeta) -> u64 {
    milliseconds_since(meta.started, meta).unwrap_or(0) / 1000
}

/// The time played, in milliseconds from the first open. It is `None` before that.
pub fn time_played(round: &RoundView<Mines>) -> Option<u64> {
    Mines::is_timed(round.view).then(|| time_for_records(round).unwrap_or(0))
}

/// The time played, unless the clock has gone back, which would make any time a record.
pub fn time_for_records(round: &RoundView<Mines>) -> Option<u64> {
    milliseconds_since(round.meta.clock_start()?, round.meta)
}

/// A time to the tenth of a second, such as `12.3 s`. Like a stopwatch, it never rounds up.
pub fn tenths_text(milliseconds: u64, lang: Lang) -> String {
    format!("{}{}{} s", milliseconds / 1000, lang.pick('.', ','), milliseconds / 100 % 10)
}

/// The time played: in whole seconds while it runs, and in tenths once the round is over.
pub fn time_text(round: &RoundView<Mines>, lang: Lang) -> String {
    let time = time_played(round).unwrap_or(0);
    if round.view.status().is_over() {
        tenths_text(time, lang)
    } else {
        format!("{} s", time / 1000)
    }
}

/// The 3BV of a finished round's board, if its mines were laid.
pub fn three_bv(view: &View<Mines>) -> Option<usize> {
    Some(view.secret()?.layout()?.three_bv())
}

/// The 3BV, and for a win how much of it was cleared in a second.
pub fn three_bv_text(round: &RoundView<Mines>, lang: Lang) -> Option<String> {
    let clicks = three_bv(round.view)?;
    let time = time_played(round).filter(|&time| time > 0 && round.view.status() == Status::Won);
    let Some(time) = time else { return Some(format!("3BV {clicks}")) };
    let rate = lang.two_places(clicks as f64 * 1000.0 / time as f64);
    Some(format!("3BV {clicks} · {rate} 3BV/s"))
}
