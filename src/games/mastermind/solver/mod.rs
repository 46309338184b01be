//! The coach of Mastermind: an opening book for the usual settings, and a search from there.

mod book;
mod search;
#[cfg(test)]
mod write_books;

use self::search::{choose, split};
use super::candidates::{self, Candidates, every_secret};
use super::rules::{Code, Known, Mastermind, Score, Settings, is_possible_score, is_winning_score};
use crate::game::{Coach, Game, Replay};
use crate::guessing::{self, Guessing, HINT_EFFORT, Hint, Remark, Total};
use crate::puzzle::Puzzle;
use crate::rng::Seed;

/// How many turns get a hint's full effort, and so the same guess that a hint would give.
const EARLY_TURNS: usize = 12;
/// With no more attempts left than this, the best guess may depend on how many there are.
const FEW_ATTEMPTS: u32 = 12;
/// The effort for each later turn.
const LATE_EFFORT: usize = HINT_EFFORT / 100;
/// The most candidates to carry through the later turns.
const LATE_SAMPLE: usize = 10_000;
/// A later turn draws a new sample once the old one is this many times smaller.
/// That is slow but rare: ten billion codes can shrink this much only a few times.
const RESAMPLE_RATIO: usize = 16;
/// Settings with more secrets than this are too large to search for a par and for grades.
const MAX_SECRETS_GRADED: u64 = 10_000;

impl Coach for Mastermind {
    type Hint = Hint<Code>;
    type Remark = Remark<Code>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<Code>> {
        Some(hint_with_effort(*settings, known, &Candidates::find(*settings, known), HINT_EFFORT))
    }

    fn review(settings: &Settings, replay: Replay<'_, Self>) -> Vec<Remark<Code>> {
        review(*settings, replay)
    }
}

impl Guessing for Mastermind {
    fn par(settings: &Settings) -> Option<f64> {
        par(*settings).map(Total::mean)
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
fn hint_with_effort(
    settings: Settings,
    known: &Known,
    candidates: &Candidates,
    effort: usize,
) -> Hint<Code> {
    let guess = book::look_up(settings, known)
        .or_else(|| choose(settings, candidates, known.attempts_left(), effort))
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

/// The guesses that the coach takes, summed over every secret, unless there are too many.
fn par(settings: Settings) -> Option<Total> {
    let candidates = settings.secret_count();
    (candidates <= MAX_SECRETS_GRADED).then(|| match book::total(settings) {
        Some(guesses) => Total { guesses, candidates, exact: true },
        None => guessing::par_total::<Mastermind>(settings, &every_secret(settings)),
    })
}

fn review(settings: Settings, mut replay: Replay<'_, Mastermind>) -> Vec<Remark<Code>> {
    let (turns, mut last_hint) = (replay.remaining(), None);
    let mut remarks: Vec<Remark<Code>> = Vec::new();
    let mut candidates = Candidates::find(settings, replay.known());
    let mut sample_size = candidates.codes.len();
    for (number, turn) in (1..).zip(turns) {
        let is_late = number > EARLY_TURNS;
        let effort = if is_late { LATE_EFFORT } else { HINT_EFFORT };
        // A late turn keeps the last hint if nothing was learnt since, unless attempts are short.
        let is_unchanged =
            remarks.last().is_some_and(|last| last.exact && last.after == last.before);
        let may_keep = is_late && replay.known().attempts_left() > FEW_ATTEMPTS;
        let hint = last_hint
            .filter(|_| is_unchanged && may_keep)
            .unwrap_or_else(|| hint_with_effort(settings, replay.known(), &candidates, effort));
        last_hint = Some(hint);
        let worst = candidates.scale(split(&candidates, &turn.play).worst());

        replay.advance();
        candidates.narrow(&turn.play, turn.answer);
        let won = is_winning_score(settings, turn.answer);
        // Prepare the candidates for the next turn. An early turn gets a new sample, as a hint
        // would. Trying again after turns 16, 32, 64… helps when the last search found nothing.
        let is_next_late = number + 1 > EARLY_TURNS;
        let is_stale = !is_next_late
            || number.is_power_of_two()
            || candidates.codes.len() * RESAMPLE_RATIO < sample_size;
        if is_stale && !won && !candidates.is_complete() {
            candidates = Candidates::find(settings, replay.known());
            sample_size = candidates.codes.len();
        }
        if is_next_late {
            candidates.downsample(LATE_SAMPLE);
            sample_size = sample_size.min(LATE_SAMPLE);
        }

        // Two estimates may disagree, but the count must never rise after an answer.
        let after = if won { 1 } else { candidates.count().min(hint.candidates) };
        let remark = hint.remark(turn.play, worst.max(if won { 0 } else { after }), after);
        remarks.push(Remark { exact: remark.exact && (won || candidates.is_complete()), ..remark });
    }
    if let Some(par) = par(settings) {
        guessing::add_grades(settings, every_secret(settings), par, turns, &mut remarks);
    }
    remarks
}
