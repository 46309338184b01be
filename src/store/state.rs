//! `state.json`: the open rounds, and a mark of how far the history had got when it was saved.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{json, to_writer};

use super::envelope::{Envelope, MAX_BYTES, MAX_ID};
use super::error::{Error, Flaw};
use super::files;
use super::folder::Folder;
use super::history::History;
use super::lines::strip_bom;
use super::open_round::OpenRound;
use super::stored_round::RoundKey;
use super::version::{FORMAT, parse_versioned};

pub(super) struct State {
    pub(super) next_id: u64,
    /// How many rounds have been saved in the history, so that a loss can be counted. A state of
    /// format 1 does not know.
    pub(super) finished: Option<u64>,
    /// The last round in the history that this state knows about.
    pub(super) mark: Option<Mark>,
    /// Earlier marks that the history no longer has. Each stays until its round is back, or until
    /// a repair accepts the loss.
    pub(super) lost: Vec<Mark>,
    /// The id of each game's latest finished round.
    pub(super) latest: BTreeMap<String, u64>,
    /// Where in the history each of those rounds was. An editor may have moved it since.
    pub(super) offsets: BTreeMap<String, u64>,
    pub(super) open: BTreeMap<String, OpenRound>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedState<'a> {
    format: u64,
    next_id: u64,
    finished: Option<u64>,
    mark: Option<Mark>,
    #[serde(default)]
    lost: Vec<Mark>,
    latest: BTreeMap<String, u64>,
    #[serde(default)]
    offsets: BTreeMap<String, u64>,
    #[serde(borrow)]
    open: BTreeMap<String, &'a RawValue>,
}

/// Names a round in the history.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Mark {
    Key(RoundKey),
    /// In format 1, the time at which the round ended.
    Ended(Timestamp),
}

impl Mark {
    fn names(self, round: &Envelope) -> bool {
        match self {
            Self::Key(key) => key == round.key(),
            Self::Ended(time) => Some(time) == round.ended && !round.imported,
        }
    }

    /// Whether `round` is the one that it names, or a copy that was imported from a backup.
    fn is_restored_by(self, round: &Envelope) -> bool {
        match self {
            Self::Key(key) => key.original() == round.key().original(),
            Self::Ended(time) => Some(time) == round.ended,
        }
    }
}

/// What [`State::catch_up`] found.
#[derive(Clone, Copy, Default)]
pub(super) struct CatchUp {
    /// The history may have rounds that the saved state does not know about.
    pub(super) has_new_rounds: bool,
    /// The round that `mark` names is in the history.
    pub(super) found_mark: bool,
}

/// What the history has after the mark, or in all of it if that was read.
#[derive(Default)]
struct NewRounds {
    count: u64,
    newest: Option<Mark>,
    /// The id and the offset of each game's latest round.
    latest: BTreeMap<String, (u64, u64)>,
    /// The ids that an open round has too.
    taken_ids: BTreeSet<u64>,
    found_mark: bool,
}

impl Default for State {
    fn default() -> Self {
        let (latest, offsets, open) = Default::default();
        Self { next_id: 1, finished: Some(0), mark: None, lost: Vec::new(), latest, offsets, open }
    }
}

