//! The ids met so far while reading the history.

use std::collections::BTreeMap;

use super::error::Flaw;

/// A bit for each id. Ids are handed out in order, so a million take under 1 MiB.
#[derive(Default)]
pub(super) struct Ids(BTreeMap<u64, u64>);

impl Ids {
    /// Refuses an id that was met before, so that no round is counted twice.
    pub(super) fn add(&mut self, id: u64) -> Result<(), Flaw> {
        let (word, bit) = (self.0.entry(id / 64).or_default(), 1 << (id % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new.then_some(()).ok_or(Flaw::BadId)
    }
}
