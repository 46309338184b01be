//! The data folder: the paths of its files, and the lock that allows one writer at a time.

use std::collections::BTreeSet;
use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::envelope::GameKind;
use super::error::Error;
use super::files;

/// How long a writer waits for another.
pub(crate) const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
const LOCK_NAME: &str = "lock";

#[derive(Clone, Default)]
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    /// The games whose rounds the files may hold.
    pub(super) games: &'static [GameKind],
}

impl Folder {
    pub(crate) fn state_path(&self) -> PathBuf {
        self.path.join("state.json")
    }

    pub(crate) fn history_path(&self) -> PathBuf {
        self.path.join("history.jsonl")
    }

    /// The lock is a separate file, because each save replaces `state.json`.
    pub(super) fn lock_path(&self) -> PathBuf {
        self.path.join(LOCK_NAME)
    }

    /// Waits for the writer's lock, and creates the folder if it is missing.
    pub(super) fn lock(&self) -> Result<Lock, Error> {
        let (own, failed) = (self.lock_path(), Error::writing(&self.path));
        let mut paths = self.shared_lock_paths().map_err(&failed)?;
        // With real paths, one file is not locked twice under two names.
        let own = if paths.is_empty() { own } else { files::real_path(&own).map_err(&failed)? };
        paths.insert(own.clone());

        // Every process takes the locks in the same order, so two cannot wait for each other.
        let mut lock_files = Vec::new();
        for path in paths {
            let open = || files::open(&path, File::options().write(true).create(true));
            let opened = match open() {
                // The real file may be in a folder that this user cannot write.
                Err(error) if path != own && is_forbidden(&error) => continue,
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    files::create_folder(&self.path).map_err(&failed)?;
                    open()
                }
                opened => opened,
            };
            lock_files.push(opened.map_err(Error::writing(&path))?);
        }
        let locked = lock_with_timeout(lock_files).map_err(Error::writing(&own))?;
        Ok(Lock { _files: locked.ok_or(Error::Busy)? })
    }

    /// The lock beside the real file of each symlink. Other folders may share that file.
    fn shared_lock_paths(&self) -> io::Result<BTreeSet<PathBuf>> {
        let mut paths = BTreeSet::new();
        for link in [self.state_path(), self.history_path()] {
            if link.is_symlink() {
                let lock = files::resolve(&link)?.with_file_name(LOCK_NAME);
                // Its folder is missing if the disk is absent.
                paths.extend(files::none_if_missing(files::real_path(&lock))?);
            }
        }
        Ok(paths)
    }
}

fn is_forbidden(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

/// The right to write. It ends when this is dropped, or when the process dies.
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
    // Polling might never get a turn beside a busy `batch`, and a blocking lock has no timeout.
    // So a second thread blocks. If it gets the locks too late, it drops them.
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let locked = files[first_busy..].iter().try_for_each(File::lock);
        drop(sender.send(locked.map(|()| files)));
    })?;
    receiver.recv_timeout(LOCK_TIMEOUT).ok().transpose()
}
