//! The solver of Higher or Lower: a binary search.

use std::ops::RangeInclusive;

use super::rules::{Clue, Hilo, Known};
use super::settings::Settings;
use crate::game::{Coach, Replay};
use crate::guessing::{Grade, Guessing, Hint, Remark, Split, Total};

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
            let split = split(settings, replay.known(), turn.play);
            replay.advance();
            let left = replay.known().candidates.count();

            let before = total(settings, hint.candidates);
            let groups = split.wrong_groups().map(|size| total(settings, size));
            let with_guess = Total::of_guess(hint.candidates, groups);
            let after =
                if turn.answer == Clue::Correct { Total::WON } else { total(settings, left) };
            let grade = Some(Grade::new(before, with_guess, before, after));
            remarks.push(Remark { grade, ..hint.remark(turn.play, split.worst(), left) });
        }
        remarks
    }
}

impl Guessing for Hilo {
    fn par(settings: &Settings) -> Option<f64> {
        Some(total(settings, u64::from(settings.highest().abs_diff(settings.lowest())) + 1).mean())
    }

    fn attempts_left(known: &Known) -> u32 {
        known.attempts_left()
    }

    fn is_win(_: &Settings, clue: Clue) -> bool {
        clue == Clue::Correct
    }

    fn can_answer(settings: &Settings, clue: Clue) -> bool {
        clue == Clue::Correct || (clue == Clue::Wrong) == settings.no_clues()
    }

    fn learn(known: &mut Known, guess: i32, clue: Clue) {
        known.learn(guess, clue);
    }

    fn fits_a_secret(_: &Settings, known: &Known, _: &mut usize) -> Option<bool> {
        Some(!known.candidates.0.is_empty())
    }
}

/// The guesses that the hints take, summed over this many candidates.
fn total(settings: &Settings, candidates: u64) -> Total {
    let guesses = if settings.no_clues() {
        candidates * (candidates + 1) / 2
    } else {
        // Halving finds 1 candidate with the first guess, 2 with the second, 4 with the third…
        // So 2ⁿ − 1 of them are found in n guesses, and each of the others takes one more.
        (0..u64::BITS).map(|made| candidates.saturating_sub((1 << made) - 1)).sum()
    };
    Total { guesses, candidates, exact: true }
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
