//! `state.json`: the open rounds, and a checkpoint that says where the history ended at the time.
//!
//! The history may have grown since then. So after the state is loaded, it must
//! [catch up](State::catch_up) with the rounds that follow the checkpoint.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::{Error, Flaw};
use super::files::{self, Folder};
use super::formats::envelope::{Envelope, MAX_BYTES, MAX_ID};
use super::formats::parse_versioned;
use super::formats::state::SavedState;
use super::history::History;
use super::lines::strip_bom;
use super::meta::RoundKey;
use super::open_round::OpenRound;
use super::swap::Swap;

/// The contents of `state.json`. The key of each map is the name of a game.
pub(super) struct State {
    pub(super) next_id: u64,
    /// How many rounds have been saved in the history, so that a loss can be counted. It is `None`
    /// in format 1.
    pub(super) finished: Option<u64>,
    /// The last round in the history that this state knows about.
    pub(super) checkpoint: Option<Checkpoint>,
    /// Earlier checkpoints whose rounds are missing from the history. Each stays here until its
    /// round is back, or until a repair accepts the loss.
    pub(super) lost: Vec<Checkpoint>,
    /// The [hash](super::removals::hash_of) of each file of removed rounds that was allowed for.
    pub(super) removals: BTreeSet<u64>,
    /// The id of each game's latest finished round.
    pub(super) latest: BTreeMap<String, u64>,
    /// The offset of each of those rounds in the history. It is wrong if the file was edited.
    pub(super) offsets: BTreeMap<String, u64>,
    pub(super) open: BTreeMap<String, OpenRound>,
}

/// Points to a round in the history.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Checkpoint {
    Key(RoundKey),
    /// In format 1, the time at which the round ended.
    Ended(Timestamp),
}

impl Checkpoint {
    fn points_to(self, round: &Envelope) -> bool {
        match self {
            Self::Key(key) => key == round.key(),
            Self::Ended(time) => Some(time) == round.ended && !round.imported,
        }
    }

    /// Whether it points to `round`, or `round` is a copy that was imported from a backup.
    fn is_restored_by(self, round: &Envelope) -> bool {
        match self {
            Self::Key(key) => key.original() == round.key().original(),
            Self::Ended(time) => Some(time) == round.ended,
        }
    }
}

/// What [`State::catch_up`] found in the history.
#[derive(Default)]
pub(super) struct CatchUp {
    /// Whether the round of the checkpoint is there.
    pub(super) found_checkpoint: bool,
    /// How many rounds follow the checkpoint. If the whole history was read, all its rounds count.
    pub(super) new_rounds: u64,
    /// The last of the new rounds.
    newest: Option<Checkpoint>,
    /// The last new round of each game, not counting imported rounds.
    pub(super) latest: BTreeMap<String, Envelope>,
    /// The ids that both a new round and an open round have.
    taken_ids: BTreeSet<u64>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            next_id: 1,
            finished: Some(0),
            checkpoint: None,
            lost: Vec::new(),
            removals: BTreeSet::new(),
            latest: BTreeMap::new(),
            offsets: BTreeMap::new(),
            open: BTreeMap::new(),
        }
    }
}

impl State {
    /// Reads the file. If there is none, the state is empty.
    pub(super) fn load(folder: &Folder) -> Result<Self, Error> {
        let Some(text) = Self::read_file(folder)? else { return Ok(Self::default()) };
        let (path, text) = (folder.state_path(), strip_bom(&text));
        let saved = parse_versioned(text, |saved: &SavedState| saved.format)
            .map_err(|(flaw, line)| flaw.at(&path, Some(line)))?;
        if !(1..=MAX_ID + 1).contains(&saved.next_id) {
            return Err(Flaw::BadId.at(&path, None));
        }
        let parse_round = |(game, round): (String, &RawValue)| {
            // `round` borrows from `text`, so the distance between their addresses is its offset.
            let before = &text[..round.get().as_ptr().addr() - text.as_ptr().addr()];
            let line = memchr::memchr_iter(b'\n', before).count() as u64 + 1;
            let open = OpenRound::parse(&game, round, line, folder.find_check);
            (game, open)
        };
        let open = saved.open.into_iter().map(parse_round).collect();
        let SavedState { next_id, finished, checkpoint, lost, removals, latest, offsets, .. } =
            saved;
        Ok(Self { next_id, finished, checkpoint, lost, removals, latest, offsets, open })
    }

    /// The file's bytes, if there is a file.
    fn read_file(folder: &Folder) -> Result<Option<Vec<u8>>, Error> {
        let path = folder.state_path();
        let failed = Error::reading(&path);
        let Some(file) = Swap::of(folder).and_then(|swap| swap.open_state()).map_err(&failed)?
        else {
            if path.is_symlink() {
                // A link into a missing folder may point to a disk that is not mounted. Fail, rather
                // than start with an empty state.
                files::resolve(&path)
                    .and_then(|real| files::parent(&real).metadata())
                    .map_err(&failed)?;
            }
            return Ok(None);
        };
        let size = file.metadata().map_err(&failed)?.len();
        if size > MAX_BYTES as u64 {
            return Err(Flaw::TooLong.at(&path, None));
        }
        let mut text = Vec::with_capacity(size as usize);
        file.take(MAX_BYTES as u64).read_to_end(&mut text).map_err(&failed)?;
        Ok(Some(text))
    }

