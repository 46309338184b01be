//! What both tables need: a progress bar, and the time of a hint.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use quente_e_frio::{Coach, Round};

pub fn progress(name: &str, rounds: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:32}{wide_bar} {pos}/{len}");
    let bar = ProgressBar::new(rounds).with_style(style.expect("a valid template"));
    bar.with_message(name.to_owned())
}

/// Asks for a hint, and keeps its time if it is the `slowest` yet.
pub fn timed_hint<G: Coach>(round: &mut Round<G>, slowest: &mut Duration) -> Option<G::Hint> {
    let mut timed = || {
        let start = Instant::now();
        (round.hint(), start.elapsed())
    };
    let (hint, mut time) = timed();
    // A hint always does the same work, so the fastest of a few tries is the
    // one least disturbed by other programs.
    for _ in 0..3 {
        if time > *slowest {
            time = time.min(timed().1);
        }
    }
    *slowest = time.max(*slowest);
    hint
}
