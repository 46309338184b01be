//! The coach of Hot and Cold: an opening book while every clue is cold, and a
//! search from there.

mod book;

use super::level::Level;
use super::rules::{HotCold, Known};
use crate::coach::{Coach, Positions};
use crate::guessing::{self, HINT_EFFORT, Hint, Remark, Split, Table};

impl Coach for HotCold {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(level: &Level, known: &Known) -> Option<Hint<i32>> {
        let guess = book::look_up(*level, known).or_else(|| search(*level, known))?;
        Some(Hint::new(guess, &split(*level, known, guess)))
    }

    fn review(level: &Level, mut positions: Positions<'_, Self>) -> Vec<Remark<i32>> {
        let remarks = positions.ahead().iter().map_while(|turn| {
            let hint = Self::hint(level, positions.known())?;
            let split = split(*level, positions.known(), turn.play);
            positions.advance();
            Some(hint.remark(turn.play, split.worst(), split.after(turn.answer as usize)))
        });
        remarks.collect()
    }
}

fn search(level: Level, known: &Known) -> Option<i32> {
    let (guesses, table) = tabulate(level, &candidates(known));
    guesses.get(guessing::plan(&table, known.attempts_left(), HINT_EFFORT).guess).copied()
}

/// Every guess, the candidates first, and the clues that they can get.
fn tabulate(level: Level, candidates: &[i32]) -> (Vec<i32>, Table) {
    let ruled_out = (1..=level.highest()).filter(|guess| candidates.binary_search(guess).is_err());
    let mut guesses: Vec<i32> = candidates.iter().copied().chain(ruled_out).collect();
    // Neighbours often get the same clue from every candidate, and then one will do.
    guesses.dedup_by(|a, b| candidates.iter().all(|&c| level.clue(c, *a) == level.clue(c, *b)));
    let clue = |&secret: &i32, &guess: &i32| level.clue(secret, guess) as u8;
    let table = Table::new(&guesses, candidates.len(), clue);
    (guesses, table)
}

fn split(level: Level, known: &Known, guess: i32) -> Split {
    Split::of_answers(candidates(known).into_iter().map(|secret| level.clue(secret, guess) as u8))
}

fn candidates(known: &Known) -> Vec<i32> {
    known.possible().into_iter().flatten().collect()
}
