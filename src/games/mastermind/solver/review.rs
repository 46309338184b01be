//! Reviews a round, in seconds even if it has a thousand turns.

use super::{book, hint_with_effort, split};
use crate::game::Replay;
use crate::games::mastermind::candidates::{Candidates, every_secret};
use crate::games::mastermind::rules::is_winning_score;
use crate::games::mastermind::{Code, Mastermind, Settings};
use crate::guessing::{self, HINT_EFFORT, Remark, Total};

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

/// The guesses that the coach takes, summed over every secret, unless there are too many.
pub(super) fn par(settings: Settings) -> Option<Total> {
    let candidates = settings.secret_count();
    (candidates <= MAX_SECRETS_GRADED).then(|| match book::total(settings) {
        Some(guesses) => Total { guesses, candidates, exact: true },
        None => guessing::par_total::<Mastermind>(settings, &every_secret(settings)),
    })
}

pub(super) fn review(settings: Settings, mut replay: Replay<'_, Mastermind>) -> Vec<Remark<Code>> {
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
