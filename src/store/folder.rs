//! The data folder: where its files are, and which games they may hold.

use std::path::PathBuf;
use std::rc::Rc;

use super::envelope::Kind;

#[derive(Clone, Default)]
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(super) games: Rc<[Kind]>,
}

impl Folder {
    pub(crate) fn state(&self) -> PathBuf {
        self.path.join("state.json")
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.path.join("history.jsonl")
    }

    /// A file of its own, because a save replaces the state.
    pub(super) fn lock(&self) -> PathBuf {
        self.path.join("lock")
    }
}
