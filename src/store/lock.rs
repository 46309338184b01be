//! The lock that allows one writer at a time.

use std::collections::BTreeSet;
use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::error::Error;
use super::files::{Folder, LOCK_NAME, create_folder, none_if_missing, open, real_path, resolve};
use super::swap::Swap;

/// How long a writer waits for another writer.
pub(crate) const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

impl Folder {
    /// Waits for the writer's lock, and creates the folder if it is missing. If the last writer
    /// was killed during a [`Swap`], that is finished or undone first.
    pub(super) fn lock(&self) -> Result<Lock, Error> {
        let (own, failed) = (self.lock_path(), Error::writing(&self.path));
        let mut paths = self.shared_lock_paths().map_err(&failed)?;
        // With real paths, one file is not locked twice under two names.
        let own = if paths.is_empty() { own } else { real_path(&own).map_err(&failed)? };
        paths.insert(own.clone());

        // Every process takes the locks in the same order, which prevents a deadlock.
        let mut lock_files = Vec::new();
        for path in paths {
            let open_lock = || open(&path, File::options().write(true).create(true));
            let opened = match open_lock() {
                // The real file may be in a folder that this user cannot write.
                Err(error) if path != own && is_forbidden(&error) => continue,
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    create_folder(&self.path).map_err(&failed)?;
                    open_lock()
                }
                opened => opened,
            };
            lock_files.push(opened.map_err(Error::writing(&path))?);
        }
        let locked = lock_with_timeout(lock_files).map_err(Error::writing(&own))?;
        let lock = Lock { _files: locked.ok_or(Error::Busy)? };
        Swap::of(self).and_then(|swap| swap.recover()).map_err(&failed)?;
        Ok(lock)
    }

    /// The extra locks that are needed if the state or the history is a symlink. Other folders may
    /// link to the same real file, so every writer also takes a lock beside that file.
    fn shared_lock_paths(&self) -> io::Result<BTreeSet<PathBuf>> {
        let mut paths = BTreeSet::new();
        for link in [self.state_path(), self.history_path()] {
            if link.is_symlink() {
                let lock = resolve(&link)?.with_file_name(LOCK_NAME);
                // The folder of the real file is missing if its disk is not mounted.
                paths.extend(none_if_missing(real_path(&lock))?);
            }
        }
        Ok(paths)
    }
}

fn is_forbidden(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

/// The writer's lock. It is released when this value is dropped, or when the process dies.
pub(super) struct Lock {
    _files: Vec<File>,
}

/// Locks the files in order, or returns `None` after the timeout.
fn lock_with_timeout(files: Vec<File>) -> io::Result<Option<Vec<File>>> {
    let mut results = files.iter().map(File::try_lock).enumerate();
    let first_busy = match results.find(|(_, result)| result.is_err()) {
        Some((index, Err(TryLockError::WouldBlock))) => index,
        Some((_, Err(TryLockError::Error(error)))) => return Err(error),
        _ => return Ok(Some(files)),
    };
    // `File::lock` has no timeout, so a second thread calls it while this thread watches the time.
    // If that thread gets the locks too late, it releases them. Calling `try_lock` in a loop would
    // be simpler, but it might never succeed while a busy `batch` keeps taking the lock.
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let locked = files[first_busy..].iter().try_for_each(File::lock);
        drop(sender.send(locked.map(|()| files)));
    })?;
    receiver.recv_timeout(LOCK_TIMEOUT).ok().transpose()
}
