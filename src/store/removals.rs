//! Tells rounds that `history remove` took out from rounds that are lost.
//!
//! A removal keeps its rounds in a file `history.jsonl.removed-N`, and the state lists the files
//! that it has allowed for. A file may be new to a state that comes from a backup, or whose folder
//! shares its history with another. Only the contents of the files decide. Their dates cannot,
//! because copying a folder changes them.

use std::hash::Hasher;
use std::io::Read;
use std::path::Path;

use fnv::FnvHasher;

use super::files::{self, Folder};
use super::formats::envelope::MAX_ID;
use super::history::History;
use super::state::State;

/// The label in the name of such a file.
pub(super) const LABEL: &str = "removed";
/// How much of a file is hashed. That is enough to have the id and the times of its first round.
const BYTES_HASHED: usize = 256;

/// A number that identifies a file of removed rounds. It is `None` if the file cannot be read.
pub(super) fn hash_of(path: &Path) -> Option<u64> {
    let (file, mut start) = (files::open_if_exists(path).ok()??, Vec::with_capacity(BYTES_HASHED));
    file.take(BYTES_HASHED as u64).read_to_end(&mut start).ok()?;
    let mut hasher = FnvHasher::default();
    hasher.write(&start);
    Some(hasher.finish() & MAX_ID)
}

/// Makes the state stop expecting the rounds of each removal that is new to it.
pub(super) fn allow_for(state: &mut State, folder: &Folder) {
    let Ok(history) = files::resolve(&folder.history_path()) else { return };
    for number in 1_u64.. {
        let path = files::with_suffix(&history, &format!(".{LABEL}-{number}"));
        let Some(hash) = hash_of(&path) else { return };
        if state.removals.insert(hash)
            && let Ok(removed) = History::open_at(&path, folder)
        {
            // The history is then counted again, in case these rounds are still in it.
            state.forget_history();
            for round in removed.in_file_order().skip_damaged().flatten() {
                state.stop_expecting(&round);
            }
        }
    }
}
