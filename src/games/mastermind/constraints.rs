//! Constraint propagation: removes from a partly known code the digits that the scores rule out.
//!
//! Each score gives two constraints. Its exact digits say how many places match the guess. Its
//! exact and misplaced digits together say how many digits the two codes share, in any order.

use super::rules::{Code, MAX_DIGITS, MAX_SYMBOLS, Score, Settings};

/// A bit set of digits.
type DigitSet = u16;

/// A partly known code: the digits that each place may still hold. Places past its end hold none.
///
/// There are sixteen places, though a code has at most ten, so that the compiler
/// can handle them all at once with vector (SIMD) instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern([DigitSet; MAX_DIGITS.next_power_of_two()]);

impl Pattern {
    /// The pattern that only `code` matches.
    fn of(code: &Code) -> Self {
        let digit = |place: usize| code.digits().get(place).map_or(0, |&digit| 1 << digit);
        Self(std::array::from_fn(digit))
    }

    /// Every code that starts with `prefix`, whose digits must be valid for `settings`.
    pub(super) fn starting_with(prefix: &[u8], settings: Settings) -> Self {
        Self(std::array::from_fn(|place| match prefix.get(place) {
            _ if place >= settings.digits() => 0,
            Some(digit) => 1 << digit,
            None => (1 << settings.symbols()) - 1,
        }))
    }

    /// The pattern with only the digits that `keep` accepts, given a place and a digit. It is
    /// `None` if that empties a place.
    pub(super) fn filtered(&self, keep: impl Fn(usize, u8) -> bool) -> Option<Self> {
        let kept = Self(std::array::from_fn(|place| {
            let digits = (0..MAX_SYMBOLS as u8).filter(|&digit| keep(place, digit));
            self.0[place] & digits.map(|digit| 1 << digit).sum::<DigitSet>()
        }));
        (kept.overlap(&kept) == self.overlap(self)).then_some(kept)
    }

    /// Whether every place is *fixed*: it has only one digit left. Other places are *open*.
    pub(super) fn is_fixed(&self) -> bool {
        *self == self.fixed_places()
    }

    /// The code of a pattern whose places are all fixed.
    pub(super) fn code(&self) -> Code {
        let places = self.0.iter().take_while(|&&digits| digits != 0);
        Code::of(&places.map(|digits| digits.trailing_zeros() as u8).collect::<Vec<u8>>())
    }

    /// The pattern with its open places emptied.
    fn fixed_places(&self) -> Self {
        self.zip_with(self, |digits, _| if is_open(digits) { 0 } else { digits })
    }

    /// How often each symbol fills a fixed place.
    fn counts(&self) -> [u8; MAX_SYMBOLS] {
        let mut counts = [0; MAX_SYMBOLS];
        for digits in self.fixed_places().0.into_iter().filter(|&digits| digits != 0) {
            counts[digits.trailing_zeros() as usize] += 1;
        }
        counts
    }

    /// In how many places the two patterns share a digit.
    fn overlap(&self, other: &Self) -> u16 {
        self.zip_with(other, |a, b| u16::from(a & b != 0)).0.iter().sum()
    }

    /// The pattern with the guess's digit ruled out of every open place.
    fn avoiding(&self, guess: &Self) -> Self {
        self.zip_with(guess, |digits, digit| if is_open(digits) { digits & !digit } else { digits })
    }

    /// The pattern with the guess's digit put in every place that can hold it.
    fn matching(&self, guess: &Self) -> Self {
        self.zip_with(guess, |digits, digit| if digits & digit == 0 { digits } else { digit })
    }

    /// The pattern with only `allowed` digits in its open places, or `None` if that empties one.
    fn keeping(&self, allowed: DigitSet) -> Option<Self> {
        let kept = self
            .zip_with(self, |digits, _| if is_open(digits) { digits & allowed } else { digits });
        (kept.overlap(&kept) == self.overlap(self)).then_some(kept)
    }

    /// The open place with the fewest digits, or 0 if none is open. Fixing it finds dead ends early.
    pub(super) fn narrowest_place(&self) -> usize {
        let open = (0..MAX_DIGITS).filter(|&place| is_open(self.0[place]));
        open.min_by_key(|&place| self.0[place].count_ones()).unwrap_or(0)
    }

    /// The leftmost open place, or 0 if none is open. Fixing it finds the codes in ascending order.
    pub(super) fn first_open_place(&self) -> usize {
        self.0.iter().position(|&digits| is_open(digits)).unwrap_or(0)
    }

    /// One pattern for each digit that a place may hold, in ascending order.
    pub(super) fn branches(self, place: usize) -> impl DoubleEndedIterator<Item = Self> {
        let digits = (0..MAX_SYMBOLS).map(|symbol| 1 << symbol);
        digits.filter(move |digit| self.0[place] & digit != 0).map(move |digit| {
            let mut branch = self;
            branch.0[place] = digit;
            branch
        })
    }

    /// Applies `rule` to the two patterns, place by place.
    fn zip_with(&self, other: &Self, rule: impl Fn(DigitSet, DigitSet) -> DigitSet) -> Self {
        Self(std::array::from_fn(|place| rule(self.0[place], other.0[place])))
    }
}

