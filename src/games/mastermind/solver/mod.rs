//! The coach of Mastermind: an opening book for the usual settings, and a
//! search from there.

mod book;
mod choice;
mod review;
mod scorer;
#[cfg(test)]
mod write_books;

use self::scorer::Scorer;
use super::candidates::{self, Candidates};
use super::code::{Code, Score};
use super::rules::{Known, Mastermind, is_possible_score, is_winning_score};
use super::settings::Settings;
use crate::game::{Coach, Game, Replay};
use crate::guessing::{Guessing, HINT_EFFORT, Hint, Remark, Split, Total};
use crate::puzzle::Puzzle;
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

impl Guessing for Mastermind {
    fn par(settings: &Settings) -> Option<f64> {
        review::par(*settings).map(Total::mean)
    }

    fn attempts_left(known: &Known) -> u32 {
        known.attempts_left()
    }

    fn is_win(settings: &Settings, score: Score) -> bool {
        is_winning_score(*settings, score)
    }

    fn can_answer(settings: &Settings, score: Score) -> bool {
        is_possible_score(*settings, score)
    }

    fn learn(known: &mut Known, guess: Code, score: Score) {
        known.learn(guess, score);
    }

    fn fits_a_secret(settings: &Settings, known: &Known, effort: &mut usize) -> Option<bool> {
        candidates::has_candidate(*settings, &known.scores, effort)
    }
}

impl Puzzle<Mastermind> {
    /// The first `count` codes that fit every score, in ascending order. In a very hard position
    /// the search may stop before it has found that many.
    pub fn codes(&self, count: usize) -> Vec<Code> {
        candidates::first_candidates(*self.view().settings(), &self.view().known().scores, count)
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
        .unwrap_or_else(|| Mastermind::draw(&settings, Seed::from(known.scores.len() as u32)));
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
