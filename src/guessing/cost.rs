//! What the search minimises.

/// The guesses that a way of playing takes, summed over the candidates, plus
/// [`LOSS`] for each candidate that it does not find in time.
pub(super) type Cost = u64;

/// More than any sum of guesses, so that winning comes before winning quickly.
pub(super) const LOSS: Cost = 1 << 32;

/// A cost that no way of playing can beat, if a guess has at most `branches`
/// wrong answers: the first guess finds one candidate, the second one for each
/// branch, the third one for each branch of those, and so on.
pub(super) fn floor(candidates: usize, attempts: u32, branches: usize) -> Cost {
    let (mut cost, mut left, mut found) = (0, candidates as u64, 1_u64);
    for _ in 0..attempts {
        if left == 0 {
            break;
        }
        cost += left;
        left = left.saturating_sub(found);
        found = found.saturating_mul(branches as u64);
    }
    cost + left * LOSS
}

/// A rough cost of a group, in thousandths of a guess, to rank guesses by.
/// Each doubling of the group adds about the same to each candidate's share.
pub(super) fn estimate(candidates: usize) -> Cost {
    if candidates == 0 {
        return 0;
    }
    let size = candidates as f64;
    // The system's `log2` differs between platforms, and its library slows every start.
    (size * (1_300.0 + 300.0 * libm::log2(size)) - 300.0).round() as Cost
}
