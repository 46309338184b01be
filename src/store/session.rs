//! When to lock, load and save. Commands read and write through a [`Store`],
//! and whoever prints their answers commits first.

use std::path::PathBuf;

use super::envelope::Kind;
use super::error::{Error, Flaw, Warning};
use super::folder::Folder;
use super::ledger::Ledger;
use super::lock::Lock;
use super::reset::reset;

pub(crate) struct Store {
    /// Its path is empty if the system names none.
    folder: Folder,
    in_memory: bool,
    /// Both are held from their first use to the next commit.
    lock: Option<Lock>,
    ledger: Option<Ledger>,
    warnings: Vec<Warning>,
    told_lost_end: bool,
}

impl Store {
    pub(crate) fn new(path: Option<PathBuf>, games: impl IntoIterator<Item = Kind>) -> Self {
        Self {
            folder: Folder { path: path.unwrap_or_default(), games: games.into_iter().collect() },
            in_memory: false,
            lock: None,
            ledger: None,
            warnings: Vec::new(),
            told_lost_end: false,
        }
    }

    /// Starts empty, and from now on touches no file.
    pub(crate) fn keep_in_memory(&mut self) {
        self.in_memory = true;
        self.ledger = Some(Ledger::empty(&self.folder));
    }

    pub(crate) fn is_in_memory(&self) -> bool {
        self.in_memory
    }

    pub(crate) fn folder(&self) -> Result<&Folder, Error> {
        if self.folder.path.as_os_str().is_empty() {
            Err(Error::NoFolder)
        } else {
            Ok(&self.folder)
        }
    }

    /// Runs a job that changes nothing. It takes no lock and creates no file.
    pub(crate) fn read<T>(
        &mut self,
        job: impl Fn(&mut Ledger) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.ledger().and_then(&job) {
            // A writer may have cut the history back under this reader.
            Err(error) if !self.is_sole_writer() && error.flaw() != Some(Flaw::TooLong) => {
                self.ledger = None;
                self.ledger().and_then(job)
            }
            outcome => outcome,
        }
    }

    /// Runs a job under the lock. If it fails, it must have changed nothing.
    pub(crate) fn write<T, E: From<Error>>(
        &mut self,
        job: impl Fn(&mut Ledger) -> Result<T, E>,
    ) -> Result<T, E> {
        if !self.is_sole_writer() {
            if !self.folder()?.lock().exists() {
                // Try it out first, so that a refusal leaves no folder behind.
                job(&mut Ledger::load(&self.folder)?)?;
            }
            self.lock = Some(Lock::take(&self.folder)?);
            self.ledger = None;
        }
        job(self.ledger()?)
    }

    /// Saves what the jobs changed, and lets go. Returns whether there was anything.
    pub(crate) fn commit(&mut self) -> Result<bool, Error> {
        if self.in_memory {
            return Ok(false);
        }
        let _held_while_saving = self.lock.take();
        let Some(ledger) = self.ledger.take().filter(|ledger| ledger.changed) else {
            return Ok(false);
        };
        self.warnings.extend(ledger.save()?);
        Ok(true)
    }

    /// Starts afresh, just after a commit. Returns where the old files went.
    pub(crate) fn reset(&mut self) -> Result<Vec<PathBuf>, Error> {
        if self.in_memory {
            self.keep_in_memory();
            return Ok(Vec::new());
        }
        reset(self.folder()?)
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    fn is_sole_writer(&self) -> bool {
        self.in_memory || self.lock.is_some()
    }

    fn ledger(&mut self) -> Result<&mut Ledger, Error> {
        if self.ledger.is_none() {
            let ledger = Ledger::load(self.folder()?)?;
            if ledger.caught_up.lost_end && !std::mem::replace(&mut self.told_lost_end, true) {
                self.warnings.push(Warning::LostEnd(self.folder.history()));
            }
            self.ledger = Some(ledger);
        }
        self.ledger.as_mut().ok_or(Error::NoFolder)
    }
}