impl State {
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
            let open = OpenRound::parse(&game, round, line, folder.games);
            (game, open)
        };
        let open = saved.open.into_iter().map(parse_round).collect();
        let SavedState { next_id, finished, mark, lost, latest, offsets, .. } = saved;
        Ok(Self { next_id, finished, mark, lost, latest, offsets, open })
    }

    /// The file's bytes, if there is a file.
    fn read_file(folder: &Folder) -> Result<Option<Vec<u8>>, Error> {
        let path = folder.state_path();
        let failed = Error::reading(&path);
        let Some(file) = files::open_if_exists(&path).map_err(&failed)? else {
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

    /// Updates the state with the rounds that the history has after the mark. There are some if a
    /// save was interrupted, or if `state.json` was deleted or restored from a backup. It reads no
    /// more than `max_lines`.
    pub(super) fn catch_up(&mut self, history: &History, max_lines: u64) -> Result<CatchUp, Error> {
        // While rounds are lost, look for them in the whole history.
        let stops_at_mark = self.lost.is_empty();
        let new = self.read_new_rounds(history, max_lines, stops_at_mark)?;
        if !new.found_mark {
            self.forget_history();
        }
        self.finished = if new.found_mark && stops_at_mark {
            self.finished.map(|known| known.saturating_add(new.count))
        } else {
            // The whole history was counted. A larger known count means that rounds are missing.
            match self.finished {
                Some(known) => Some(known.max(new.count)),
                None => self.lost.is_empty().then_some(new.count),
            }
        };
        self.mark = new.newest.or(self.mark);
        for (game, (id, offset)) in new.latest {
            self.set_latest(&game, id, offset);
        }
        self.renumber(new.taken_ids);
        Ok(CatchUp { has_new_rounds: new.newest.is_some(), found_mark: new.found_mark })
    }

    /// Reads the history from its end.
    fn read_new_rounds(
        &mut self,
        history: &History,
        mut lines_left: u64,
        stops_at_mark: bool,
    ) -> Result<NewRounds, Error> {
        let mut new = NewRounds::default();
        history.for_each_saved_line_backwards(|line| {
            if lines_left == 0 {
                return Ok(ControlFlow::Break(()));
            }
            lines_left -= 1;
            let round: Envelope = match history.parse(line) {
                Ok(round) => round,
                Err(flaw @ (Flaw::NewerFormat(_) | Flaw::TooLong)) => return Err(flaw),
                // Skip a damaged line, so that play goes on. `records` and `doctor` report it.
                Err(_) => return Ok(ControlFlow::Continue(())),
            };
            self.next_id = self.next_id.max(round.id + 1);
            self.lost.retain(|mark| !mark.is_restored_by(&round));
            new.found_mark |= self.mark.is_some_and(|mark| mark.names(&round));
            if new.found_mark && stops_at_mark {
                return Ok(ControlFlow::Break(()));
            }
            self.add_new_round(&round, line.offset, &mut new);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(new)
    }

    /// Counts a round that the state did not know. The rounds come newest first.
    fn add_new_round(&mut self, round: &Envelope, offset: u64, new: &mut NewRounds) {
        new.count += 1;
        new.newest.get_or_insert(Mark::Key(round.key()));
        if !round.imported && !new.latest.contains_key(&*round.game) {
            new.latest.insert(round.game.to_string(), (round.id, offset));
        }
        // An open round with the same key is this round, so it has finished.
        self.open.retain(|_, open| open.meta().is_none_or(|meta| meta.key() != round.key()));
        if self.open.values().filter_map(OpenRound::meta).any(|meta| meta.id == round.id) {
            new.taken_ids.insert(round.id);
        }
    }

    /// Forgets what the history held. The mark counts as lost until a catch-up finds it.
    pub(super) fn forget_history(&mut self) {
        self.lost.extend(self.mark.take());
        self.latest.clear();
        self.offsets.clear();
    }

    pub(super) fn set_latest(&mut self, game: &str, id: u64, offset: u64) {
        self.latest.insert(game.into(), id);
        self.offsets.insert(game.into(), offset);
    }

    /// Gives a new id to each open round whose id is in `taken`.
    fn renumber(&mut self, mut taken: BTreeSet<u64>) {
        let past_open = self.open.values().filter_map(OpenRound::meta).map(|meta| meta.id + 1);
        self.next_id = past_open.fold(self.next_id, u64::max);
        for open in self.open.values_mut() {
            if let OpenRound::Raw { meta, .. } = open
                && !taken.insert(meta.id)
            {
                meta.id = self.next_id;
                self.next_id += 1;
            }
        }
    }

    /// Puts each open round on a line of its own, so that an error can name the line.
    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (next_id, finished) = (self.next_id, json!(self.finished));
        let (mark, lost) = (json!(self.mark), json!(self.lost));
        let (latest, offsets) = (json!(self.latest), json!(self.offsets));
        write!(out, r#"{{"format":{FORMAT},"next_id":{next_id},"finished":{finished},"#)?;
        write!(
            out,
            r#""mark":{mark},"lost":{lost},"latest":{latest},"offsets":{offsets},"open":{{"#
        )?;
        for (index, (game, open)) in self.open.iter().enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            to_writer(&mut *out, game)?;
            out.write_all(b":")?;
            open.write(game, out)?;
        }
        out.write_all(b"\n}}\n")
    }
}
