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
        let own = self.lock_path();
        let mut lock_files = Vec::new();
        for path in self.all_lock_paths().map_err(Error::writing(&own))? {
            let open = || files::open(&path, File::options().write(true).create(true));
            let opened = match open() {
                Err(error) if error.kind() == ErrorKind::NotFound && path == own => {
                    files::create_folder(&self.path).map_err(Error::writing(&self.path))?;
                    open()
                }
                opened => opened,
            };
            lock_files.push(opened.map_err(Error::writing(&path))?);
        }
        let locked = lock_with_timeout(lock_files).map_err(Error::writing(&own))?;
        Ok(Lock { _files: locked.ok_or(Error::Busy)? })
    }

    /// This folder's lock, and the lock beside the real file of each symlink, which other folders
    /// may share. Every process takes them in the same order, so two cannot wait for each other.
    fn all_lock_paths(&self) -> io::Result<BTreeSet<PathBuf>> {
        let mut paths = BTreeSet::new();
        for link in [self.state_path(), self.history_path()].iter().filter(|path| path.is_symlink())
        {
            // The real folder is missing if its disk is not there.
            let real =
                files::none_if_missing(files::parent(&files::resolve(link)?).canonicalize())?;
            paths.extend(real.map(|folder| folder.join(LOCK_NAME)));
        }
        let own = if paths.is_empty() { self.path.clone() } else { self.path.canonicalize()? };
        paths.insert(own.join(LOCK_NAME));
        Ok(paths)
    }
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
