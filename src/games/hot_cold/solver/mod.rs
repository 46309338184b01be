//! The coach of Hot and Cold: an opening book while every clue is cold, and a
//! search from there.

#[cfg(test)]
mod anneal;
mod book;
mod choice;

use super::level::Level;
use super::rules::{HotCold, Known};
use crate::game::{Coach, Replay};
use crate::guessing::{Hint, Remark, Split};

impl Coach for HotCold {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(level: &Level, known: &Known) -> Option<Hint<i32>> {
        let search = || choice::choose(*level, &candidates(known), known.attempts_left());
        let guess = book::look_up(*level, known).or_else(search)?;
        Some(Hint::new(guess, &split(*level, known, guess)))
    }

    fn review(level: &Level, mut replay: Replay<'_, Self>) -> Vec<Remark<i32>> {
        let remarks = replay.remaining().iter().map_while(|turn| {
            let hint = Self::hint(level, replay.known())?;
            let split = split(*level, replay.known(), turn.play);
            replay.advance();
            Some(hint.remark(turn.play, split.worst(), split.after(turn.answer as usize)))
        });
        remarks.collect()
    }
}

fn split(level: Level, known: &Known, guess: i32) -> Split {
    Split::of_answers(candidates(known).into_iter().map(|secret| level.clue(secret, guess) as u8))
}

fn candidates(known: &Known) -> Vec<i32> {
    known.possible().into_iter().flatten().collect()
}
