//! A partly known code: the digits that each place may still hold.

use crate::games::mastermind::code::{Code, MAX_DIGITS, MAX_SYMBOLS};
use crate::games::mastermind::settings::Settings;

/// A set of digits, a bit each.
pub(super) type Digits = u16;

/// The digits that each place may hold. Places past the code's end hold none.
///
/// Every method does the same to each place, and sixteen places are what the
/// processor can do at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern([Digits; MAX_DIGITS.next_power_of_two()]);

impl Pattern {
    /// The pattern that only `code` matches.
    pub(super) fn of(code: &Code) -> Self {
        let digit = |place: usize| code.digits().get(place).map_or(0, |&digit| 1 << digit);
        Self(std::array::from_fn(digit))
    }

    /// Every code that starts with `prefix`, whose digits must be symbols.
    pub(super) fn starting_with(prefix: &[u8], settings: Settings) -> Self {
        Self(std::array::from_fn(|place| match prefix.get(place) {
            _ if place >= settings.digits() => 0,
            Some(digit) => 1 << digit,
            None => (1 << settings.symbols()) - 1,
        }))
    }

    /// Whether just one code matches.
    pub(super) fn is_settled(&self) -> bool {
        *self == self.settled()
    }

    /// The code of a settled pattern.
    pub(super) fn code(&self) -> Code {
        let places = self.0.iter().take_while(|&&digits| digits != 0);
        Code::of(&places.map(|digits| digits.trailing_zeros() as u8).collect::<Vec<u8>>())
    }

    /// Only the places that are down to one digit.
    pub(super) fn settled(&self) -> Self {
        self.combine(self, |digits, _| if is_open(digits) { 0 } else { digits })
    }

    /// How often each symbol fills a settled place.
    pub(super) fn counts(&self) -> [u8; MAX_SYMBOLS] {
        let mut counts = [0; MAX_SYMBOLS];
        for digits in self.settled().0.into_iter().filter(|&digits| digits != 0) {
            counts[digits.trailing_zeros() as usize] += 1;
        }
        counts
    }

    /// In how many places the two patterns share a digit.
    pub(super) fn overlap(&self, other: &Self) -> u16 {
        self.combine(other, |a, b| u16::from(a & b != 0)).0.iter().sum()
    }

    /// With the guess's digit ruled out of every open place.
    pub(super) fn avoiding(&self, guess: &Self) -> Self {
        self.combine(guess, |digits, digit| if is_open(digits) { digits & !digit } else { digits })
    }

    /// With the guess's digit put in every place that can hold it.
    pub(super) fn following(&self, guess: &Self) -> Self {
        self.combine(guess, |digits, digit| if digits & digit == 0 { digits } else { digit })
    }

    /// With only `allowed` left in the open places, unless that empties one.
    pub(super) fn keeping(&self, allowed: Digits) -> Option<Self> {
        let kept =
            self.combine(self, |digits, _| if is_open(digits) { digits & allowed } else { digits });
        (kept.overlap(&kept) == self.overlap(self)).then_some(kept)
    }

    /// A pattern for each digit of the open place with the fewest, where a
    /// dead end shows soonest. A settled pattern is its own only branch.
    pub(super) fn branches(self) -> impl Iterator<Item = Self> {
        let open = (0..MAX_DIGITS).filter(|&place| is_open(self.0[place]));
        let place = open.min_by_key(|&place| self.0[place].count_ones()).unwrap_or(0);
        let digits = (0..MAX_SYMBOLS).map(|symbol| 1 << symbol);
        digits.filter(move |digit| self.0[place] & digit != 0).map(move |digit| {
            let mut branch = self;
            branch.0[place] = digit;
            branch
        })
    }

    fn combine(&self, other: &Self, rule: impl Fn(Digits, Digits) -> Digits) -> Self {
        Self(std::array::from_fn(|place| rule(self.0[place], other.0[place])))
    }
}

/// Whether a place still has a choice of digits.
fn is_open(digits: Digits) -> bool {
    // Subtracting one clears the lowest bit, and leaves the others.
    digits & digits.wrapping_sub(1) != 0
}
