//! Replaces the history and the state atomically: both of them, or neither.
//!
//! 1. The new history is written to `history.jsonl.tmp`, and then the new state to `state.json.next`.
//! 2. The new history is renamed over the old one. **This is the commit.**
//! 3. The new state is renamed over the old one.
//!
//! So if `state.json.next` exists and `history.jsonl.tmp` does not, the writer stopped between steps
//! 2 and 3. Readers then use that state, and the next writer finishes step 3.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use super::files::{self, Folder};
use super::platform;

/// The real paths of the four files.
pub(super) struct Swap {
    history: PathBuf,
    pub(super) new_history: PathBuf,
    state: PathBuf,
    new_state: PathBuf,
}

impl Swap {
    pub(super) fn of(folder: &Folder) -> io::Result<Self> {
        let history = files::resolve(&folder.history_path())?;
        let state = files::resolve(&folder.state_path())?;
        let new_history = files::with_suffix(&history, ".tmp");
        let new_state = files::with_suffix(&state, ".next");
        Ok(Self { history, new_history, state, new_state })
    }

    /// Opens the state that belongs with the history, if there is one.
    pub(super) fn open_state(&self) -> io::Result<Option<File>> {
        match files::open_if_exists(&self.new_state)? {
            Some(file) if self.is_committed()? => Ok(Some(file)),
            _ => files::open_if_exists(&self.state),
        }
    }

    pub(super) fn write_history(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        files::remove_if_exists(&self.new_history)?;
        files::create(&self.new_history, write)?;
        files::copy_permissions(&self.history, &self.new_history);
        files::sync_parent(&self.new_history)
    }

    /// Writes the new state, and commits. [`finish`](Self::finish) comes next.
    pub(super) fn commit(
        &self,
        write_state: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        files::create(&self.new_state, write_state)?;
        files::copy_permissions(&self.state, &self.new_state);
        files::sync_parent(&self.new_state)?;
        platform::rename(&self.new_history, &self.history)
    }

    /// Step 3. The commit must be on the disk first.
    pub(super) fn finish(&self) -> io::Result<()> {
        files::sync_parent(&self.history)?;
        platform::rename(&self.new_state, &self.state)?;
        files::sync_parent(&self.state)
    }

    /// Removes the new files before the commit. The state goes first, or it would look committed.
    pub(super) fn undo(&self) -> io::Result<()> {
        files::remove_if_exists(&self.new_state)?;
        files::remove_if_exists(&self.new_history)
    }

    /// Finishes or undoes the swap of a writer that was killed. The caller must hold the lock.
    pub(super) fn recover(&self) -> io::Result<()> {
        if !self.new_state.try_exists()? {
            return Ok(());
        }
        if self.is_committed()? { self.finish() } else { self.undo() }
    }

    fn is_committed(&self) -> io::Result<bool> {
        Ok(!self.new_history.try_exists()?)
    }
}
