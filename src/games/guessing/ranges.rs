//! A set of whole numbers, such as the secrets that still fit the clues.

use std::ops::RangeInclusive;

/// A set of numbers, kept as ranges so that a billion of them take no more memory than ten. The
/// ranges are in ascending order, and do not overlap.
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
        self.0.iter().map(size).sum()
    }

    /// The number at this index, counting from 0 in ascending order.
    pub(crate) fn nth(&self, mut index: u64) -> Option<i32> {
        // Skip a whole range at a time. `flatten().nth()` would step through billions of numbers.
        for range in &self.0 {
            if index < size(range) {
                return range.start().checked_add_unsigned(u32::try_from(index).ok()?);
            }
            index -= size(range);
        }
        None
    }
}

fn size(range: &RangeInclusive<i32>) -> u64 {
    u64::from(range.end().abs_diff(*range.start())) + 1
}
