//! Finds one round in the history by its id, without reading all of a long history.

use std::ops::ControlFlow;

use super::envelope::Envelope;
use super::error::Error;
use super::format::Stored;
use super::history::History;
use super::stored_round::StoredRound;

/// How many lines are read from a place where the round is expected.
const NEARBY_LINES: usize = 2_000;
/// A binary search stops at a part of this many bytes, which has fewer lines than that.
const NEARBY_BYTES: u64 = 64 << 10;

/// The finished round with this id, if it belongs to the game `G`. It looks at `likely_offset` first.
pub(super) fn find_round<G: Stored>(
    history: &History,
    id: u64,
    likely_offset: Option<u64>,
) -> Result<Option<StoredRound<G>>, Error> {
    let decode = |round: &Envelope| (round.game == G::NAME).then(|| round.decode()).transpose();
    let find_near = |offset| {
        first_near(history, offset, |round| (round.id == id).then(|| decode(round).ok()).flatten())
    };
    if let Some(found) =
        likely_offset.and_then(find_near).or_else(|| find_near(bisect(history, id)?))
    {
        return Ok(found);
    }

    // The round is out of order, damaged or missing. Only this slow way reports errors.
    let mut passed_a_flaw = false;
    let found = history.for_each_newest_first(|round| {
        passed_a_flaw |= round.is_err();
        Ok(match round {
            Ok(round) if round.id == id => ControlFlow::Break(decode(&round)?),
            _ => ControlFlow::Continue(()),
        })
    })?;
    if found.is_none() && passed_a_flaw {
        // The round may be on a damaged line. Reading forwards reports that line's number.
        history.oldest_first().try_for_each(|round| round.map(drop))?;
    }
    Ok(found.flatten())
}

/// An offset in the file shortly before the place of `id`. Rounds get their ids when they start and
/// their places when they end, so the ids are nearly in order. It is `None` for a short file.
fn bisect(history: &History, id: u64) -> Option<u64> {
    let (mut low, mut high) = (0, history.tail.end);
    if high <= NEARBY_BYTES {
        return None;
    }
    while high - low > NEARBY_BYTES {
        let middle = low.midpoint(high);
        match first_near(history, middle, |round| Some(round.id)) {
            Some(found) if found < id => low = middle,
            _ => high = middle,
        }
    }
    Some(low)
}

/// The first result of `pick` for the rounds just after `offset`, which may be inside a line.
fn first_near<T>(
    history: &History,
    offset: u64,
    pick: impl Fn(&Envelope) -> Option<T>,
) -> Option<T> {
    let mut lines = history.lines_from(offset).ok()?;
    for _ in 0..NEARBY_LINES {
        let line = lines.next().ok()??;
        if let Some(picked) = history.parse(&line).ok().and_then(|round| pick(&round)) {
            return Some(picked);
        }
    }
    None
}
