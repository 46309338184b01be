//! The cost of a strategy, which the search minimises.

/// The guesses that a strategy takes, summed over the candidates, plus
/// [`LOSS`] for each candidate that it does not find in time.
pub(super) type Cost = u64;

/// The cost of a lost round. It is above any sum of guesses, so winning matters more than speed.
pub(super) const LOSS: Cost = 1 << 32;

/// A cost that no strategy can beat, if a guess has at most `branches` wrong
/// answers. At best, the first guess finds 1 candidate, the second finds
/// `branches` more, the third finds `branches²` more, and so on.
pub(super) fn lower_bound(candidates: usize, attempts: u32, branches: usize) -> Cost {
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

/// A rough cost of a group, in thousandths of a guess, for ranking guesses.
/// The cost for each candidate grows with the logarithm of the group's size.
pub(super) fn estimate(candidates: usize) -> Cost {
    if candidates == 0 {
        return 0;
    }
    let size = candidates as f64;
    // One candidate costs 1,000, and each doubling of the group adds about 300 to every candidate.
    // `libm` gives the same result on every platform, and `f64::log2` does not.
    (size * (1_300.0 + 300.0 * libm::log2(size)) - 300.0).round() as Cost
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lower_bound_fills_a_tree_level_by_level() {
        // With two branches, the first three guesses find 1, 2 and 4 candidates.
        assert_eq!(lower_bound(7, 3, 2), 1 + 2 * 2 + 4 * 3);
        // With only two attempts, 6 candidates use them both, and 4 of those are lost.
        assert_eq!(lower_bound(7, 2, 2), 1 + 6 * 2 + 4 * LOSS);
    }
}
