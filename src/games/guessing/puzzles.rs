//! Makes puzzles: a few guesses whose answers leave only one secret.

use std::ops::RangeInclusive;

use super::coach::{Guessing, NoPuzzle};
use crate::rng::{Seed, SeededRng};

/// How many clues a puzzle should have. Fewer are too easy, and more take too long on paper.
const WANTED_CLUES: RangeInclusive<usize> = 3..=4;
/// How many puzzles are made, at most, to find one with so many clues.
const MAX_TRIES: usize = 20;
/// With more secrets than this, the choices for a clue are compared on a sample of them.
const MAX_COMPARED: usize = 10_000;
const SAMPLE_SIZE: usize = 500;

/// The clues for `secret`, which is one of the `secrets`. They are fewer than the `attempts`.
///
/// Each clue is the most informative of `choices` random guesses. With more choices, the first clue
/// leaves fewer cases for a person to go through.
pub(crate) fn find_clues<G: Guessing>(
    settings: &G::Settings,
    secrets: &[G::Move],
    secret: G::Move,
    attempts: u32,
    choices: usize,
    seed: Seed,
) -> Result<Vec<G::Move>, NoPuzzle> {
    let fits = |other: G::Move, clue: G::Move| {
        G::answer(settings, other, clue) == G::answer(settings, secret, clue)
    };
    let is_large = secrets.len() > MAX_COMPARED;
    let mut rng = SeededRng::new(seed);
    let mut fallback = Err(NoPuzzle::TooFewAttempts);
    for _ in 0..MAX_TRIES {
        // The other secrets that fit the clues so far.
        let mut rivals: Vec<G::Move> =
            secrets.iter().copied().filter(|&one| one != secret).collect();
        let (all_rivals, mut clues) = (rivals.clone(), Vec::new());
        while !rivals.is_empty() {
            let sample = rivals.iter().step_by(if is_large {
                rivals.len().div_ceil(SAMPLE_SIZE)
            } else {
                1
            });
            let fitting = |clue: G::Move| sample.clone().filter(|&&one| fits(one, clue)).count();
            let guesses = (0..choices).map(|_| all_rivals[rng.below(all_rivals.len())]);
            let best = guesses.min_by_key(|&guess| fitting(guess));
            if let Some(clue) = best.filter(|&guess| fitting(guess) < sample.len()) {
                rivals.retain(|&one| fits(one, clue));
                clues.push(clue);
            }
        }
        if is_large && clues.len() > attempts as usize {
            // It is slow to look for redundant clues, and two of them are rare.
            continue;
        }
        // Later clues may have made an earlier one redundant.
        for index in (0..clues.len()).rev() {
            let others = [&clues[..index], &clues[index + 1..]].concat();
            if !all_rivals.iter().any(|&one| others.iter().all(|&clue| fits(one, clue))) {
                clues = others;
            }
        }
        if clues.len() < attempts as usize {
            if WANTED_CLUES.contains(&clues.len()) {
                return Ok(clues);
            }
            fallback = fallback.or(Ok(clues));
        }
    }
    fallback
}
