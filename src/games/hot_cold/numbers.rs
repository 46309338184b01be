//! A set of the numbers that a secret can be.

use std::ops::RangeInclusive;

const WORDS: usize = 16;
const LAST: i32 = WORDS as i32 * 64 - 1;

/// Numbers in `0..1024`, a bit each.
#[derive(Clone, Copy)]
pub(super) struct Numbers([u64; WORDS]);

impl Numbers {
    /// The numbers from 1 to `highest`.
    pub(super) fn up_to(highest: i32) -> Self {
        let mut numbers = Self([u64::MAX; WORDS]);
        numbers.remove(0, 0);
        numbers.remove(highest + 1, LAST);
        numbers
    }

    /// Keeps the numbers whose distance from `guess` is within `band`.
    pub(super) fn keep_around(&mut self, guess: i32, band: &RangeInclusive<i32>) {
        self.remove(0, guess - band.end() - 1);
        self.remove(guess - band.start() + 1, guess + band.start() - 1);
        self.remove(guess + band.end() + 1, LAST);
    }

    fn remove(&mut self, first: i32, last: i32) {
        let (first, last) = (first.max(0), last.min(LAST));
        if first > last {
            return;
        }
        for word in first / 64..=last / 64 {
            let from_first = u64::MAX << (first - word * 64).max(0);
            let to_last = u64::MAX >> (word * 64 + 63 - last).max(0);
            self.0[word as usize] &= !(from_first & to_last);
        }
    }

    /// The numbers as ascending runs.
    pub(super) fn ranges(&self) -> Vec<RangeInclusive<i32>> {
        let mut ranges: Vec<RangeInclusive<i32>> = Vec::new();
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let skipped = word.trailing_zeros();
                let length = (word >> skipped).trailing_ones();
                let first = (index as u32 * 64 + skipped) as i32;
                let last = first + length as i32 - 1;
                match ranges.last_mut() {
                    Some(run) if run.end() + 1 == first => *run = *run.start()..=last,
                    _ => ranges.push(first..=last),
                }
                word &= u64::MAX.checked_shl(skipped + length).unwrap_or(0);
            }
        }
        ranges
    }
}
