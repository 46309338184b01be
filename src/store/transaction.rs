//! The rounds that a command reads and changes, from loading them to saving them.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::envelope::{GameKind, MAX_ID, RoundMeta, StoredRound};
use super::error::{Error, Flaw, Warning};
use super::files;
use super::folder::Folder;
use super::format::Stored;
use super::history::History;
use super::open_round::OpenRound;
use super::state::{CatchUp, State};
use crate::round::Round;

/// A saved time that is more than this ahead of now comes from a wrong clock, and is ignored.
const MAX_CLOCK_SKEW: SignedDuration = SignedDuration::from_secs(1);

/// A round after a change, and what the change returned.
type Updated<G, T> = (Rc<StoredRound<G>>, T);

/// The state and the history, with the changes that are not saved yet.
pub(crate) struct Transaction {
    folder: Folder,
    pub(super) state: State,
    history: History,
    pub(super) catch_up: CatchUp,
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
        Self::with_state(State::load(folder)?, folder)
    }

    /// Loads a folder for a reader that cannot show warnings, so missing rounds are an error.
    pub(crate) fn load_complete(path: &Path, games: &'static [GameKind]) -> Result<Self, Error> {
        let folder = Folder { path: path.into(), games };
        let transaction = Self::load(&folder)?;
        if transaction.catch_up.lost_end {
            return Err(Flaw::LostEnd.at(&folder.history_path(), None));
        }
        Ok(transaction)
    }

    pub(super) fn with_state(mut state: State, folder: &Folder) -> Result<Self, Error> {
        let history = History::open(folder)?;
        let catch_up = state.catch_up(&history)?;
        Ok(Self { folder: folder.clone(), state, history, catch_up, changed: false })
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// The names of the games that have an open round.
    pub(crate) fn open_games(&self) -> Vec<&'static str> {
        let names = self.folder.games.iter().map(|kind| kind.name);
        names.filter(|&name| self.state.open.contains_key(name)).collect()
    }

    /// The player and the game of each open round that has a player.
    pub(crate) fn open_round_players(&self) -> Vec<(String, String)> {
        let player = |(game, open): (&String, &OpenRound)| {
            Some((open.meta()?.player.clone()?, game.clone()))
        };
        self.state.open.iter().filter_map(player).collect()
    }

    pub(crate) fn open_round<G: Stored>(&mut self) -> Result<Option<Rc<StoredRound<G>>>, Error> {
        let Some(open) = self.state.open.get_mut(G::NAME) else { return Ok(None) };
        open.decode().map(Some).map_err(|flaw| flaw.at(&self.folder.state_path(), open.line()))
    }

    /// The finished round with this id, or else the game's latest.
    pub(crate) fn finished_round<G: Stored>(
        &self,
        id: Option<u64>,
    ) -> Result<Option<Rc<StoredRound<G>>>, Error> {
        let latest = self.state.latest.get(G::NAME).copied();
        let Some(id) = id.or(latest).filter(|&id| id < self.state.next_id) else { return Ok(None) };
        let mut passed_a_flaw = false;
        let found = self.history.for_each_newest_first(|line| {
            passed_a_flaw |= line.is_err();
            Ok(match line {
                Ok(line) if line.id != id => ControlFlow::Continue(()),
                Ok(line) if line.game != G::NAME => ControlFlow::Break(None),
                Ok(line) => ControlFlow::Break(Some(Rc::new(line.decode()?))),
                Err(_) => ControlFlow::Continue(()),
            })
        })?;
        if found.is_none() && passed_a_flaw {
            // The round may be on a damaged line. Reading forwards reports that line's number.
            self.history.for_each(|_| Ok(()))?;
        }
        Ok(found.flatten())
    }

    /// Starts a round. The game must have no open round.
    pub(crate) fn start_round<G: Stored>(
        &mut self,
        round: Round<G>,
        player: Option<String>,
        now: Timestamp,
    ) -> Result<Rc<StoredRound<G>>, Error> {
        let id = self.state.next_id;
        if id > MAX_ID {
            return Err(Flaw::BadId.at(&self.folder.state_path(), None));
        }
        self.state.next_id += 1;
        let meta = RoundMeta { id, player, started: self.timestamp(now), ended: None };
        self.put(Rc::new(StoredRound { meta, round }), now)
    }

    /// Changes the open round, if there is one. `change` must leave it as it
    /// was if it fails.
    pub(crate) fn update_round<G: Stored, T, E: From<Error>>(
        &mut self,
        now: Timestamp,
        change: impl FnOnce(&mut Round<G>) -> Result<T, E>,
    ) -> Result<Option<Updated<G, T>>, E> {
        let Some(mut stored) = self.open_round::<G>()? else { return Ok(None) };
        // Outside the map the `Rc` has one owner, so `make_mut` does not copy the round.
        self.state.open.remove(G::NAME);
        let result = change(&mut Rc::make_mut(&mut stored).round);
        match result {
            Ok(result) => Ok(Some((self.put(stored, now)?, result))),
            Err(refusal) => {
                self.state.open.insert(G::NAME.into(), OpenRound::Decoded(stored));
                Err(refusal)
            }
        }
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
        mut stored: Rc<StoredRound<G>>,
        now: Timestamp,
    ) -> Result<Rc<StoredRound<G>>, Error> {
        self.changed = true;
        self.state.open.insert(G::NAME.into(), OpenRound::Decoded(stored.clone()));
        if !stored.round.view().status().is_over() {
            return Ok(stored);
        }
        let ended = Some(self.timestamp(now));
        self.state.open.remove(G::NAME);
        Rc::make_mut(&mut stored).meta.ended = ended;
        self.history.push(&stored)?;
        self.state.mark = ended;
        self.state.latest.insert(G::NAME.into(), stored.meta.id);
        Ok(stored)
    }

    /// The time to record for `now`. No other round has it.
    fn timestamp(&self, now: Timestamp) -> Timestamp {
        let starts = self.state.open.values().filter_map(OpenRound::meta).map(|meta| meta.started);
        unique_time(now, starts.chain(self.state.mark))
    }

    /// Saves both files, in an order that is safe if it is interrupted at any point.
    pub(super) fn save(&self) -> Result<Option<Warning>, Error> {
        let (history, path) = (self.history(), self.folder.state_path());
        let path = files::resolve(&path).map_err(Error::writing(&path))?;
        // A writer that was killed may have left lines that are not synced yet.
        let must_sync = history.has_pending() || self.catch_up.has_new_rounds;
        let file = must_sync.then(|| history.open_to_append()).transpose();
        let file = file.map_err(Error::writing(&history.path))?;

        let saved = file.iter().try_for_each(|file| self.save_history(file)).and_then(|()| {
            files::replace(&path, |out| self.state.write(out)).map_err(Error::writing(&path))
        });
        if let Err(error) = saved {
            let undone = file.is_none_or(|file| history.undo_append(&file).is_ok());
            return Err(if undone { error } else { Error::MaybeSaved(error.into()) });
        }
        // The rename has committed the move, so it is too late to fail.
        let synced = files::sync_parent(&path).map_err(Error::writing(&path));
        Ok(synced.err().map(Warning::Unsynced))
    }

    fn save_history(&self, file: &File) -> Result<(), Error> {
        let path = &self.history().path;
        self.history().append(file).map_err(Error::writing(path))?;
        if !self.catch_up.found_mark {
            // The file may be new, so sync its folder before the state refers to it.
            let synced = files::resolve(path).and_then(|path| files::sync_parent(&path));
            synced.map_err(Error::writing(path))?;
        }
        Ok(())
    }
}

/// `now`, or a nanosecond after the latest time in use: a coarse clock can give one time twice.
fn unique_time(now: Timestamp, used: impl Iterator<Item = Timestamp>) -> Timestamp {
    let latest =
        used.filter(|&time| time >= now && time.duration_since(now) < MAX_CLOCK_SKEW).max();
    latest.and_then(|time| time.checked_add(SignedDuration::from_nanos(1)).ok()).unwrap_or(now)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_moves_past_those_in_use_unless_they_are_a_second_ahead() {
        let at = |nanos| Timestamp::UNIX_EPOCH + SignedDuration::from_nanos(nanos);
        for (used, expected) in [([-5, -1], 0), ([0, -1], 1), ([7, 0], 8), ([1_000_000_000, 3], 4)]
        {
            assert_eq!(unique_time(at(0), used.map(at).into_iter()), at(expected));
        }
    }
}
