//! Adds rounds from other folders to the history: all of them, or none.
//!
//! An append could stop halfway. So an import writes a new history, with the old lines and then the
//! new ones, and renames it over the old one. That rename commits it.

use std::collections::BTreeSet;
use std::env;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::envelope::{Envelope, GameKind, MAX_BYTES, MAX_ID};
use super::error::{Error, Flaw, Warning};
use super::files::{self, Folder};
use super::history::History;
use super::lines::Lines;
use super::transaction::Transaction;

/// Rounds wait in memory up to this size, and then in a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 2 << 20;

/// The rounds to import. They are read and replayed before the lock is taken, because a pipe may
/// be slow.
pub(crate) struct Import {
    games: &'static [GameKind],
    /// The player to give to the rounds that have none.
    player: Option<String>,
    /// The rounds that were read, one on each line, without duplicates.
    spool: BufWriter<SpooledTempFile>,
    /// The fingerprint of each of those lines, in order.
    fingerprints: Vec<u64>,
    /// The fingerprints of the rounds that are not known to be in the history.
    new: BTreeSet<u64>,
    rounds_read: u64,
    /// How many of the rounds that were added have no player.
    unnamed: u64,
}

/// How many rounds an import added, and how many were there already.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct ImportReport {
    pub(crate) imported: u64,
    pub(crate) skipped: u64,
    /// How many of the imported rounds have no player.
    #[serde(skip)]
    pub(crate) unnamed: u64,
}

impl Import {
    pub(crate) fn new(games: &'static [GameKind], player: Option<String>) -> Self {
        let spool = BufWriter::new(SpooledTempFile::new(MAX_BYTES_IN_MEMORY));
        Self {
            games,
            player,
            spool,
            fingerprints: Vec::new(),
            new: BTreeSet::new(),
            rounds_read: 0,
            unnamed: 0,
        }
    }

    fn folder(&self, path: &Path) -> Folder {
        Folder { path: path.into(), games: self.games }
    }

    /// The path of the history in the folder at `path`. It is `None` if that is not a data folder,
    /// because it has neither a history nor a state.
    pub(crate) fn history_in(&self, path: &Path) -> Result<Option<PathBuf>, Error> {
        let folder = self.folder(path);
        let history = folder.history_path();
        let has_history = history.try_exists().map_err(Error::reading(path))?;
        Ok((has_history || folder.state_path().exists()).then_some(history))
    }

    /// Whether the state of another data folder knows of rounds that its history lacks.
    pub(crate) fn has_lost_rounds(&self, path: &Path) -> bool {
        Transaction::load(&self.folder(path)).is_ok_and(|other| other.has_lost_rounds())
    }

    /// Reads the history of another data folder. A partial last line, which an interrupted save may
    /// leave, is skipped.
    pub(crate) fn read_folder(&mut self, path: &Path) -> Result<(), Error> {
        let history = History::open(&self.folder(path))?;
        self.read(history.bytes_from(0), &history.path)
    }

    /// Reads lines of history from `source`. The `path` is used only in error messages.
    pub(crate) fn read(&mut self, source: impl Read, path: &Path) -> Result<(), Error> {
        let (mut lines, mut number) = (Lines::new(source, MAX_BYTES), 0);
        while let Some(line) = lines.next().map_err(Error::reading(path))? {
            number += 1;
            if !line.is_blank() {
                let round = Envelope::parse_finished(&line, self.games)
                    .and_then(|round: Envelope| round.check(self.games));
                let round = round.map_err(|flaw| flaw.at(path, Some(number)))?;
                #[expect(clippy::disallowed_methods, reason = "the spool is in that folder")]
                self.add(round).map_err(|cause| Error::Write(env::temp_dir(), cause))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, mut round: Envelope) -> io::Result<()> {
        self.rounds_read += 1;
        let fingerprint = round.fingerprint();
        if !self.new.insert(fingerprint) {
            return Ok(());
        }
        self.fingerprints.push(fingerprint);
        round.player = round.player.or_else(|| self.player.clone());
        round.write_line(&mut self.spool)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.new.is_empty()
    }

    pub(super) fn report(&self) -> ImportReport {
        let imported = self.new.len() as u64;
        ImportReport { imported, skipped: self.rounds_read - imported, unnamed: self.unnamed }
    }

    /// Adds the rounds that the history lacks. The caller must hold the lock.
    pub(super) fn save(
        &mut self,
        transaction: Transaction,
        folder: &Folder,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), Error> {
        let mut first_id = transaction.state.next_id;
        for round in transaction.history().oldest_first() {
            let round = transaction.history().check(&round?)?;
            first_id = first_id.max(round.id + 1);
            self.new.remove(&round.fingerprint());
        }
        if self.is_empty() {
            return Ok(());
        }
        if first_id + self.new.len() as u64 > MAX_ID + 1 {
            return Err(Flaw::BadId.at(&folder.state_path(), None));
        }
        let link = folder.history_path();
        let failed = Error::writing(&link);
        let path = files::resolve(&link).map_err(&failed)?;
        // Refuse a history that a move could not be appended to, such as a read-only one.
        if path.exists() || !transaction.may_create_history() {
            transaction.history().open_to_append(false)?;
        }

        let (state, history) = transaction.into_parts();
        warnings.extend(history.copy_tail_aside().map_err(&failed)?.map(Warning::TailCut));
        // The closure takes the old history, and so closes it. Windows cannot replace an open file.
        let write_all = move |out: &mut dyn Write| {
            io::copy(&mut history.bytes_from(0), out)?;
            self.write_new_rounds(first_id, out)
        };
        files::replace(&path, write_all).map_err(&failed)?;

        // The rename has committed the import, so it is too late to fail.
        if let Err(cause) = files::sync_parent(&path) {
            warnings.push(Warning::Unsynced(failed(cause)));
        } else if let Ok(caught_up) = Transaction::with_state(state, folder, u64::MAX) {
            // A failure here is harmless: the next command catches up with the new lines.
            let _ = caught_up.save(warnings);
        }
        Ok(())
    }

    /// Writes the rounds that the history lacks, with ids that count up from `id`.
    fn write_new_rounds(&mut self, mut id: u64, out: &mut dyn Write) -> io::Result<()> {
        self.spool.rewind()?;
        let mut lines = Lines::new(self.spool.get_mut(), MAX_BYTES);
        for fingerprint in &self.fingerprints {
            let line = lines.next()?.ok_or(ErrorKind::UnexpectedEof)?;
            if self.new.contains(fingerprint) {
                let round: Envelope =
                    Envelope::parse_finished(&line, self.games).map_err(io::Error::other)?;
                round.imported_as(id).write_line(out)?;
                id += 1;
                self.unnamed += u64::from(round.player.is_none());
            }
        }
        Ok(())
    }
}
