//! The data folder: the paths of its files, and the lock that allows one writer at a time.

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
        self.path.join("lock")
    }

    /// Waits for the writer's lock, and creates the folder if it is missing. The lock is released
    /// when the file is dropped, or when the process dies.
    pub(super) fn lock(&self) -> Result<File, Error> {
        let path = self.lock_path();
        let open = || files::open(&path, File::options().write(true).create(true));
        let file = match open() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                files::create_folder(&self.path).map_err(Error::writing(&self.path))?;
                open()
            }
            opened => opened,
        };
        let locked = file.and_then(lock_with_timeout).map_err(Error::writing(&path))?;
        locked.ok_or(Error::Busy)
    }
}

/// Locks a file, or returns `None` after the timeout.
fn lock_with_timeout(file: File) -> io::Result<Option<File>> {
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::Error(error)) => Err(error),
        // Polling might never get a turn beside a busy `batch`, and a blocking lock has no
        // timeout. So a second thread blocks. If it gets the lock too late, it drops it.
        Err(TryLockError::WouldBlock) => {
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new().spawn(move || drop(sender.send(file.lock().map(|()| file))))?;
            receiver.recv_timeout(LOCK_TIMEOUT).ok().transpose()
        }
    }
}
