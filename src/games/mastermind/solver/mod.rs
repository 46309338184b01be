//! The coach of Mastermind: an opening book for the usual settings, and a
//! search from there.

mod book;
mod choice;
mod review;
mod scorer;
#[cfg(test)]
mod write_books;

use self::scorer::Scorer;
use super::candidates::Candidates;
use super::code::Code;
use super::rules::{Known, Mastermind};
use super::settings::Settings;
use crate::game::{Coach, Game, Replay};
use crate::guessing::{HINT_EFFORT, Hint, Remark, Split};
use crate::rng::Seed;

impl Coach for Mastermind {
    type Hint = Hint<Code>;
    type Remark = Remark<Code>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<Code>> {
        Some(hint_with_effort(*settings, known, &Candidates::find(*settings, known), HINT_EFFORT))
    }

    fn review(settings: &Settings, replay: Replay<'_, Self>) -> Vec<Remark<Code>> {
        review::review(*settings, replay)
    }
}

/// The hint to play the book's guess, or else the best guess that `effort` can find.
pub(super) fn hint_with_effort(
    settings: Settings,
    known: &Known,
    candidates: &Candidates,
    effort: usize,
) -> Hint<Code> {
    let guess = book::look_up(settings, known)
        .or_else(|| choice::choose(settings, candidates, known.attempts_left(), effort))
        // If no candidate was found, guess at random: its score makes the next search easier.
        .unwrap_or_else(|| Mastermind::draw(&settings, Seed::from(known.attempts_left())));
    let split = split(candidates, &guess);
    Hint {
        guess,
        candidates: candidates.count(),
        exact: candidates.is_complete(),
        // This asks the rules, because a sample may miss a guess that is a candidate.
        can_win: known.fits(&guess) && Mastermind::check_secret(&settings, &guess).is_ok(),
        groups: split.groups().max(1),
        worst: candidates.scale(split.worst()),
    }
}

/// How `guess` splits the listed codes.
pub(super) fn split(candidates: &Candidates, guess: &Code) -> Split {
    Split::of_answers(Scorer::new(&candidates.codes).answers(guess).into_iter())
}
