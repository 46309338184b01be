//! Writes a ledger back.

use std::fs::File;

use super::error::{Error, Warning};
use super::files;
use super::ledger::Ledger;

impl Ledger {
    /// Saves both files, in an order that is safe to cut short anywhere.
    pub(super) fn save(&self) -> Result<Option<Warning>, Error> {
        let (history, path) = (self.history(), self.folder.state());
        let path = files::resolve(&path).map_err(Error::writing(&path))?;
        // Lines that a killed writer left may not be on the disk yet either.
        let must_sync = history.has_pending() || self.caught_up.news;
        let file = must_sync.then(|| history.open_to_append()).transpose();
        let file = file.map_err(Error::writing(&history.path))?;

        let saved = file.iter().try_for_each(|file| self.save_history(file)).and_then(|()| {
            files::replace(&path, |out| self.state.write(out)).map_err(Error::writing(&path))
        });
        if let Err(error) = saved {
            let undone = file.is_none_or(|file| history.cut_back(&file).is_ok());
            return Err(if undone { error } else { Error::MaybeSaved(error.into()) });
        }
        // The rename has committed the move, so it is too late to fail.
        Ok(files::sync_parent(&path)
            .map_err(Error::writing(&path))
            .map_err(Warning::Unsynced)
            .err())
    }

    fn save_history(&self, file: &File) -> Result<(), Error> {
        let path = &self.history().path;
        self.history().append(file).map_err(Error::writing(path))?;
        if !self.caught_up.marked {
            // The file may be new, and its name must last before a state relies on it.
            files::resolve(path)
                .and_then(|path| files::sync_parent(&path))
                .map_err(Error::writing(path))?;
        }
        Ok(())
    }
}
