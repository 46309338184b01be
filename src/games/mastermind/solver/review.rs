//! Reviews a round, in seconds even if it has a thousand turns.

use super::{hint_with_effort, split};
use crate::game::Replay;
use crate::games::mastermind::candidates::Candidates;
use crate::games::mastermind::{Code, Mastermind, Settings};
use crate::guessing::{HINT_EFFORT, Remark};

/// How many turns get a hint's full effort, and so the same guess that a hint would give.
const EARLY_TURNS: usize = 12;
/// The effort for each later turn.
const LATE_EFFORT: usize = HINT_EFFORT / 100;
/// The most candidates to carry through the later turns.
const LATE_SAMPLE: usize = 10_000;
/// A later turn draws a new sample once the old one is this many times smaller.
/// That is slow but rare: ten billion codes can shrink this much only a few times.
const RESAMPLE_RATIO: usize = 16;

pub(super) fn review(settings: Settings, mut replay: Replay<'_, Mastermind>) -> Vec<Remark<Code>> {
    let mut remarks = Vec::new();
    let mut candidates = Candidates::find(settings, replay.known());
    let mut sample_size = candidates.codes.len();
    for (number, turn) in (1..).zip(replay.remaining()) {
        let effort = if number <= EARLY_TURNS { HINT_EFFORT } else { LATE_EFFORT };
        let hint = hint_with_effort(settings, replay.known(), &candidates, effort);
        let worst = candidates.scale(split(&candidates, &turn.play).worst());

        replay.advance();
        candidates.narrow(&turn.play, turn.answer);
        let won = usize::from(turn.answer.exact) == settings.digits();
        // Trying again on turns 16, 32, 64… helps when the last search found nothing.
        let is_stale = number < EARLY_TURNS
            || number.is_power_of_two()
            || candidates.codes.len() * RESAMPLE_RATIO < sample_size;
        if is_stale && !won && !candidates.is_complete() {
            candidates = Candidates::find(settings, replay.known());
            sample_size = candidates.codes.len();
        }
        if number >= EARLY_TURNS {
            candidates.downsample(LATE_SAMPLE);
            sample_size = sample_size.min(LATE_SAMPLE);
        }

        // Two estimates may disagree, but the count must never rise after an answer.
        let after = if won { 1 } else { candidates.count().min(hint.candidates) };
        let remark = hint.remark(turn.play, worst.max(if won { 0 } else { after }), after);
        remarks.push(Remark { exact: remark.exact && (won || candidates.is_complete()), ..remark });
    }
    remarks
}
