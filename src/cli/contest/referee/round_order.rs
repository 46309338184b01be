//! The order in which a bot plays its rounds.
//!
//! Rounds are always counted in the order of their numbers. A contest of every secret has the same
//! numbers in each run, so that its report is the same too. To keep a bot from learning that order,
//! such a contest plays the rounds in another, which is drawn for each bot and never shown.

use std::mem;

use crate::Seed;
use crate::rng::SeededRng;

/// Hands out the index of each round once.
pub struct Order {
    /// The rounds to hand out before those in order. The last is next.
    shuffled: Vec<usize>,
    is_taken: Vec<bool>,
    next_in_order: usize,
}

impl Order {
    pub fn new(rounds: usize, is_shuffled: bool) -> Self {
        let indexes = if is_shuffled { (0..rounds).collect() } else { Vec::new() };
        let shuffled = SeededRng::new(Seed::random()).sample(indexes, rounds);
        Self { shuffled, is_taken: vec![false; rounds], next_in_order: 0 }
    }

    /// The remaining rounds come in the order of their numbers. That is the quickest way to find
    /// the timeouts in a row after which a bot is given up.
    pub fn stop_shuffling(&mut self) {
        self.shuffled.clear();
    }

    /// The index of the next round. Call it once for each round.
    pub fn take(&mut self) -> usize {
        loop {
            let index = self.shuffled.pop().unwrap_or_else(|| {
                self.next_in_order += 1;
                self.next_in_order - 1
            });
            if !self.is_taken.get_mut(index).is_some_and(|is_taken| mem::replace(is_taken, true)) {
                return index;
            }
        }
    }
}
