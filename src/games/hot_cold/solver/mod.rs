//! The coach of Hot and Cold: an opening book while every clue is cold, and a
//! search from there.

#[cfg(test)]
mod anneal;

use super::level::{Clue, Level};
use super::rules::{HotCold, Known};
use crate::game::{Coach, Replay};
use crate::guessing::{self, AnswerTable, HINT_EFFORT, Hint, Remark, Split};

impl Coach for HotCold {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(level: &Level, known: &Known) -> Option<Hint<i32>> {
        let guess = book_guess(*level, known)
            .or_else(|| search(*level, &candidates(known), known.attempts_left()))?;
        Some(Hint::new(guess, &split(*level, known, guess)))
    }

    fn review(level: &Level, mut replay: Replay<'_, Self>) -> Vec<Remark<i32>> {
        let remarks = replay.remaining().iter().map_while(|turn| {
            let hint = Self::hint(level, replay.known())?;
            let split = split(*level, replay.known(), turn.play);
            replay.advance();
            Some(hint.remark(turn.play, split.worst(), split.group_size(turn.answer as usize)))
        });
        remarks.collect()
    }
}

/// The guesses to make while every clue is cold, as computed by `anneal.rs`.
/// Those positions have too many candidates for a hint to search them well.
fn opening_book(level: Level) -> &'static [i32] {
    match level {
        Level::Easy => &[45, 11, 90, 70, 25, 56],
        Level::Medium => &[470, 406, 81, 345, 160, 221, 282, 32, 121, 438, 314, 1],
        Level::Hard => &[153, 749, 357, 529, 632, 254, 850, 951, 48, 442, 698, 101, 305, 581],
    }
}

/// The book's next guess, if the round has followed the book and every clue was cold.
fn book_guess(level: Level, known: &Known) -> Option<i32> {
    let (played, ahead) = opening_book(level).split_at_checked(known.clues.len())?;
    let followed =
        played.iter().zip(&known.clues).all(|(&guess, &turn)| turn == (guess, Clue::Cold));
    ahead.first().copied().filter(|_| followed)
}

/// The best guess that a hint's effort can find. `candidates` must be sorted.
fn search(level: Level, candidates: &[i32], attempts: u32) -> Option<i32> {
    let ruled_out = (1..=level.highest()).filter(|guess| candidates.binary_search(guess).is_err());
    let mut guesses: Vec<i32> = candidates.iter().copied().chain(ruled_out).collect();
    // Neighbouring guesses often get the same clue from every candidate. One of them is enough.
    guesses.dedup_by(|a, b| candidates.iter().all(|&c| level.clue(c, *a) == level.clue(c, *b)));
    let row =
        |&secret: &i32| guesses.iter().map(|&guess| level.clue(secret, guess) as u8).collect();
    let table = AnswerTable::new(candidates.iter().map(row).collect());
    guessing::best_guess(&table, &guesses, attempts, HINT_EFFORT)
}

fn split(level: Level, known: &Known, guess: i32) -> Split {
    Split::of_answers(candidates(known).into_iter().map(|secret| level.clue(secret, guess) as u8))
}

fn candidates(known: &Known) -> Vec<i32> {
    known.possible().into_iter().flatten().collect()
}
