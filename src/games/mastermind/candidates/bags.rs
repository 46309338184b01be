//! Which digits the secret can be made of, whatever their order.
//!
//! A *bag* is a code without its order: how often it has each symbol. A
//! score's exact and misplaced digits add up to what two bags share. There are
//! at most 92,378 bags, few enough to try them all.

use super::pattern::Digits;
use crate::games::mastermind::code::{Code, MAX_SYMBOLS, Score};
use crate::games::mastermind::settings::Settings;

type Bag = [u8; MAX_SYMBOLS];

/// The bags that fit the scores, and every way to fill one a digit at a time.
pub(super) struct Bags {
    settings: Settings,
    /// By [`Bags::index`] of a part of a bag: the digits that may be added to it.
    next: Vec<Digits>,
}

/// A guess's bag, and how many of its digits the secret has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Share {
    bag: Bag,
    digits: u8,
}

impl Bags {
    pub(super) fn new(settings: Settings, scores: &[(Code, Score)]) -> Self {
        let share = |(guess, score): &(Code, Score)| Share {
            bag: guess.counts(),
            digits: score.exact + score.misplaced,
        };
        let mut shares: Vec<Share> = scores.iter().map(share).collect();
        shares.sort_unstable();
        shares.dedup();
        let mut bags =
            Self { settings, next: vec![0; 1 << (settings.digits() + settings.symbols())] };
        bags.fill([0; MAX_SYMBOLS], 0, settings.digits() as u8, &shares);
        bags
    }

    /// The digits that can join `part` on the way to a bag that fits.
    pub(super) fn next(&self, part: &Bag) -> Digits {
        self.next[self.index(part)]
    }

    /// Whether a full bag fits: whether one of its digits may be the last added.
    pub(super) fn fits(&self, bag: &Bag) -> bool {
        smaller(*bag).next().is_some_and(|(symbol, part)| self.next(&part) & (1 << symbol) != 0)
    }

    /// Tries every way to add `room` digits, using the symbols from `symbol` on.
    fn fill(&mut self, mut bag: Bag, symbol: usize, room: u8, shares: &[Share]) {
        let within_reach = |share: &Share| {
            let shared: u8 = bag.iter().zip(share.bag).map(|(&a, b)| a.min(b)).sum();
            (shared..=shared + room).contains(&share.digits)
        };
        if !shares.iter().all(within_reach) {
            return;
        }
        if room == 0 {
            return self.note_parts(bag);
        }
        for symbol in symbol..self.settings.symbols() {
            bag[symbol] += 1;
            let from = if self.settings.repeats() { symbol } else { symbol + 1 };
            self.fill(bag, from, room - 1, shares);
            bag[symbol] -= 1;
        }
    }

    /// Notes that `bag` can be reached from each of its parts.
    fn note_parts(&mut self, bag: Bag) {
        for (symbol, part) in smaller(bag) {
            let index = self.index(&part);
            let is_new = self.next[index] == 0;
            self.next[index] |= 1 << symbol;
            if is_new {
                self.note_parts(part);
            }
        }
    }

    /// A different number for each bag: its counts as runs of ones, each after a zero.
    fn index(&self, bag: &Bag) -> usize {
        let counts = &bag[..self.settings.symbols()];
        counts.iter().fold(0, |index, &count| index << (count + 1) | ((1 << count) - 1))
    }
}

/// Each symbol in `bag`, and the bag with one fewer of it.
fn smaller(bag: Bag) -> impl Iterator<Item = (usize, Bag)> {
    (0..MAX_SYMBOLS).filter(move |&symbol| bag[symbol] > 0).map(move |symbol| {
        let mut part = bag;
        part[symbol] -= 1;
        (symbol, part)
    })
}
