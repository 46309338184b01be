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
#[cfg(feature = "cli")]
mod import;
mod lines;
mod open_round;
mod repair;
mod salvage;
mod search;
mod seen;
mod state;
mod stored_round;
mod tail;
mod tidy;
mod transaction;
mod version;

use std::path::PathBuf;

pub(crate) use check::{CheckReport, check};
pub(crate) use envelope::{Envelope, GameKind};
pub(crate) use error::{Error, Flaw, Warning};
use folder::Lock;
pub(crate) use folder::{Folder, LOCK_TIMEOUT};
pub(crate) use format::{SavedAs, Stored};
pub(crate) use history::History;
#[cfg(feature = "cli")]
pub(crate) use import::{Import, ImportReport};
pub(crate) use lines::Lines;
pub(crate) use repair::{RepairReport, repair};
use state::State;
pub(crate) use stored_round::{MAX_NAME_CHARS, RoundMeta, StoredRound, is_valid_name};
pub(crate) use transaction::Transaction;

/// The saved rounds of one data folder.
#[derive(Default)]
pub(crate) struct Store {
    /// Its path is empty if the user has no home folder.
    folder: Folder,
    /// True for `batch --no-save`, which touches no file.
    in_memory: bool,
    /// The lock and the transaction are held from their first use until the next commit.
    lock: Option<Lock>,
    transaction: Option<Transaction>,
    /// True from a timeout until the next commit, so that a group of commands waits only once.
    has_timed_out: bool,
    warnings: Vec<Warning>,
    warned_of_loss: bool,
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

    /// The history, for a reader that prints as it goes, and so must not be run twice.
    pub(crate) fn history(&mut self) -> Result<&History, Error> {
        Ok(self.transaction()?.history())
    }

    /// Like [`read`](Self::read), for TAB, which must be quick and silent. It gives no warning, and
    /// loads no more than the last `max_lines` of the history, so the state may be out of date.
    pub(crate) fn peek<T>(
        &mut self,
        max_lines: u64,
        action: impl Fn(&mut Transaction) -> T,
    ) -> Result<T, Error> {
        if let Some(transaction) = &mut self.transaction {
            return Ok(action(transaction));
        }
        let folder = self.folder()?;
        Ok(action(&mut Transaction::with_state(State::load(folder)?, folder, max_lines)?))
    }

    /// Takes the lock, so that what is read next stays true until the commit.
    pub(crate) fn lock(&mut self) -> Result<(), Error> {
        self.write(|_| Ok(()))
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
            let lock = if self.has_timed_out { Err(Error::Busy) } else { self.folder.lock() };
            self.has_timed_out = matches!(lock, Err(Error::Busy));
            self.lock = Some(lock?);
            self.transaction = None;
        }
        action(self.transaction()?)
    }

    /// Saves what the actions changed, and releases the lock. Returns whether it saved anything.
    pub(crate) fn commit(&mut self) -> Result<bool, Error> {
        if self.in_memory {
            return Ok(false);
        }
        self.has_timed_out = false;
        let _held_while_saving = self.lock.take();
        let Some(transaction) = self.transaction.take().filter(|transaction| transaction.changed)
        else {
            return Ok(false);
        };
        transaction.save(&mut self.warnings)?;
        Ok(true)
    }

    /// Adds the rounds that are not here yet, and saves them. Call it only just after a commit.
    #[cfg(feature = "cli")]
    pub(crate) fn import(&mut self, mut import: Import) -> Result<ImportReport, Error> {
        if !import.is_empty() {
            let _held_while_saving = self.folder()?.lock()?;
            import.save(Transaction::load(&self.folder)?, &self.folder, &mut self.warnings)?;
        }
        Ok(import.report())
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
        if transaction.has_lost_rounds() && !self.warned_of_loss {
            self.warned_of_loss = true;
            self.warnings.push(Warning::LostRounds(self.folder.history_path()));
        }
        Ok(self.transaction.insert(transaction))
    }
}
