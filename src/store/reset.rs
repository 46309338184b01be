//! Starts afresh, and deletes nothing.

use std::fs;
use std::path::PathBuf;

use super::error::Error;
use super::files;
use super::folder::Folder;
use super::lock::Lock;

/// Moves both files aside, and returns where they went.
pub(super) fn reset(folder: &Folder) -> Result<Vec<PathBuf>, Error> {
    let failed = Error::writing(&folder.path);
    if !folder.path.try_exists().map_err(&failed)? {
        return Ok(Vec::new());
    }
    let _lock = Lock::take(folder)?;
    // The history goes first. Left without the state, it would bring every round back.
    let history = files::resolve(&folder.history()).map_err(&failed)?;
    let state = files::resolve(&folder.state()).map_err(&failed)?;
    let suffix = files::free_suffix(&[&history, &state], "reset").map_err(&failed)?;
    let mut moved = Vec::new();
    for path in [history, state] {
        let aside = files::with_suffix(&path, &suffix);
        let failed = Error::writing(&path);
        if files::unless_missing(fs::rename(&path, &aside)).map_err(&failed)?.is_some() {
            files::sync_parent(&aside).map_err(&failed)?;
            moved.push(aside);
        }
    }
    Ok(moved)
}