    /// Notes that a finished round was removed on purpose, so that it does not count as lost.
    pub(super) fn stop_expecting(&mut self, round: &Envelope) {
        self.lost.retain(|lost| !lost.points_to(round));
        let was_open = self.close(round);
        // A round that ended after this state was saved is not in its count.
        if !was_open && round.id < self.next_id {
            self.finished = self.finished.map(|count| count.saturating_sub(1));
        }
    }

    /// An open round with the key of a finished one is that round. Returns whether there was one.
    fn close(&mut self, round: &Envelope) -> bool {
        let count = self.open.len();
        self.open.retain(|_, open| open.meta().is_none_or(|meta| meta.key() != round.key()));
        self.open.len() < count
    }

    /// Updates the state with the rounds that follow the checkpoint in the history. There are some
    /// if a save was interrupted, or if `state.json` was deleted or restored from a backup. It reads
    /// no more than the last `max_lines` lines.
    pub(super) fn catch_up(&mut self, history: &History, max_lines: u64) -> Result<CatchUp, Error> {
        // While rounds are lost, look for them in the whole history.
        let stops_at_checkpoint = self.lost.is_empty();
        // Skip most damaged lines, so that play goes on. `records` and `doctor` report them.
        let may_skip = |flaw| !matches!(flaw, Flaw::NewerFormat(_) | Flaw::TooLong);
        let (mut found, known_next_id) = (CatchUp::default(), self.next_id);
        // Lines that were put in another order follow the checkpoint too, but are counted already.
        let mut uncounted = 0;
        for round in history.in_reverse_file_order().skip_if(may_skip).max_lines(max_lines) {
            let round = round?;
            self.next_id = self.next_id.max(round.id + 1);
            self.lost.retain(|lost| !lost.is_restored_by(&round));
            found.found_checkpoint |= self.checkpoint.is_some_and(|last| last.points_to(&round));
            if found.found_checkpoint && stops_at_checkpoint {
                break;
            }
            uncounted += u64::from(round.id >= known_next_id || self.has_open_id(round.id));
            self.add_new_round(round, &mut found);
        }

        if !found.found_checkpoint {
            self.forget_history();
        }
        self.finished = if found.found_checkpoint && stops_at_checkpoint {
            self.finished.map(|known| known.saturating_add(uncounted))
        } else {
            // The whole history was counted. A larger known count means that rounds are missing.
            match self.finished {
                Some(known) => Some(known.max(found.new_rounds)),
                None => self.lost.is_empty().then_some(found.new_rounds),
            }
        };
        // Each round has an id of its own, so a larger count would be wrong.
        self.finished = self.finished.map(|count| count.min(self.next_id - 1));
        self.checkpoint = found.newest.or(self.checkpoint);
        for (game, round) in &found.latest {
            self.set_latest(game, round.id, round.offset);
        }
        self.renumber_open_rounds(found.taken_ids.clone());
        Ok(found)
    }

    /// Adds a round that the state did not know. The rounds come newest first.
    fn add_new_round(&mut self, round: Envelope, found: &mut CatchUp) {
        found.new_rounds += 1;
        found.newest.get_or_insert(Checkpoint::Key(round.key()));
        self.close(&round);
        if self.has_open_id(round.id) {
            found.taken_ids.insert(round.id);
        }
        if !round.imported && !found.latest.contains_key(&round.game) {
            found.latest.insert(round.game.clone(), round);
        }
    }

    fn has_open_id(&self, id: u64) -> bool {
        self.open.values().filter_map(OpenRound::meta).any(|meta| meta.id == id)
    }

    /// Forgets what the history held. The checkpoint counts as lost until a catch-up finds it.
    pub(super) fn forget_history(&mut self) {
        self.lost.extend(self.checkpoint);
        self.drop_checkpoint();
    }

    /// Makes the next catch-up read the whole history, without looking for the checkpoint in it.
    pub(super) fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
        self.latest.clear();
        self.offsets.clear();
    }

    pub(super) fn set_latest(&mut self, game: &str, id: u64, offset: u64) {
        self.latest.insert(game.into(), id);
        self.offsets.insert(game.into(), offset);
    }

    /// Gives a new id to each open round whose id is in `taken`, or belongs to another open round.
    fn renumber_open_rounds(&mut self, mut taken: BTreeSet<u64>) {
        let past_open = self.open.values().filter_map(OpenRound::meta).map(|meta| meta.id + 1);
        self.next_id = past_open.fold(self.next_id, u64::max);
        for open in self.open.values_mut() {
            if let OpenRound::Json { meta, .. } = open
                && !taken.insert(meta.id)
            {
                meta.id = self.next_id;
                self.next_id += 1;
            }
        }
    }
}
