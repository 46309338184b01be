//! Keeps rounds on disk, and never loses one. `docs/storage.md` describes the files, and the
//! order in which they are written.
//!
//! A command asks the [`Store`] to begin a [`Transaction`], and reads or changes rounds through it.
//! Then [`Store::commit`] saves the changes, before any answer is printed.
//!
//! The store keeps each round as raw JSON in an [`Envelope`], and decodes it
//! only when a command asks for that game.

mod cache;
mod cursor;
mod error;
mod files;
mod formats;
mod history;
mod import;
mod lines;
mod location;
mod lock;
mod meta;
mod open_round;
pub(crate) mod platform;
mod player_key;
mod read_progress;
mod removals;
mod repair;
mod rewrite;
mod state;
mod stopwatch;
mod swap;
mod transaction;

use std::path::PathBuf;

pub(crate) use cache::Cache;
pub(crate) use cursor::Cursor;
pub(crate) use error::{Error, Flaw, Warning};
pub(crate) use files::{Folder, is_data_file, real_path};
pub(crate) use formats::envelope::{Check, Envelope, FindCheck, StoredRound, check_round};
pub(crate) use formats::{SavedAs, Stored};
use history::History;
pub(crate) use import::{Import, ImportReport, NameClash, Naming};
pub(crate) use lines::Lines;
pub use location::data_dir;
pub(crate) use location::expand_home;
pub(crate) use lock::LOCK_TIMEOUT;
use lock::Lock;
pub(crate) use meta::{Exercise, MAX_NAME_CHARS, RoundKey, RoundMeta, Setup, is_valid_name};
pub(crate) use player_key::{PlayerKey, is_visible};
pub(crate) use read_progress::Progress;
pub(crate) use repair::{CheckReport, RepairReport, check, repair};
pub(crate) use rewrite::EditReport;
use state::State;
pub(crate) use transaction::Transaction;

/// The saved rounds of one data folder.
pub(crate) struct Store {
    /// Its path is empty if the user has no home folder.
    folder: Folder,
    /// True for `batch --no-save`, which touches no file.
    in_memory: bool,
    /// The lock and the transaction are held from their first use until the next commit.
    lock: Option<Lock>,
    transaction: Option<Transaction>,
    /// True if waiting for the lock has timed out since the last commit. The other commands of a
    /// `batch` then fail at once, and do not each wait again.
    has_timed_out: bool,
    warnings: Vec<Warning>,
    /// The warning about lost rounds is given only once.
    warned_of_loss: bool,
}

impl Store {
    pub(crate) fn new(path: Option<PathBuf>, find_check: FindCheck) -> Self {
        Self {
            folder: Folder::new(path.unwrap_or_default(), find_check),
            in_memory: false,
            lock: None,
            transaction: None,
            has_timed_out: false,
            warnings: Vec::new(),
            warned_of_loss: false,
        }
    }

    /// The same store, which tells `progress` how far each long read has got.
    pub(crate) fn with_progress(mut self, progress: Progress) -> Self {
        self.folder.progress = progress;
        self
    }

