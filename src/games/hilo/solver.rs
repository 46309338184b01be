//! The solver of Higher or Lower: a binary search.

use std::ops::RangeInclusive;

use super::rules::{Hilo, Known};
use super::settings::Settings;
use crate::game::{Coach, Replay};
use crate::guessing::{Hint, Remark, Split};

impl Coach for Hilo {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<i32>> {
        // With clues there is only one range. Without them, all candidates are equally good.
        let range = known.candidates.0.first()?;
        let guess = range.start().midpoint(*range.end());
        Some(Hint::new(guess, &split(settings, known, guess)))
    }

    fn review(settings: &Settings, mut replay: Replay<'_, Self>) -> Vec<Remark<i32>> {
        let mut remarks = Vec::new();
        for turn in replay.remaining() {
            let Some(hint) = Self::hint(settings, replay.known()) else { break };
            let worst = split(settings, replay.known(), turn.play).worst();
            replay.advance();
            remarks.push(hint.remark(turn.play, worst, replay.known().candidates.count()));
        }
        remarks
    }
}

/// Groups the candidates by the clue that `guess` would get.
fn split(settings: &Settings, known: &Known, guess: i32) -> Split {
    let count = |range: RangeInclusive<i32>| known.candidates.intersection(&[range]).count();
    let correct = count(guess..=guess);
    let lower = count(i32::MIN..=guess - 1);
    let higher = count(guess + 1..=i32::MAX);
    if settings.no_clues() {
        Split::of_sizes(vec![correct, lower + higher])
    } else {
        Split::of_sizes(vec![correct, lower, higher])
    }
}
