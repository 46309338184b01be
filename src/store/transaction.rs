//! The rounds that a command reads and changes, from loading them to saving them.

use std::fs::File;
use std::path::Path;

use jiff::Timestamp;

use super::error::{Error, Flaw, Warning};
use super::files::{self, Folder};
use super::formats::Stored;
use super::formats::envelope::{Envelope, FindCheck, MAX_ID, StoredRound};
use super::history::History;
use super::meta::{Exercise, RoundMeta, Setup};
use super::open_round::OpenRound;
use super::removals;
use super::state::{CatchUp, Checkpoint, State};
use super::stopwatch::Stopwatch;
use crate::round::Round;

/// The state and the history, with the changes that are not saved yet.
pub(crate) struct Transaction {
    folder: Folder,
    pub(super) state: State,
    history: History,
    catch_up: CatchUp,
    /// Whether there is anything to save.
    pub(super) changed: bool,
}

impl Transaction {
    pub(super) fn empty(folder: &Folder) -> Self {
        let (folder, history) = (folder.clone(), History::empty(folder));
        let (state, catch_up) = (State::default(), CatchUp::default());
        Self { folder, state, history, catch_up, changed: false }
    }

    /// Loads the state, and then the history. A writer saves them in the opposite order, so the
    /// history is never older than the state.
    pub(super) fn load(folder: &Folder) -> Result<Self, Error> {
        let (mut state, history) = (State::load(folder)?, History::open(folder)?);
        removals::allow_for(&mut state, folder);
        Self::of(state, history, folder, u64::MAX)
    }

    /// Loads a folder and calls `read`, for a reader that cannot show warnings. So missing rounds
    /// are an error.
    pub(crate) fn read_complete(
        path: &Path,
        find_check: FindCheck,
        read: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let folder = Folder::new(path.into(), find_check);
        let mut transaction = Self::load(&folder)?;
        read(&mut transaction)?;
        if transaction.has_noticed_loss() {
            return Err(Flaw::LostRounds.at(&folder.history_path(), None));
        }
        Ok(())
    }

    /// Catches `state` up with no more than the last `max_lines` lines of the history.
    pub(super) fn of(
        mut state: State,
        history: History,
        folder: &Folder,
        max_lines: u64,
    ) -> Result<Self, Error> {
        let catch_up = state.catch_up(&history, max_lines)?;
        Ok(Self { folder: folder.clone(), state, history, catch_up, changed: false })
    }

    pub(super) fn into_parts(self) -> (Folder, State, History) {
        (self.folder, self.state, self.history)
    }

    /// Whether the history may be created if it is missing. It may not if it is a symlink and rounds
    /// are lost: its disk may not be mounted, and mounting the disk would hide the new file.
    pub(super) fn may_create_history(&self) -> bool {
        !(self.has_lost_rounds() && self.history.path.is_symlink())
    }

    pub(super) fn has_lost_rounds(&self) -> bool {
        !self.state.lost.is_empty()
    }

    /// Whether any round is missing from the history, in which `count` rounds were found.
    pub(super) fn lacks_rounds(&self, count: u64) -> bool {
        self.has_lost_rounds() || self.state.finished.is_some_and(|expected| count < expected)
    }

