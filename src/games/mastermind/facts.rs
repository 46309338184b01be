//! What the scores prove about each digit, for a nudge.

use super::candidates::{Candidates, Refuter};
use super::constraints::Pattern;
use super::rules::{Known, Settings};

/// The most work for proving one fact, where the candidates are too many to list.
const WORK_PER_FACT: usize = 100_000;

/// What is proven about the digits of the secret. Every list is in ascending order.
pub(crate) struct Facts {
    /// For each place, the digits that are not ruled out there.
    pub(crate) places: Vec<Vec<u8>>,
    /// The digits that every candidate has, and those that none has.
    pub(crate) present: Vec<u8>,
    pub(crate) absent: Vec<u8>,
    /// False if the candidates were too many to list, so that more may be true.
    pub(crate) exact: bool,
}

impl Facts {
    pub(crate) fn of(settings: Settings, known: &Known) -> Self {
        let candidates = Candidates::find(settings, known);
        let (exact, mut refuter) = (candidates.is_complete(), Refuter::new(settings, known));
        // Whether no candidate has, in every place, a digit that `allows` accepts.
        let mut is_impossible = |allows: &dyn Fn(usize, u8) -> bool| {
            let matches = |digits: &[u8]| (0..).zip(digits).all(|(at, &digit)| allows(at, digit));
            let pattern = Pattern::starting_with(&[], settings).filtered(allows);
            !candidates.codes.iter().any(|code| matches(code.digits()))
                && (exact || pattern.is_none_or(|one| refuter.rules_out(one, WORK_PER_FACT)))
        };
        let symbols = 0..settings.symbols() as u8;
        let mut places = vec![Vec::from_iter(symbols.clone()); settings.digits()];
        for (place, digits) in places.iter_mut().enumerate() {
            digits.retain(|&wanted| !is_impossible(&|at, digit| at != place || digit == wanted));
        }
        let present =
            symbols.clone().filter(|&one| is_impossible(&|_, digit| digit != one)).collect();
        let absent =
            symbols.filter(|one| places.iter().all(|digits| !digits.contains(one))).collect();
        Self { places, present, absent, exact }
    }
}
