//! Checks every stored round, for `doctor`. Other commands check only the rounds that they use.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

use crate::store::cursor::SeenIds;
use crate::store::error::{Error, Flaw};
use crate::store::files::Folder;
use crate::store::formats::envelope::Envelope;
use crate::store::history::History;
use crate::store::lines::RawLine;
use crate::store::transaction::Transaction;

/// The most flaws to list. A file of random bytes has one on every line.
const MAX_LISTED: usize = 20;

/// What a check found.
#[derive(Default)]
pub(crate) struct CheckReport {
    /// The number of valid rounds, open and finished.
    pub(crate) open: u64,
    pub(crate) finished: u64,
    /// The first flaws found, and how many there are in all.
    pub(crate) first_flaws: Vec<Error>,
    pub(crate) flaw_count: u64,
    pub(super) state_is_flawed: bool,
    pub(super) history_is_flawed: bool,
    pub(super) highest_id: u64,
    /// The id of each game's last round in the history that was not imported.
    latest: BTreeMap<String, u64>,
}

/// Checks a folder. It takes no lock and changes nothing.
pub(crate) fn check(folder: &Folder) -> Result<CheckReport, Error> {
    // A save in progress can look like damage, so a failed check is tried once more.
    match CheckReport::of(folder) {
        Ok(report) if report.flaw_count == 0 => Ok(report),
        _ => CheckReport::of(folder),
    }
}

impl CheckReport {
    pub(super) fn of(folder: &Folder) -> Result<Self, Error> {
        let (mut report, mut seen) = (Self::default(), SeenRounds::default());
        match Transaction::load(folder) {
            Ok(transaction) => {
                report.check_history(folder, transaction.history(), &mut seen)?;
                report.check_state(folder, &transaction, &mut seen)?;
            }
            Err(error) => {
                // If the flaw is in the history, `check_history` will count it.
                if !matches!(&error, Error::Flawed { path, .. } if *path == folder.history_path()) {
                    report.record(folder, error)?;
                }
                report.check_history(folder, &History::open(folder)?, &mut seen)?;
            }
        }
        Ok(report)
    }

    fn check_history(
        &mut self,
        folder: &Folder,
        history: &History,
        seen: &mut SeenRounds,
    ) -> Result<(), Error> {
        let (mut lines, mut number, mut pass) = (history.lines(), 0, history.pass());
        while let Some(line) = lines.next().map_err(Error::reading(&history.path))? {
            number += 1;
            pass.advance(&line);
            if line.is_blank() {
                continue;
            }
            match self.check_line(folder, &line, seen) {
                Ok(()) => self.finished += 1,
                Err(flaw) => self.record(folder, flaw.at(&history.path, Some(number)))?,
            }
        }
        Ok(())
    }

    fn check_line(
        &mut self,
        folder: &Folder,
        line: &RawLine,
        seen: &mut SeenRounds,
    ) -> Result<(), Flaw> {
        let round: Envelope = Envelope::parse_finished(line, folder.find_check)?;
        self.highest_id = self.highest_id.max(round.id);
        if !round.imported {
            self.latest.insert(round.game.clone(), round.id);
        }
        seen.add(&round.check(folder.find_check)?)
    }

    fn check_state(
        &mut self,
        folder: &Folder,
        transaction: &Transaction,
        seen: &mut SeenRounds,
    ) -> Result<(), Error> {
        // The count means nothing if some lines could not be read.
        let is_short = !self.history_is_flawed && transaction.lacks_rounds(self.finished);
        if transaction.has_lost_rounds() || is_short {
            self.record(folder, Flaw::LostRounds.at(&folder.history_path(), None))?;
        }
        if transaction.state.latest != self.latest && !self.history_is_flawed {
            self.record(folder, Flaw::BadLatest.at(&folder.state_path(), None))?;
        }
        if transaction.state.next_id <= self.highest_id {
            self.record(folder, Flaw::BadId.at(&folder.state_path(), None))?;
        }
        for (game, open) in &transaction.state.open {
            let is_new = |()| open.meta().map_or(Ok(()), |meta| seen.ids.add(meta.id));
            match open.check(game, folder.find_check).and_then(is_new) {
                Ok(()) => self.open += 1,
                Err(flaw) => self.record(folder, flaw.at(&folder.state_path(), open.line()))?,
            }
        }
        Ok(())
    }

    /// Adds damage to the report. Any other error, or a newer format, stops the check.
    fn record(&mut self, folder: &Folder, error: Error) -> Result<(), Error> {
        match &error {
            Error::Flawed { flaw: Flaw::NewerFormat(_), .. } => return Err(error),
            Error::Flawed { path, .. } if *path == folder.state_path() => {
                self.state_is_flawed = true
            }
            Error::Flawed { .. } => self.history_is_flawed = true,
            _ => return Err(error),
        }
        self.flaw_count += 1;
        if self.first_flaws.len() < MAX_LISTED {
            self.first_flaws.push(error);
        }
        Ok(())
    }
}

/// The rounds read so far: their ids, and a hash of the contents of each.
#[derive(Default)]
pub(super) struct SeenRounds {
    ids: SeenIds,
    contents: HashSet<u64>,
}

impl SeenRounds {
    /// Adds a round. The error is `Duplicate` if it is a copy of an earlier round, and `BadId` if a
    /// different round has its id.
    pub(super) fn add(&mut self, round: &Envelope) -> Result<(), Flaw> {
        let hash = self.contents.hasher().hash_one((round.fingerprint(), &round.player));
        let is_new = self.contents.insert(hash);
        if is_new { self.ids.add(round.id) } else { Err(Flaw::Duplicate) }
    }
}