    /// Whether what was read so far shows that rounds are missing. A loss at the end of the history
    /// shows at once, and any other once the whole history has been read.
    pub(super) fn has_noticed_loss(&self) -> bool {
        self.lacks_rounds(self.history.line_count.get().unwrap_or(u64::MAX))
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn has_open_round(&self, game: &str) -> bool {
        self.state.open.contains_key(game)
    }

    /// The player and the game of each open round that has a player.
    pub(crate) fn open_round_players(&self) -> Vec<(String, String)> {
        let player = |(game, open): (&String, &OpenRound)| {
            Some((open.meta()?.player.clone()?, game.clone()))
        };
        self.state.open.iter().filter_map(player).collect()
    }

    /// The open round of the game `G`, if there is one.
    pub(crate) fn open_round<G: Stored>(&mut self) -> Result<Option<StoredRound<G>>, Error> {
        let Some(open) = self.state.open.get(G::NAME) else { return Ok(None) };
        open.decode().map(Some).map_err(|flaw| flaw.at(&self.folder.state_path(), open.line()))
    }

    /// Calls `visit` with each finished round of the game `G`, oldest first, and then with the open one.
    pub(crate) fn for_each_round<G: Stored>(
        &mut self,
        mut visit: impl FnMut(&StoredRound<G>),
    ) -> Result<(), Error> {
        for stored in self.history.oldest_first()?.of_game() {
            visit(&stored?);
        }
        self.open_round()?.inspect(|open| visit(open));
        Ok(())
    }

    /// The finished round with this id, or else the game's latest.
    pub(crate) fn finished_round<G: Stored>(
        &self,
        id: Option<u64>,
    ) -> Result<Option<StoredRound<G>>, Error> {
        let Some(wanted) = id.or(self.state.latest.get(G::NAME).copied()) else { return Ok(None) };
        match self.find_finished(G::NAME, wanted)? {
            Some(round) => {
                round.decode().map(Some).map_err(|flaw| self.history.error_in(&round, flaw))
            }
            None if id.is_some() => Ok(None),
            None => Err(Flaw::BadLatest.at(&self.folder.state_path(), None)),
        }
    }

    /// The finished round with this id, if it belongs to `game`.
    fn find_finished(&self, game: &str, id: u64) -> Result<Option<Envelope>, Error> {
        if id >= self.state.next_id {
            return Ok(None);
        }
        let found = match self.latest_without_search(game) {
            Some(latest) if latest.id == id => Some(latest),
            _ => self.history.find(id)?,
        };
        Ok(found.filter(|round| round.game == game))
    }

    /// The game's latest finished round, if it can be found without a search.
    fn latest_without_search(&self, game: &str) -> Option<Envelope> {
        let latest_id = *self.state.latest.get(game)?;
        match self.catch_up.latest.get(game) {
            // A round after the checkpoint is not read again, because its line may be gone by now.
            // Another process may have appended it, and then failed to save.
            Some(round) if round.id == latest_id => Some(round.clone()),
            _ => self.history.round_at(*self.state.offsets.get(game)?),
        }
    }

    /// Starts a round. The game must have no open round.
    pub(crate) fn start_round<G: Stored>(
        &mut self,
        round: Round<G>,
        setup: Setup,
        now: Timestamp,
    ) -> Result<StoredRound<G>, Error> {
        let stored = StoredRound::new(self.take_id()?, setup, round, now);
        self.put(stored, now)
    }

    /// Starts a round that continues a `finished` one, for `undo`. It keeps the setup, and the time
    /// that was already played.
    pub(crate) fn start_copy<G: Stored>(
        &mut self,
        round: Round<G>,
        finished: &RoundMeta,
        now: Timestamp,
    ) -> Result<StoredRound<G>, Error> {
        let exercise = finished.exercise.map(|exercise| Exercise { copy: true, ..exercise });
        let setup = Setup { exercise, unaided: finished.unaided, ..finished.setup() };
        let mut stored = StoredRound::new(self.take_id()?, setup, round, now);
        let times = finished.stopwatch().zip(finished.ended);
        let played = times.map(|(stopwatch, end)| stopwatch.time_at(end));
        let played = played.filter(|played| played.is_positive());
        let start = played.and_then(|played| now.checked_sub(played).ok());
        stored.meta.stopwatch = start.map(Stopwatch::started_at);
        self.put(stored, now)
    }

    fn take_id(&mut self) -> Result<u64, Error> {
        let id = self.state.next_id;
        if id > MAX_ID {
            return Err(Flaw::BadId.at(&self.folder.state_path(), None));
        }
        self.state.next_id += 1;
        Ok(id)
    }

    /// Calls `change` on the open round, if there is one. If the round ends, it moves to the history.
    /// If `change` fails, nothing is changed.
    pub(crate) fn update_round<G: Stored, T, E: From<Error>>(
        &mut self,
        now: Timestamp,
        change: impl FnOnce(&mut StoredRound<G>) -> Result<T, E>,
    ) -> Result<Option<(StoredRound<G>, T)>, E> {
        let Some(mut stored) = self.open_round::<G>()? else { return Ok(None) };
        let result = change(&mut stored)?;
        Ok(Some((self.put(stored, now)?, result)))
    }

    /// Stops the player's time in the open round, or lets it run again.
    pub(crate) fn set_paused<G: Stored>(
        &mut self,
        is_paused: bool,
        now: Timestamp,
    ) -> Result<(), Error> {
        let Some(mut open) = self.open_round::<G>()? else { return Ok(()) };
        let Some(old) = open.meta.stopwatch().filter(|_| G::is_timed(open.round.view())) else {
            return Ok(());
        };
        let new = if is_paused { old.paused_at(now) } else { old.resumed_at(now) };
        open.meta.stopwatch = Some(new);
        self.keep_open(&open)
    }

    /// Makes an open turn of a match an ordinary round, because its match is over.
    pub(crate) fn end_match<G: Stored>(&mut self) -> Result<(), Error> {
        if let Some(mut open) = self.open_round::<G>()?.filter(|open| open.meta.in_match) {
            open.meta.in_match = false;
            self.keep_open(&open)?;
        }
        Ok(())
    }

    /// Makes this the open round of its game.
    fn keep_open<G: Stored>(&mut self, stored: &StoredRound<G>) -> Result<(), Error> {
        let open =
            OpenRound::changed(stored).map_err(|flaw| flaw.at(&self.folder.state_path(), None))?;
        self.state.open.insert(G::NAME.into(), open);
        self.changed = true;
        Ok(())
    }

    /// Forgets the open round, as if it had never started.
    pub(crate) fn discard_round<G: Stored>(&mut self) {
        let Some(open) = self.state.open.remove(G::NAME) else { return };
        if open.meta().is_some_and(|meta| meta.id + 1 == self.state.next_id) {
            self.state.next_id -= 1;
        }
        self.changed = true;
    }

    /// Puts a round where it belongs: in the state while it is open, then in the history.
    fn put<G: Stored>(
        &mut self,
        mut stored: StoredRound<G>,
        now: Timestamp,
    ) -> Result<StoredRound<G>, Error> {
        stored.update_times(now);
        if stored.meta.ended.is_none() {
            self.keep_open(&stored)?;
            return Ok(stored);
        }
        self.state.open.remove(G::NAME);
        self.changed = true;
        if stored.meta.recorded {
            return Ok(stored);
        }
        let offset = self.history.push(&stored)?;
        self.state.finished = self.state.finished.map(|count| count.saturating_add(1));
        self.state.checkpoint = Some(Checkpoint::Key(stored.meta.key()));
        self.state.set_latest(G::NAME, stored.meta.id, offset);
        Ok(stored)
    }

    /// Saves both files, in an order that is safe if it is interrupted at any point. It may add to
    /// `warnings`, even if it then fails.
    pub(super) fn save(&self, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        let path = self.folder.state_path();
        let path = files::resolve(&path).map_err(Error::writing(&path))?;
        match self.save_both(&path, warnings) {
            // Only a move that ends the round writes the history. If no file can be written, the
            // error must not tell that, or a player could try every guess at no cost.
            Err(Error::Write(failed, cause)) if failed != path => {
                files::try_writing(&path, |out| self.state.write(out))
                    .map_err(Error::writing(&path))?;
                Err(Error::Write(failed, cause))
            }
            result => result,
        }
    }

    /// `path` is the real path of the state.
    fn save_both(&self, path: &Path, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        let history = self.history();
        // A writer that was killed may have left lines that are not synced yet.
        let must_sync = history.has_pending() || self.catch_up.new_rounds > 0;
        let file =
            must_sync.then(|| history.open_to_append(self.may_create_history())).transpose()?;
        let cut = history.set_tail_aside().map_err(Error::writing(&history.path))?;
        warnings.extend(cut.map(Warning::TailCut));

        let history_saved = file.as_ref().map_or(Ok(()), |file| self.save_history(file));
        let saved = history_saved.and_then(|()| {
            // This saves a move in an open round, by replacing `state.json` with a new file.
            files::replace(path, |out| self.state.write(out)).map_err(Error::writing(path))
        });
        if let Err(error) = saved {
            let is_undone = history.undo_append().is_ok();
            return Err(if is_undone { error } else { Error::MaybeSaved(error.into()) });
        }
        // The rename has committed the move, so it is too late to fail.
        let synced = files::sync_parent(path).map_err(Error::writing(path));
        warnings.extend(synced.err().map(Warning::Unsynced));
        Ok(())
    }

    /// Appends the finished rounds to the history, and syncs it.
    fn save_history(&self, file: &File) -> Result<(), Error> {
        let path = &self.history().path;
        self.history().append(file).map_err(Error::writing(path))?;
        if !self.catch_up.found_checkpoint {
            // The file may be new, so sync its folder before the state refers to it.
            let synced = files::resolve(path).and_then(|path| files::sync_parent(&path));
            synced.map_err(Error::writing(path))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::games::hot_cold::{HotCold, Level};
    use crate::store::check_round;

    #[test]
    fn a_reader_does_not_fail_when_a_failed_save_removes_its_lines() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = Folder::new(temporary.path().into(), |_| Ok(check_round::<HotCold>));
        let mut round = Round::<HotCold>::new(Level::Easy, 5).unwrap();
        round.play(5).unwrap();
        let mut writer = Transaction::empty(&folder);
        writer.start_round(round, Setup::default(), Timestamp::UNIX_EPOCH).unwrap();
        writer.save_history(&writer.history.open_to_append(true).unwrap()).unwrap();

        let reader = Transaction::load(&folder).unwrap();
        writer.history.undo_append().unwrap();

        assert_eq!(fs::read(folder.history_path()).unwrap(), b"");
        assert_eq!(reader.finished_round::<HotCold>(None).unwrap().unwrap().meta.id, 1);
        assert_eq!(reader.history().in_reverse_file_order().count(), 0);
        assert_eq!(reader.history().in_file_order().count(), 0);
    }
}
