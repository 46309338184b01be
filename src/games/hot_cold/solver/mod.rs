//! The coach of Hot and Cold.

use super::level::Level;
use super::rules::{HotCold, Known};
use crate::coach::{Coach, Positions};
use crate::guessing::{Hint, Remark, Split};

impl Coach for HotCold {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(level: &Level, known: &Known) -> Option<Hint<i32>> {
        let hints =
            (1..=level.highest()).map(|guess| Hint::new(guess, &split(*level, known, guess)));
        hints
            .filter(|hint| hint.can_win || known.attempts_left() > 1)
            .min_by_key(|hint| (hint.worst, !hint.can_win))
    }

    fn review(level: &Level, mut positions: Positions<'_, Self>) -> Vec<Remark<i32>> {
        let remarks = positions.ahead().iter().map_while(|turn| {
            let hint = Self::hint(level, positions.known())?;
            let split = split(*level, positions.known(), turn.play);
            positions.advance();
            Some(hint.remark(turn.play, split.worst(), split.0[turn.answer as usize]))
        });
        remarks.collect()
    }
}

fn split(level: Level, known: &Known, guess: i32) -> Split {
    let candidates = known.possible().into_iter().flatten();
    Split::of(candidates.map(|secret| level.clue(secret, guess) as usize))
}
