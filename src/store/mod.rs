//! Keeps rounds on disk, and never loses one. `docs/storage.md` describes the files, and the
//! order in which they are written.
//!
//! A command reads or writes through a [`Store`], which locks the folder and loads a
//! [`Transaction`]. The store is committed before any answer is printed.
//!
//! The store knows no game. It keeps each round as raw JSON in an [`Envelope`], and decodes it
//! only when a command asks for that game.

mod check;
mod envelope;
mod error;
mod files;
mod folder;
mod format;
mod history;
mod lines;
mod open_round;
mod repair;
mod state;
mod transaction;

use std::fs::File;
use std::path::PathBuf;

pub(crate) use check::{CheckReport, check};
pub(crate) use envelope::{
    Envelope, GameKind, MAX_NAME_CHARS, RoundMeta, StoredRound, is_valid_name,
};
pub(crate) use error::{Error, Flaw, Warning};
pub(crate) use folder::{Folder, LOCK_TIMEOUT};
pub(crate) use format::{SavedAs, Stored};
pub(crate) use lines::Lines;
pub(crate) use repair::repair;
pub(crate) use transaction::Transaction;

/// The saved rounds of one data folder.
#[derive(Default)]
pub(crate) struct Store {
    /// Its path is empty if the user has no home folder.
    folder: Folder,
    /// True for `batch --no-save`, which touches no file.
    in_memory: bool,
    /// The lock and the transaction are held from their first use until the next commit.
    lock: Option<File>,
    transaction: Option<Transaction>,
    warnings: Vec<Warning>,
    warned_of_lost_end: bool,
}

impl Store {
    pub(crate) fn new(path: Option<PathBuf>, games: &'static [GameKind]) -> Self {
        Self { folder: Folder { path: path.unwrap_or_default(), games }, ..Self::default() }
    }

    /// Starts empty, and from now on touches no file.
    pub(crate) fn keep_in_memory(&mut self) {
        self.in_memory = true;
        self.transaction = Some(Transaction::empty(&self.folder));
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

    /// Runs an action that changes nothing. It takes no lock and creates no file.
    pub(crate) fn read<T>(
        &mut self,
        action: impl Fn(&mut Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.transaction().and_then(&action) {
            Err(error @ Error::Flawed { flaw: Flaw::TooLong, .. }) => Err(error),
            // A failed save may have shortened the history while it was being read, so try again.
            Err(_) if !self.is_sole_writer() => {
                self.transaction = None;
                self.transaction().and_then(action)
            }
            result => result,
        }
    }

    /// Runs an action under the lock. If it fails, it must have changed nothing. It may be run
    /// twice, so it must have no effect outside the transaction.
    pub(crate) fn write<T, E: From<Error>>(
        &mut self,
        action: impl Fn(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        if !self.is_sole_writer() {
            if !self.folder()?.lock_path().exists() {
                // Do a dry run first, so that a refused command does not create the folder.
                action(&mut Transaction::load(&self.folder)?)?;
            }
            self.lock = Some(self.folder.lock()?);
            self.transaction = None;
        }
        action(self.transaction()?)
    }

    /// Saves what the actions changed, and releases the lock. Returns whether it saved anything.
    pub(crate) fn commit(&mut self) -> Result<bool, Error> {
        if self.in_memory {
            return Ok(false);
        }
        let _held_while_saving = self.lock.take();
        let Some(transaction) = self.transaction.take().filter(|transaction| transaction.changed)
        else {
            return Ok(false);
        };
        self.warnings.extend(transaction.save()?);
        Ok(true)
    }

    /// Moves the files aside, and returns their new paths. Call it only just after a commit.
    pub(crate) fn reset(&mut self) -> Result<Vec<PathBuf>, Error> {
        if self.in_memory {
            self.keep_in_memory();
            return Ok(Vec::new());
        }
        repair::reset(self.folder()?)
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    /// Whether no other process can change the rounds now.
    fn is_sole_writer(&self) -> bool {
        self.in_memory || self.lock.is_some()
    }

    /// The current transaction, which is loaded on first use.
    fn transaction(&mut self) -> Result<&mut Transaction, Error> {
        let transaction = match self.transaction.take() {
            Some(transaction) => transaction,
            None => Transaction::load(self.folder()?)?,
        };
        if transaction.catch_up.lost_end && !self.warned_of_lost_end {
            self.warned_of_lost_end = true;
            self.warnings.push(Warning::LostEnd(self.folder.history_path()));
        }
        Ok(self.transaction.insert(transaction))
    }
}
