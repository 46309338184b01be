//! Checks every stored round, where other commands check only those they use.

use std::collections::HashSet;

use jiff::Timestamp;

use super::error::{Error, Flaw};
use super::folder::Folder;
use super::history::History;
use super::ids::Ids;
use super::ledger::Ledger;

/// A file of noise has a flaw on every line, and listing them all helps nobody.
const MAX_LISTED: usize = 20;

#[derive(Default)]
pub(crate) struct Checkup {
    /// The sound rounds.
    pub(crate) open: u64,
    pub(crate) finished: u64,
    /// The first flaws found, and how many there are in all.
    pub(crate) listed: Vec<Error>,
    pub(crate) flaws: u64,
    pub(super) state_is_flawed: bool,
    pub(super) history_is_flawed: bool,
    pub(super) highest_id: u64,
}

/// Takes no lock and changes nothing.
pub(crate) fn checkup(folder: &Folder) -> Result<Checkup, Error> {
    // As for any reader, a writer at work can make the first look fail.
    match Checkup::of(folder) {
        Ok(checkup) if checkup.flaws == 0 => Ok(checkup),
        _ => Checkup::of(folder),
    }
}

/// The rounds met so far.
#[derive(Default)]
pub(super) struct Seen {
    starts: HashSet<Timestamp>,
    ids: Ids,
}

impl Seen {
    pub(super) fn add(&mut self, id: u64, started: Timestamp) -> Result<(), Flaw> {
        self.starts.insert(started).then_some(()).ok_or(Flaw::Twice)?;
        self.ids.add(id)
    }
}

impl Checkup {
    pub(super) fn of(folder: &Folder) -> Result<Self, Error> {
        let (mut checkup, mut seen) = (Self::default(), Seen::default());
        match Ledger::load(folder) {
            Ok(ledger) => {
                checkup.check_history(folder, ledger.history(), &mut seen)?;
                checkup.check_state(folder, &ledger, &mut seen)?;
            }
            Err(error) => {
                // A flaw in the history is about to be found again.
                if !matches!(&error, Error::Flawed { path, .. } if *path == folder.history()) {
                    checkup.note(folder, error)?;
                }
                checkup.check_history(folder, &History::open(folder)?, &mut seen)?;
            }
        }
        Ok(checkup)
    }

    fn check_history(
        &mut self,
        folder: &Folder,
        history: &History,
        seen: &mut Seen,
    ) -> Result<(), Error> {
        history.each_line(|number, line| {
            let checked = history.parse(line).and_then(|round| {
                self.highest_id = self.highest_id.max(round.id);
                round.check(&folder.games)?;
                seen.add(round.id, round.started)
            });
            self.finished += u64::from(checked.is_ok());
            checked.or_else(|flaw| self.note(folder, flaw.at(&history.path, number)))
        })
    }

    fn check_state(
        &mut self,
        folder: &Folder,
        ledger: &Ledger,
        seen: &mut Seen,
    ) -> Result<(), Error> {
        if ledger.caught_up.lost_end {
            self.note(folder, Flaw::LostEnd.at(&folder.history(), None))?;
        }
        if ledger.state.next_id <= self.highest_id {
            self.note(folder, Flaw::BadId.at(&folder.state(), None))?;
        }
        for (game, slot) in &ledger.state.open {
            let is_new = |()| slot.tag().map_or(Ok(()), |tag| seen.add(tag.id, tag.started));
            match slot.check(game, &folder.games).and_then(is_new) {
                Ok(()) => self.open += 1,
                Err(flaw) => self.note(folder, flaw.at(&folder.state(), slot.line()))?,
            }
        }
        Ok(())
    }

    /// Counts damage. Any other error, and a newer format too, ends the checkup.
    fn note(&mut self, folder: &Folder, error: Error) -> Result<(), Error> {
        match &error {
            Error::Flawed { flaw: Flaw::Newer(_), .. } => return Err(error),
            Error::Flawed { path, .. } if *path == folder.state() => self.state_is_flawed = true,
            Error::Flawed { .. } => self.history_is_flawed = true,
            _ => return Err(error),
        }
        self.flaws += 1;
        if self.listed.len() < MAX_LISTED {
            self.listed.push(error);
        }
        Ok(())
    }
}
