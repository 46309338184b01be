//! A set of whole numbers, such as the secrets that still fit the clues.

use std::ops::RangeInclusive;

/// A set of numbers, kept as ranges so that a thousand million of them take no more memory than
/// ten. The ranges are in ascending order, and do not overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ranges(pub(crate) Vec<RangeInclusive<i32>>);

impl Ranges {
    /// The numbers of this set that are also in `others`, which must be in ascending order.
    pub(crate) fn intersection(&self, others: &[RangeInclusive<i32>]) -> Self {
        let mut common = Vec::new();
        for other in others {
            for range in &self.0 {
                let overlap = *range.start().max(other.start())..=*range.end().min(other.end());
                if !overlap.is_empty() {
                    common.push(overlap);
                }
            }
        }
        Self(common)
    }

    /// How many numbers the set has.
    pub(crate) fn count(&self) -> u64 {
        self.0.iter().map(|range| u64::from(range.end().abs_diff(*range.start())) + 1).sum()
    }

    /// The number at this index, counting from 0 in ascending order.
    #[cfg(feature = "cli")]
    pub(crate) fn nth(&self, index: u64) -> Option<i32> {
        // `nth` skips over a whole range at once, so this is fast for any index.
        self.0.iter().cloned().flatten().nth(usize::try_from(index).ok()?)
    }
}
