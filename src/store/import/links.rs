//! Keeps each exercise linked to its round, although an import gives both of them new ids.

use std::collections::HashMap;

use crate::store::formats::envelope::Envelope;
use crate::store::meta::RoundKey;

#[derive(Default)]
pub(super) struct Links {
    /// For each exercise that was read, the identity of its round. The key counts the rounds read.
    sources: HashMap<usize, u64>,
    /// The id in this folder of each of those rounds, once it is known.
    ids: HashMap<u64, Option<u64>>,
    /// The id and the identity of the latest rounds of the file that is being read.
    recent: Vec<(u64, u64)>,
}

/// An exercise from before format 4 has only the id of its round. It is looked for among this many
/// rounds before it, or more.
const RECENT_ROUNDS: usize = 10_000;

/// The identity of an exercise's round, if the exercise has it.
pub(super) fn source_of(round: &Envelope) -> Option<u64> {
    let (started, uid) = round.exercise?.source?;
    RoundKey { started, uid, imported: false }.identity()
}

impl Links {
    pub(super) fn start_file(&mut self) {
        self.recent.clear();
    }

    /// Notes a round that is read after `number` others.
    pub(super) fn add(&mut self, round: &Envelope, number: usize) {
        let by_id = || {
            // An earlier release did not change the id in an exercise that it imported.
            let id = round.exercise?.round_id().filter(|_| !round.imported || round.format >= 4)?;
            Some(self.recent.iter().rfind(|&&(other, _)| other == id)?.1)
        };
        if let Some(source) = source_of(round).or_else(by_id) {
            self.sources.insert(number, source);
            self.ids.insert(source, None);
        }
        if self.recent.len() == 2 * RECENT_ROUNDS {
            self.recent.drain(..RECENT_ROUNDS);
        }
        self.recent.push((round.id, round.identity()));
    }

    /// Notes the id that a round has in this folder, or will have.
    pub(super) fn set_id(&mut self, identity: u64, id: u64) {
        self.ids.entry(identity).and_modify(|known| *known = Some(id));
    }

    /// Asks for the id of a round, for an exercise that is here already.
    pub(super) fn want(&mut self, identity: u64) {
        self.ids.entry(identity).or_default();
    }

    pub(super) fn wanted(&self) -> Vec<u64> {
        self.ids.keys().copied().collect()
    }

    /// The id of the round of an exercise that is here already, if the import knows it.
    pub(super) fn id_for_known(&self, exercise: &Envelope) -> Option<u64> {
        *self.ids.get(&source_of(exercise)?)?
    }

    /// The id of the round of the exercise that was read after `number` others, or 0 if it is not here.
    pub(super) fn id_for_new(&self, number: usize) -> u64 {
        self.sources.get(&number).and_then(|source| self.ids[source]).unwrap_or(0)
    }
}
