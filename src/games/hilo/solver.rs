//! The coach of Higher or Lower. It needs no search, because every figure has a formula.

use std::ops::RangeInclusive;

use super::rules::{Clue, Hilo, Known, Settings};
use crate::games::guessing::{Grade, Guessing, Hint, NoPuzzle, Remark, Split, Total, known_after};
use crate::rng::{Seed, SeededRng};
use crate::rules::{Coach, Game, Replay, Turn};

/// The coach is a binary search: it always guesses the middle candidate.
impl Coach for Hilo {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<i32>> {
        // With clues there is only one range. Without them, all candidates are equally good.
        let range = known.candidates.0.first()?;
        Some(Self::describe(settings, known, range.start().midpoint(*range.end())))
    }

    fn review(settings: &Settings, mut replay: Replay<'_, Self>) -> Vec<Remark<i32>> {
        let (turns, mut remarks) = (replay.remaining(), Vec::new());
        for (turn, grade) in turns.iter().zip(Self::grade_turns(settings, turns)) {
            let Some(hint) = Self::hint(settings, replay.known()) else { break };
            let worst = split(settings, replay.known(), turn.play).worst();
            replay.advance();
            let remark = hint.remark(turn.play, worst, replay.known().candidates.count());
            remarks.push(Remark { grade: Some(grade), ..remark });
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

    fn answer(settings: &Settings, secret: i32, guess: i32) -> Clue {
        settings.clue(secret, guess)
    }

    fn describe(settings: &Settings, known: &Known, guess: i32) -> Hint<i32> {
        Hint::new(guess, &split(settings, known, guess))
    }

    fn grade_turns(settings: &Settings, turns: &[Turn<Self>]) -> Vec<Grade> {
        let (mut known, mut grades) = (known_after::<Self>(settings, &[]), Vec::new());
        for turn in turns {
            let Some(hint) = Self::hint(settings, &known) else { break };
            let before = total(settings, hint.candidates);
            let with_guess = total_of_choice(settings, &known, turn.play, hint.guess);
            known.learn(turn.play, turn.answer);
            let left = known.candidates.count();
            let after =
                if turn.answer == Clue::Correct { Total::WON } else { total(settings, left) };
            grades.push(Grade::new(before, with_guess, before, after));
        }
        grades
    }

    fn mistake(settings: &Settings, known: &Known, guess: i32, best: i32) -> f64 {
        let mean = |guess| total_of_choice(settings, known, guess, best).mean();
        mean(guess) - mean(best)
    }

    /// Only the secret's two neighbours can leave it alone. Without clues, it takes every other number.
    fn puzzle_clues(settings: &Settings, seed: Seed) -> Result<Vec<i32>, NoPuzzle> {
        let (secret, others) =
            (Self::draw(settings, seed), settings.lowest().abs_diff(settings.highest()));
        let reach = if settings.no_clues() { others } else { 1 };
        if others.min(2 * reach) >= settings.attempts() {
            return Err(NoPuzzle::TooFewAttempts);
        }
        let near = secret - reach as i32..=secret + reach as i32;
        let clues = near.filter(|number| *number != secret && settings.range().contains(number));
        Ok(SeededRng::new(seed).sample(clues.collect(), usize::MAX))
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

/// The total if `guess` comes first. If even the `best` guess may run out of attempts, a guess with
/// the same chance of winning gets the same total.
fn total_of_choice(settings: &Settings, known: &Known, guess: i32, best: i32) -> Total {
    let later = known.attempts_left().saturating_sub(1);
    let reachable =
        if settings.no_clues() { later.into() } else { 2_u64.saturating_pow(later) - 1 };
    let wins = |guess| {
        let split = split(settings, known, guess);
        u64::from(split.can_win())
            + split.wrong_groups().map(|size| size.min(reachable)).sum::<u64>()
    };
    let candidates = known.candidates.count();
    let is_blameless = wins(best) < candidates && wins(guess) == wins(best);
    let split = split(settings, known, if is_blameless { best } else { guess });
    Total::of_guess(candidates, split.wrong_groups().map(|size| total(settings, size)))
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