/// Whether a place still has a choice of digits.
fn is_open(digits: DigitSet) -> bool {
    // `x & (x - 1)` clears the lowest set bit, so it is 0 unless two or more are set.
    digits & digits.wrapping_sub(1) != 0
}

/// The fixed work of one pass takes about as long as checking this many scores.
const WORK_PER_PASS: usize = 16;

/// The scores, in a form that can check a partly known code.
pub(super) struct Propagator {
    bags: Bags,
    /// Each different guess, and how many of its digits are in the right place.
    exacts: Vec<(Pattern, u16)>,
    work: usize,
}

impl Propagator {
    pub(super) fn new(settings: Settings, scores: &[(Code, Score)]) -> Self {
        let exact = |(guess, score): &(Code, Score)| (Pattern::of(guess), score.exact.into());
        let mut exacts: Vec<(Pattern, u16)> = scores.iter().map(exact).collect();
        exacts.sort_unstable();
        exacts.dedup();
        Self { bags: Bags::new(settings, scores), exacts, work: 0 }
    }

    /// How many scores have been checked so far.
    pub(super) fn work(&self) -> usize {
        self.work
    }

    /// The pattern without the digits that are ruled out, or `None` at a dead
    /// end. No candidate is lost, and a result with every place fixed is a candidate.
    pub(super) fn propagate(&mut self, mut pattern: Pattern) -> Option<Pattern> {
        loop {
            self.work += WORK_PER_PASS;
            let narrowed = self.narrow_by_places(self.narrow_by_symbols(pattern)?)?;
            if narrowed == pattern {
                return Some(pattern);
            }
            pattern = narrowed;
        }
    }

    /// Applies what the scores say about which digits the secret has, in any order.
    fn narrow_by_symbols(&self, pattern: Pattern) -> Option<Pattern> {
        if pattern.is_fixed() {
            self.bags.fits(&pattern.counts()).then_some(pattern)
        } else {
            pattern.keeping(self.bags.allowed_digits(&pattern.counts()))
        }
    }

    /// Applies each score's count of digits in the right place.
    fn narrow_by_places(&mut self, mut pattern: Pattern) -> Option<Pattern> {
        for &(ref guess, exact) in &self.exacts {
            self.work += 1;
            let (sure, possible) = (pattern.fixed_places().overlap(guess), pattern.overlap(guess));
            if exact < sure || exact > possible {
                return None;
            } else if exact == sure {
                pattern = pattern.avoiding(guess);
            } else if exact == possible {
                pattern = pattern.matching(guess);
            }
        }
        Some(pattern)
    }
}

/// A multiset, or *bag*, of digits: a code without its order. It says how often each symbol appears.
type Bag = [u8; MAX_SYMBOLS];

/// The bags that fit the scores, and every way to fill one of them a digit at a time.
///
/// A score's exact and misplaced digits add up to the number of digits that two bags share. There
/// are at most 92,378 bags, which is few enough to try them all.
struct Bags {
    settings: Settings,
    /// For each partly filled bag, at its [`Bags::index`], the digits that may be added to it.
    allowed: Vec<DigitSet>,
}

/// A guess's bag, and how many of its digits the secret has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BagScore {
    bag: Bag,
    digits: u8,
}

impl Bags {
    fn new(settings: Settings, scores: &[(Code, Score)]) -> Self {
        let bag_score = |(guess, score): &(Code, Score)| BagScore {
            bag: guess.counts(),
            digits: score.exact + score.misplaced,
        };
        let mut scores: Vec<_> = scores.iter().map(bag_score).collect();
        scores.sort_unstable();
        scores.dedup();
        let mut bags =
            Self { settings, allowed: vec![0; 1 << (settings.digits() + settings.symbols())] };
        bags.fill([0; MAX_SYMBOLS], 0, settings.digits() as u8, &scores);
        bags
    }

    /// The digits that can be added to `part`, so that it can still become a bag that fits.
    fn allowed_digits(&self, part: &Bag) -> DigitSet {
        self.allowed[self.index(part)]
    }

    /// Whether a full bag fits. It does if, with one digit taken out, that digit may be added.
    fn fits(&self, bag: &Bag) -> bool {
        without_one(*bag)
            .next()
            .is_some_and(|(symbol, part)| self.allowed_digits(&part) & (1 << symbol) != 0)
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

    /// Records in `allowed` every way to build `bag` a digit at a time.
    fn record_parts(&mut self, bag: Bag) {
        for (symbol, part) in without_one(bag) {
            let index = self.index(&part);
            let is_new = self.allowed[index] == 0;
            self.allowed[index] |= 1 << symbol;
            if is_new {
                self.record_parts(part);
            }
        }
    }

    /// A unique number for a bag, in unary coding: each count becomes a 0 and then that many 1s. For
    /// example, the counts 2 and 1 give the bits `011_01`.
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
        let after = |digit| bags.allowed_digits(&Code::of(&[digit]).counts());
        assert_eq!([0, 1, 2].map(after), [0b101, 0b110, 0b011]);
    }
}
