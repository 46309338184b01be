//! A guess, and what it does to the candidates.

use super::scorer::Scorer;
use super::{book, choice};
use crate::game::Game;
use crate::games::mastermind::candidates::Candidates;
use crate::games::mastermind::code::Code;
use crate::games::mastermind::rules::{Known, Mastermind};
use crate::games::mastermind::settings::Settings;
use crate::guessing::{Hint, Split};
use crate::rng::Seed;

/// The book's guess, or else the best that `effort` can find.
pub(super) fn advise(
    settings: Settings,
    known: &Known,
    candidates: &Candidates,
    effort: usize,
) -> Hint<Code> {
    let guess = book::look_up(settings, known)
        .or_else(|| choice::choose(settings, candidates, known.attempts_left(), effort))
        // With no candidate in sight, a new score at least makes the next search easier.
        .unwrap_or_else(|| Mastermind::draw(&settings, Seed::from(known.attempts_left())));
    let split = split(candidates, &guess);
    Hint {
        guess,
        candidates: candidates.count(),
        exact: candidates.is_whole(),
        // A sample may lack a guess that is a candidate.
        can_win: known.fits(&guess) && Mastermind::check_secret(&settings, &guess).is_ok(),
        groups: split.groups().max(1),
        worst: candidates.scale(split.worst()),
    }
}

/// How `guess` splits the listed codes.
pub(super) fn split(candidates: &Candidates, guess: &Code) -> Split {
    Split::of_answers(Scorer::new(&candidates.codes).answers(guess).into_iter())
}
