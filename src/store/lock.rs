//! One writer at a time.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::error::Error;
use super::files;
use super::folder::Folder;

/// How long a writer waits for another.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

/// Held until it is dropped, or the process dies.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for the lock, making the folder if need be.
    pub(super) fn take(folder: &Folder) -> Result<Self, Error> {
        let path = folder.lock();
        let open = || files::open(&path, File::options().write(true).create(true));
        let file = match open() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                files::create_folder(&folder.path).map_err(Error::writing(&folder.path))?;
                open()
            }
            opened => opened,
        };
        let locked = file.and_then(lock).map_err(Error::writing(&path))?;
        locked.map(|file| Self { _file: file }).ok_or(Error::Busy)
    }
}

fn lock(file: File) -> io::Result<Option<File>> {
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::Error(error)) => Err(error),
        // Polling would starve beside a busy `batch`, and a blocking lock has no
        // time limit. So a thread blocks, and lets go if nobody waits for it any more.
        Err(TryLockError::WouldBlock) => {
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new().spawn(move || drop(sender.send(file.lock().map(|()| file))))?;
            receiver.recv_timeout(PATIENCE).ok().transpose()
        }
    }
}
