//! Which digits the secret can be made of, whatever their order.
//!
//! A *bag*, or multiset, is a code without its order: how often it has each symbol.
//! A score's exact and misplaced digits add up to the digits that the two bags
//! share. There are at most 92,378 bags, few enough to try them all.

use super::pattern::DigitSet;
use crate::games::mastermind::code::MAX_SYMBOLS;
use crate::games::mastermind::{Code, Score, Settings};

type Bag = [u8; MAX_SYMBOLS];

/// The bags that fit the scores, and every way to fill one a digit at a time.
pub(super) struct Bags {
    settings: Settings,
    /// For each partly filled bag, at its [`Bags::index`], the digits that may be added to it.
    next: Vec<DigitSet>,
}

/// A guess's bag, and how many of its digits the secret has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BagScore {
    bag: Bag,
    digits: u8,
}

impl Bags {
    pub(super) fn new(settings: Settings, scores: &[(Code, Score)]) -> Self {
        let bag_score = |(guess, score): &(Code, Score)| BagScore {
            bag: guess.counts(),
            digits: score.exact + score.misplaced,
        };
        let mut scores: Vec<_> = scores.iter().map(bag_score).collect();
        scores.sort_unstable();
        scores.dedup();
        let mut bags =
            Self { settings, next: vec![0; 1 << (settings.digits() + settings.symbols())] };
        bags.fill([0; MAX_SYMBOLS], 0, settings.digits() as u8, &scores);
        bags
    }

    /// The digits that can be added to `part`, so that it can still become a bag that fits.
    pub(super) fn next(&self, part: &Bag) -> DigitSet {
        self.next[self.index(part)]
    }

    /// Whether a full bag fits. It does if, with one digit taken out, that digit may be added.
    pub(super) fn fits(&self, bag: &Bag) -> bool {
        without_one(*bag).next().is_some_and(|(symbol, part)| self.next(&part) & (1 << symbol) != 0)
    }

    /// Tries every way to add `room` digits, using the symbols from `symbol` on.
    fn fill(&mut self, mut bag: Bag, symbol: usize, room: u8, scores: &[BagScore]) {
        let can_fit = |score: &BagScore| {
            let shared: u8 = bag.iter().zip(score.bag).map(|(&a, b)| a.min(b)).sum();
            (shared..=shared + room).contains(&score.digits)
        };
        if !scores.iter().all(can_fit) {
            return;
        }
        if room == 0 {
            return self.record_parts(bag);
        }
        for symbol in symbol..self.settings.symbols() {
            bag[symbol] += 1;
            let from = if self.settings.repeats() { symbol } else { symbol + 1 };
            self.fill(bag, from, room - 1, scores);
            bag[symbol] -= 1;
        }
    }

    /// Records in `next` every way to build `bag` a digit at a time.
    fn record_parts(&mut self, bag: Bag) {
        for (symbol, part) in without_one(bag) {
            let index = self.index(&part);
            let is_new = self.next[index] == 0;
            self.next[index] |= 1 << symbol;
            if is_new {
                self.record_parts(part);
            }
        }
    }

    /// A unique number for a bag. In binary, each count is a 0 and that many 1s: 2, 1 is `011_01`.
    fn index(&self, bag: &Bag) -> usize {
        let counts = &bag[..self.settings.symbols()];
        counts.iter().fold(0, |index, &count| index << (count + 1) | ((1 << count) - 1))
    }
}

/// Each symbol in `bag`, and the bag with one fewer of it.
fn without_one(bag: Bag) -> impl Iterator<Item = (usize, Bag)> {
    (0..MAX_SYMBOLS).filter(move |&symbol| bag[symbol] > 0).map(move |symbol| {
        let mut part = bag;
        part[symbol] -= 1;
        (symbol, part)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_digits_that_lead_to_a_fitting_bag_may_be_added() {
        // Two of the symbols 0 to 2, sharing one digit with 01: the bags 00, 02, 11 and 12.
        let scores = [(Code::of(&[0, 1]), Score { exact: 0, misplaced: 1 })];
        let bags = Bags::new(Settings::new(2, 3, true, 10).unwrap(), &scores);
        let after = |digit| bags.next(&Code::of(&[digit]).counts());
        assert_eq!([0, 1, 2].map(after), [0b101, 0b110, 0b011]);
    }
}