    pub(crate) fn progress(&self) -> Progress {
        self.folder.progress.clone()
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

    /// Begins a transaction that changes nothing, or goes on with the one that has begun. It takes
    /// no lock and creates no file.
    pub(crate) fn begin_read(&mut self) -> Result<&mut Transaction, Error> {
        let transaction = match self.transaction.take() {
            Some(transaction) => transaction,
            None => self.load()?,
        };
        self.warn_of_loss(&transaction);
        Ok(self.transaction.insert(transaction))
    }

    fn warn_of_loss(&mut self, transaction: &Transaction) {
        if !self.warned_of_loss && transaction.has_noticed_loss() {
            self.warned_of_loss = true;
            self.warnings.push(Warning::LostRounds(self.folder.history_path()));
        }
    }

    /// Takes the lock and begins a transaction, or goes on with the one that has the lock. It
    /// creates the folder if that is missing.
    pub(crate) fn begin_write(&mut self) -> Result<&mut Transaction, Error> {
        if !self.is_sole_writer() {
            let lock = if self.has_timed_out { Err(Error::Busy) } else { self.folder()?.lock() };
            self.has_timed_out = matches!(lock, Err(Error::Busy));
            self.lock = Some(lock?);
            // What was read before the lock was taken may be out of date.
            self.transaction = None;
        }
        self.begin_read()
    }

    /// Calls `read` with a transaction for TAB completion, which must be quick and silent. It gives
    /// no warning, and reads no more than the last `max_lines` of the history. The state may
    /// therefore be out of date, so the transaction is not kept for later commands.
    pub(crate) fn peek<T>(
        &mut self,
        max_lines: u64,
        read: impl FnOnce(&mut Transaction) -> T,
    ) -> Result<T, Error> {
        if let Some(transaction) = &mut self.transaction {
            return Ok(read(transaction));
        }
        let folder = self.folder()?;
        let (state, history) = (State::load(folder)?, History::open(folder)?);
        Ok(read(&mut Transaction::of(state, history, folder, max_lines)?))
    }

    /// Saves what the transaction changed, and releases the lock. Returns whether it saved anything.
    pub(crate) fn commit(&mut self) -> Result<bool, Error> {
        if self.in_memory {
            return Ok(false);
        }
        self.has_timed_out = false;
        let _held_while_saving = self.lock.take();
        let Some(transaction) = self.transaction.take() else { return Ok(false) };
        self.warn_of_loss(&transaction);
        if transaction.changed {
            transaction.save(&mut self.warnings)?;
        }
        Ok(transaction.changed)
    }

    /// Adds the rounds that are not here yet, and saves them. Call it only just after a commit.
    pub(crate) fn import(&mut self, import: Import) -> Result<ImportReport, Error> {
        if import.is_empty() {
            return Ok(ImportReport::default());
        }
        let _held_while_saving = self.folder()?.lock()?;
        import.save(Transaction::load(&self.folder)?, &self.folder, &mut self.warnings)
    }

    /// Moves the finished rounds that `is_removed` accepts to a file of their own.
    pub(crate) fn remove(
        &mut self,
        is_removed: impl Fn(&Envelope) -> bool,
    ) -> Result<EditReport, Error> {
        self.begin_rewrite()?.remove(is_removed, &mut self.warnings)
    }

    /// Gives the name `new` to every round whose player `is_old` accepts. `is_merge` says that
    /// another player has that name already.
    pub(crate) fn rename(
        &mut self,
        is_old: impl Fn(&str) -> bool,
        new: &str,
        is_merge: bool,
    ) -> Result<EditReport, Error> {
        self.begin_rewrite()?.rename(is_old, new, is_merge, &mut self.warnings)
    }

    /// Takes the lock, and loads a transaction that will save itself. No change may be waiting.
    fn begin_rewrite(&mut self) -> Result<Transaction, Error> {
        self.begin_write()?;
        self.transaction = None;
        Transaction::load(&self.folder)
    }

    /// Moves the files aside, and returns their new paths. Call it only just after a commit.
    pub(crate) fn reset(&mut self) -> Result<Vec<PathBuf>, Error> {
        if self.in_memory {
            self.keep_in_memory();
            return Ok(Vec::new());
        }
        repair::reset(self.folder()?)
    }

    /// The cache that has this name, unless no file may be touched.
    pub(crate) fn cache(&self, name: &str) -> Option<Cache> {
        self.folder().ok().filter(|_| !self.in_memory).map(|folder| Cache::new(folder, name))
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    /// Whether no other process can change the rounds now.
    fn is_sole_writer(&self) -> bool {
        self.in_memory || self.lock.is_some()
    }

    /// Loads the folder, and tries once more if a writer may have caused the error.
    fn load(&self) -> Result<Transaction, Error> {
        let folder = self.folder()?;
        match Transaction::load(folder) {
            Err(error @ Error::Flawed { flaw: Flaw::TooLong, .. }) => Err(error),
            // A failed save may have shortened the history while it was being read, so try again.
            Err(_) if !self.is_sole_writer() => Transaction::load(folder),
            result => result,
        }
    }
}
