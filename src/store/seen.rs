//! Remembers the rounds that have been read, so that none is counted twice.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

use super::envelope::CheckedRound;
use super::error::Flaw;

/// The ids read so far, as a bit set. Ids are consecutive, so a million take under 1 MiB.
#[derive(Default)]
pub(super) struct SeenIds(BTreeMap<u64, u64>);

impl SeenIds {
    /// Refuses an id that was added before, so that no round is counted twice.
    pub(super) fn add(&mut self, id: u64) -> Result<(), Flaw> {
        let (word, bit) = (self.0.entry(id / 64).or_default(), 1 << (id % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new.then_some(()).ok_or(Flaw::BadId)
    }
}

/// The ids of the rounds read so far, and a hash of the rest of each.
#[derive(Default)]
pub(super) struct SeenRounds {
    pub(super) ids: SeenIds,
    contents: HashSet<u64>,
}

impl SeenRounds {
    /// Refuses a copy of an earlier round as a duplicate, and another round with its id as a bad id.
    pub(super) fn add(&mut self, round: &CheckedRound) -> Result<(), Flaw> {
        let hash = self.contents.hasher().hash_one((round.fingerprint(), &round.player));
        let is_new = self.contents.insert(hash);
        if is_new { self.ids.add(round.id) } else { Err(Flaw::Duplicate) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_id_that_was_seen_is_refused() {
        let mut ids = SeenIds::default();
        assert!((1..200).all(|id| ids.add(id).is_ok()));
        assert!((1..200).all(|id| ids.add(id).is_err()));
    }
}
