//! Every round, loaded: what a command reads and changes.

use std::ops::ControlFlow;
use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::envelope::{Kept, MAX_ID, Tag};
use super::error::{Error, Flaw};
use super::folder::Folder;
use super::form::Stored;
use super::history::History;
use super::slot::Slot;
use super::state::{CaughtUp, State};
use crate::round::Round;

/// A stamp further ahead than this comes from a wrong clock, and is not followed.
const NEAR: SignedDuration = SignedDuration::from_secs(1);

/// A round after a change, and what the change returned.
type Updated<G, T> = (Rc<Kept<G>>, T);

pub(crate) struct Ledger {
    pub(super) folder: Folder,
    pub(super) state: State,
    history: History,
    pub(super) caught_up: CaughtUp,
    pub(super) changed: bool,
}

impl Ledger {
    pub(super) fn empty(folder: &Folder) -> Self {
        let (state, history) = (State::default(), History::empty(folder));
        Self {
            folder: folder.clone(),
            state,
            history,
            caught_up: CaughtUp::default(),
            changed: false,
        }
    }

    /// The state comes first: a writer saves it last, so the history is never behind it.
    pub(super) fn load(folder: &Folder) -> Result<Self, Error> {
        Self::around(State::load(folder)?, folder)
    }

    pub(super) fn around(mut state: State, folder: &Folder) -> Result<Self, Error> {
        let history = History::open(folder)?;
        let caught_up = state.catch_up(&history)?;
        Ok(Self { folder: folder.clone(), state, history, caught_up, changed: false })
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// The names of the games that have an open round.
    pub(crate) fn open_games(&self) -> Vec<&'static str> {
        let names = self.folder.games.iter().map(|kind| kind.name);
        names.filter(|&name| self.state.open.contains_key(name)).collect()
    }

    /// Who plays the open rounds, each with the name of the game.
    pub(crate) fn open_players(&self) -> Vec<(String, String)> {
        let player =
            |(game, slot): (&String, &Slot)| Some((slot.tag()?.player.clone()?, game.clone()));
        self.state.open.iter().filter_map(player).collect()
    }

    pub(crate) fn open<G: Stored>(&mut self) -> Result<Option<Rc<Kept<G>>>, Error> {
        let Some(slot) = self.state.open.get_mut(G::NAME) else { return Ok(None) };
        slot.decode().map(Some).map_err(|flaw| flaw.at(&self.folder.state(), slot.line()))
    }

    /// The finished round with this id, or else the game's latest.
    pub(crate) fn finished<G: Stored>(
        &self,
        id: Option<u64>,
    ) -> Result<Option<Rc<Kept<G>>>, Error> {
        let latest = self.state.latest.get(G::NAME).copied();
        let Some(id) = id.or(latest).filter(|&id| id < self.state.next_id) else { return Ok(None) };
        let mut passed_a_flaw = false;
        let found = self.history.each_back(|line| {
            passed_a_flaw |= line.is_err();
            Ok(match line {
                Ok(line) if line.id != id => ControlFlow::Continue(()),
                Ok(line) if line.game != G::NAME => ControlFlow::Break(None),
                Ok(line) => ControlFlow::Break(Some(Rc::new(line.decode()?))),
                Err(_) => ControlFlow::Continue(()),
            })
        })?;
        if found.is_none() && passed_a_flaw {
            // It may be on a damaged line, so name that line.
            self.history.each(|_| Ok(()))?;
        }
        Ok(found.flatten())
    }

    /// Opens a round, in a game that has none open.
    pub(crate) fn begin<G: Stored>(
        &mut self,
        round: Round<G>,
        player: Option<String>,
        now: Timestamp,
    ) -> Result<Rc<Kept<G>>, Error> {
        let id = self.state.next_id;
        if id > MAX_ID {
            return Err(Flaw::BadId.at(&self.folder.state(), None));
        }
        self.state.next_id += 1;
        let tag = Tag { id, player, started: self.stamp(now), ended: None };
        self.keep(Rc::new(Kept { tag, round }), now)
    }

    /// Changes the open round, if there is one. `change` must leave it as it
    /// was if it fails.
    pub(crate) fn update<G: Stored, T, E: From<Error>>(
        &mut self,
        now: Timestamp,
        change: impl FnOnce(&mut Round<G>) -> Result<T, E>,
    ) -> Result<Option<Updated<G, T>>, E> {
        let Some(mut kept) = self.open::<G>()? else { return Ok(None) };
        // Out of its slot the round has one owner, and changes without being copied.
        self.state.open.remove(G::NAME);
        let outcome = change(&mut Rc::make_mut(&mut kept).round);
        match outcome {
            Ok(outcome) => Ok(Some((self.keep(kept, now)?, outcome))),
            Err(refusal) => {
                self.state.open.insert(G::NAME.into(), Slot::Live(kept));
                Err(refusal)
            }
        }
    }

    /// Forgets the open round, as if it had never started.
    pub(crate) fn discard<G: Stored>(&mut self) {
        let Some(slot) = self.state.open.remove(G::NAME) else { return };
        if slot.tag().is_some_and(|tag| tag.id + 1 == self.state.next_id) {
            self.state.next_id -= 1;
        }
        self.changed = true;
    }

    /// Puts a round where it belongs: in the state while it is open, then in the history.
    fn keep<G: Stored>(
        &mut self,
        mut kept: Rc<Kept<G>>,
        now: Timestamp,
    ) -> Result<Rc<Kept<G>>, Error> {
        self.changed = true;
        self.state.open.insert(G::NAME.into(), Slot::Live(kept.clone()));
        if !kept.round.view().status().is_over() {
            return Ok(kept);
        }
        let ended = Some(self.stamp(now));
        self.state.open.remove(G::NAME);
        Rc::make_mut(&mut kept).tag.ended = ended;
        self.history.push(&kept)?;
        self.state.mark = ended;
        self.state.latest.insert(G::NAME.into(), kept.tag.id);
        Ok(kept)
    }

    /// `now`, or just after the stamps that a coarse clock has given out already.
    fn stamp(&self, now: Timestamp) -> Timestamp {
        let starts = self.state.open.values().filter_map(Slot::tag).map(|tag| tag.started);
        let near = |stamp: &Timestamp| *stamp >= now && stamp.duration_since(now) < NEAR;
        let taken = starts.chain(self.state.mark).filter(near).max();
        taken.and_then(|taken| taken.checked_add(SignedDuration::from_nanos(1)).ok()).unwrap_or(now)
    }
}
