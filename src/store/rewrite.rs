//! Writes the whole history again, for an import, a repair, a removal or a change of name.
//!
//! An edit in place could stop halfway. So each of these writes a new history and a new state, and
//! [swaps](super::swap) them for the old ones. The caller must hold the lock.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use super::error::{Error, Warning};
use super::files::{self, Folder};
use super::formats::envelope::Envelope;
use super::history::History;
use super::open_round::OpenRound;
use super::removals;
use super::state::State;
use super::swap::Swap;
use super::transaction::Transaction;

/// A new history that has not replaced the old one yet. Dropping it rolls the change back.
pub(super) struct Rewrite {
    folder: Folder,
    swap: Swap,
    is_committed: bool,
}

impl Rewrite {
    pub(super) fn begin(
        folder: &Folder,
        write_rounds: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, Error> {
        let path = folder.history_path();
        let swap = Swap::of(folder).map_err(Error::writing(&path))?;
        let rewrite = Self { folder: folder.clone(), swap, is_committed: false };
        rewrite.swap.write_history(write_rounds).map_err(Error::writing(&path))?;
        Ok(rewrite)
    }

    /// Opens the new history, for the state to catch up with.
    pub(super) fn open(&self) -> Result<History, Error> {
        History::open_at(&self.swap.new_history, &self.folder)
    }

    /// Both histories must be closed by now, because Windows cannot replace an open file.
    pub(super) fn commit(
        mut self,
        state: &State,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), Error> {
        let path = self.folder.history_path();
        self.swap.commit(|out| state.write(out)).map_err(Error::writing(&path))?;
        self.is_committed = true;
        // It is too late to fail. If this step does, the next writer will take it.
        warnings
            .extend(self.swap.finish().map_err(Error::writing(&path)).err().map(Warning::Unsynced));
        Ok(())
    }
}

impl Drop for Rewrite {
    fn drop(&mut self) {
        if !self.is_committed {
            let _ = self.swap.undo();
        }
    }
}

/// The rounds that a removal or a change of name touched.
#[derive(Default)]
pub(crate) struct EditReport {
    pub(crate) rounds: u64,
    /// The file that has those rounds as they were, if one was needed.
    pub(crate) set_aside: Option<PathBuf>,
}

impl Transaction {
    /// Moves the rounds that `is_removed` accepts to a file of their own.
    pub(super) fn remove(
        mut self,
        is_removed: impl Fn(&Envelope) -> bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<EditReport, Error> {
        let report = self.set_aside(removals::LABEL, &is_removed)?;
        self.state.removals.extend(report.set_aside.as_deref().and_then(removals::hash_of));
        self.state.finished = self.state.finished.map(|count| count.saturating_sub(report.rounds));
        let keep_others = |round| Some(round).filter(|round| !is_removed(round));
        report.unless_failed(self.edit(keep_others, |_| Ok(()), warnings))
    }

    /// Gives the name `new` to the rounds, finished or open, whose player `is_old` accepts. A merge
    /// of two players cannot be undone by another change of name, so it keeps a copy.
    pub(super) fn rename(
        mut self,
        is_old: impl Fn(&str) -> bool,
        new: &str,
        is_merge: bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<EditReport, Error> {
        let has_old_name = |round: &Envelope| round.player.as_deref().is_some_and(&is_old);
        let copy = is_merge.then(|| self.set_aside("renamed", has_old_name)).transpose()?;
        let mut rounds = 0;
        let mut rename = |player: &mut Option<String>| {
            if player.as_deref().is_some_and(&is_old) {
                *player = Some(new.into());
                rounds += 1;
            }
        };
        for open in self.state.open.values_mut() {
            if let OpenRound::Json { meta, .. } = open {
                rename(&mut meta.player);
            }
        }
        let change = |mut round: Envelope| {
            rename(&mut round.player);
            Some(round)
        };
        let edited = self.edit(change, |_| Ok(()), warnings);
        EditReport { rounds, ..copy.unwrap_or_default() }.unless_failed(edited)
    }

    /// Rewrites the history with each round as `change` returns it, and then the lines of `append`.
    pub(super) fn edit(
        self,
        mut change: impl FnMut(Envelope) -> Option<Envelope>,
        append: impl FnOnce(&mut dyn Write) -> io::Result<()>,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), Error> {
        let may_create = self.may_create_history();
        let (folder, mut state, history) = self.into_parts();
        // Refuse a history that a move could not be appended to, such as a read-only one.
        if history.path.exists() || !may_create {
            history.open_to_append(false)?;
        }
        let cut = history.copy_tail_aside().map_err(Error::writing(&history.path))?;
        warnings.extend(cut.map(Warning::TailCut));
        let rewrite = Rewrite::begin(&folder, move |out| {
            for round in history.in_file_order() {
                change(round?).map_or(Ok(()), |round| round.write_line(out))?;
            }
            append(out)
        })?;
        state.drop_checkpoint();
        state.catch_up(&rewrite.open()?, u64::MAX)?;
        rewrite.commit(&state, warnings)
    }

    /// Copies some rounds to a new file beside the real history.
    fn set_aside(
        &self,
        label: &str,
        is_wanted: impl Fn(&Envelope) -> bool,
    ) -> Result<EditReport, Error> {
        let (history, mut rounds) = (self.history(), 0);
        let write_rounds = |out: &mut dyn Write| {
            for round in history.in_file_order() {
                let round = round?;
                if is_wanted(&round) {
                    round.write_line(out)?;
                    rounds += 1;
                }
            }
            Ok(())
        };
        let path = files::resolve(&history.path)
            .and_then(|real| files::write_aside(&real, label, write_rounds))
            .map_err(Error::writing(&history.path))?;
        Ok(EditReport { rounds, set_aside: Some(path) })
    }
}

impl EditReport {
    /// If the edit failed, it changed nothing, so its copy is removed again.
    fn unless_failed(self, edited: Result<(), Error>) -> Result<Self, Error> {
        if let (Err(_), Some(copy)) = (&edited, &self.set_aside) {
            let _ = fs::remove_file(copy);
        }
        edited.map(|()| self)
    }
}
