//! Seeded random numbers that are the same on every platform and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The seed of a random secret. The same seed and settings always give the same secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The largest seed, 2⁵³ − 1. Many JSON readers round anything larger.
    pub const MAX: u64 = (1 << 53) - 1;

    /// The seed `number`, unless it is above [`Seed::MAX`].
    pub fn new(number: u64) -> Option<Self> {
        (number <= Self::MAX).then_some(Self(number))
    }

    /// A random seed from the operating system. It needs the feature `random`.
    #[cfg(feature = "random")]
    pub fn random() -> Self {
        // If the system has no random numbers, the clock is good enough for a game.
        #[expect(clippy::disallowed_methods)]
        let clock = || std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        Self(getrandom::u64().unwrap_or_else(|_| clock()) & Self::MAX)
    }

    /// The seed as a number.
    pub fn get(self) -> u64 {
        self.0
    }
}

impl From<u32> for Seed {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

/// A random number generator. It uses only ChaCha8's raw output, because the ranges and shuffles
/// of the `rand` crate change between its versions.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub(crate) fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`, each as likely as the others.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        // This is rejection sampling. A draw past the last whole multiple of `bound` is thrown away,
        // because it would favour small numbers.
        let unbiased_end = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < unbiased_end {
                return (draw % bound) as usize;
            }
        }
    }

    /// `count` of the items, in random order: the first steps of a Fisher–Yates shuffle.
    pub(crate) fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        for place in 0..count.min(items.len()) {
            let other = place + self.below(items.len() - place);
            items.swap(place, other);
        }
        items.truncate(count);
        items
    }
}
