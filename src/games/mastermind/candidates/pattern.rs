//! A partly known code: the digits that each place may still hold.

use crate::games::mastermind::code::{MAX_DIGITS, MAX_SYMBOLS};
use crate::games::mastermind::{Code, Settings};

/// A set of digits, with one bit for each.
pub(super) type DigitSet = u16;

/// The digits that each place may hold. Places past the code's end hold none.
///
/// There are sixteen places, though a code has at most ten, so that the compiler
/// can handle them all at once with vector (SIMD) instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern([DigitSet; MAX_DIGITS.next_power_of_two()]);

impl Pattern {
    /// The pattern that only `code` matches.
    pub(super) fn of(code: &Code) -> Self {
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
    pub(super) fn fixed_places(&self) -> Self {
        self.combine(self, |digits, _| if is_open(digits) { 0 } else { digits })
    }

    /// How often each symbol fills a fixed place.
    pub(super) fn counts(&self) -> [u8; MAX_SYMBOLS] {
        let mut counts = [0; MAX_SYMBOLS];
        for digits in self.fixed_places().0.into_iter().filter(|&digits| digits != 0) {
            counts[digits.trailing_zeros() as usize] += 1;
        }
        counts
    }

    /// In how many places the two patterns share a digit.
    pub(super) fn overlap(&self, other: &Self) -> u16 {
        self.combine(other, |a, b| u16::from(a & b != 0)).0.iter().sum()
    }

    /// The pattern with the guess's digit ruled out of every open place.
    pub(super) fn avoiding(&self, guess: &Self) -> Self {
        self.combine(guess, |digits, digit| if is_open(digits) { digits & !digit } else { digits })
    }

    /// The pattern with the guess's digit put in every place that can hold it.
    pub(super) fn matching(&self, guess: &Self) -> Self {
        self.combine(guess, |digits, digit| if digits & digit == 0 { digits } else { digit })
    }

    /// The pattern with only `allowed` digits in its open places, or `None` if that empties one.
    pub(super) fn keeping(&self, allowed: DigitSet) -> Option<Self> {
        let kept =
            self.combine(self, |digits, _| if is_open(digits) { digits & allowed } else { digits });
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

    fn combine(&self, other: &Self, rule: impl Fn(DigitSet, DigitSet) -> DigitSet) -> Self {
        Self(std::array::from_fn(|place| rule(self.0[place], other.0[place])))
    }
}

/// Whether a place still has a choice of digits.
fn is_open(digits: DigitSet) -> bool {
    // `x & (x - 1)` clears the lowest set bit, so it is 0 unless two or more are set.
    digits & digits.wrapping_sub(1) != 0
}
