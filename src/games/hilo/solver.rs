//! The coach of Higher or Lower: halve the range.

use std::ops::RangeInclusive;

use super::rules::{Hilo, Known, overlap};
use super::settings::Settings;
use crate::game::{Coach, Replay};
use crate::guessing::{Hint, Remark, Split};

impl Coach for Hilo {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<i32>> {
        // With clues there is only one range. Without, any candidate is as good as another.
        let range = known.possible().into_iter().next()?;
        let guess = range.start().midpoint(*range.end());
        Some(Hint::new(guess, &split(settings, known, guess)))
    }

    fn review(settings: &Settings, mut replay: Replay<'_, Self>) -> Vec<Remark<i32>> {
        let remarks = replay.remaining().iter().map_while(|turn| {
            let hint = Self::hint(settings, replay.known())?;
            let worst = split(settings, replay.known(), turn.play).worst();
            replay.advance();
            Some(hint.remark(turn.play, worst, count(replay.known(), i32::MIN..=i32::MAX)))
        });
        remarks.collect()
    }
}

fn split(settings: &Settings, known: &Known, guess: i32) -> Split {
    let correct = count(known, guess..=guess);
    let lower = count(known, i32::MIN..=guess - 1);
    let higher = count(known, guess + 1..=i32::MAX);
    if settings.no_clues() {
        Split::of_sizes(vec![correct, lower + higher])
    } else {
        Split::of_sizes(vec![correct, lower, higher])
    }
}

/// The candidates within `bounds`.
fn count(known: &Known, bounds: RangeInclusive<i32>) -> u64 {
    let parts = known.possible().into_iter().map(|range| overlap(&range, &bounds));
    parts.map(|part| part.count() as u64).sum()
}
