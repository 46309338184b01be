//! Reviews a round, in seconds even if it has a thousand turns.

use super::hint::{advise, split};
use crate::game::Replay;
use crate::games::mastermind::candidates::Candidates;
use crate::games::mastermind::code::Code;
use crate::games::mastermind::rules::Mastermind;
use crate::games::mastermind::settings::Settings;
use crate::guessing::{HINT_EFFORT, Remark};

/// This many turns are set beside the very hint that they would have had.
const EARLY_TURNS: usize = 12;
/// The effort for each later turn.
const LATE_EFFORT: usize = HINT_EFFORT / 100;
/// The most candidates to carry through the later turns.
const LATE_SAMPLE: usize = 10_000;
/// A later turn draws a new sample once the old one is this many times smaller.
/// Ten billion codes cannot shrink so much more than a few times.
const SHRINKAGE: usize = 16;

pub(super) fn review(settings: Settings, mut replay: Replay<'_, Mastermind>) -> Vec<Remark<Code>> {
    let mut remarks = Vec::new();
    let mut candidates = Candidates::find(settings, replay.known());
    let mut drawn = candidates.codes.len();
    for (number, turn) in (1..).zip(replay.remaining()) {
        let effort = if number <= EARLY_TURNS { HINT_EFFORT } else { LATE_EFFORT };
        let hint = advise(settings, replay.known(), &candidates, effort);
        let worst = candidates.scale(split(&candidates, &turn.play).worst());

        replay.advance();
        candidates.narrow(&turn.play, turn.answer);
        let won = usize::from(turn.answer.exact) == settings.digits();
        // Powers of two give a search that found nothing a few more chances.
        let is_stale = number < EARLY_TURNS
            || number.is_power_of_two()
            || candidates.codes.len() * SHRINKAGE < drawn;
        if is_stale && !won && !candidates.is_whole() {
            candidates = Candidates::find(settings, replay.known());
            drawn = candidates.codes.len();
        }
        if number >= EARLY_TURNS {
            candidates.thin(LATE_SAMPLE);
            drawn = drawn.min(LATE_SAMPLE);
        }

        // Two estimates may disagree, but no answer adds candidates.
        let after = if won { 1 } else { candidates.count().min(hint.candidates) };
        let remark = hint.remark(turn.play, worst.max(if won { 0 } else { after }), after);
        remarks.push(Remark { exact: remark.exact && (won || candidates.is_whole()), ..remark });
    }
    remarks
}
