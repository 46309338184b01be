//! `state.json`: the open rounds, and a mark of how far the history had got when it was saved.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{json, to_writer};

use super::envelope::{self, FORMAT, MAX_BYTES, MAX_ID};
use super::error::{Error, Flaw};
use super::files;
use super::folder::Folder;
use super::history::History;
use super::lines::strip_bom;
use super::open_round::OpenRound;

pub(super) struct State {
    pub(super) next_id: u64,
    /// The `ended` time of the last round in the history that this state knows about.
    pub(super) mark: Option<Timestamp>,
    /// The id of each game's latest finished round.
    pub(super) latest: BTreeMap<String, u64>,
    pub(super) open: BTreeMap<String, OpenRound>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedState<'a> {
    format: u64,
    next_id: u64,
    mark: Option<Timestamp>,
    latest: BTreeMap<String, u64>,
    #[serde(borrow)]
    open: BTreeMap<String, &'a RawValue>,
}

/// What [`State::catch_up`] found.
#[derive(Clone, Copy, Default)]
pub(super) struct CatchUp {
    /// The history has rounds that the saved state does not know about.
    pub(super) has_new_rounds: bool,
    /// The round that `mark` names is in the history.
    pub(super) found_mark: bool,
    /// The state has a `mark`, but that round is not in the history.
    pub(super) lost_end: bool,
}

impl Default for State {
    fn default() -> Self {
        Self { next_id: 1, mark: None, latest: BTreeMap::new(), open: BTreeMap::new() }
    }
}

impl State {
    pub(super) fn load(folder: &Folder) -> Result<Self, Error> {
        let Some(text) = Self::read_file(folder)? else { return Ok(Self::default()) };
        let (path, text) = (folder.state_path(), strip_bom(&text));
        let saved = envelope::parse_versioned(text, |saved: &SavedState| saved.format)
            .map_err(|(flaw, line)| flaw.at(&path, Some(line)))?;
        if !(1..=MAX_ID + 1).contains(&saved.next_id) {
            return Err(Flaw::BadId.at(&path, None));
        }
        let parse_round = |(game, round): (String, &RawValue)| {
            let before = &text[..round.get().as_ptr().addr() - text.as_ptr().addr()];
            let line = memchr::memchr_iter(b'\n', before).count() as u64 + 1;
            let open = OpenRound::parse(&game, round, line, folder.games);
            (game, open)
        };
        let open = saved.open.into_iter().map(parse_round).collect();
        Ok(Self { next_id: saved.next_id, mark: saved.mark, latest: saved.latest, open })
    }

    /// The file's bytes, if there is a file.
    pub(super) fn read_file(folder: &Folder) -> Result<Option<Vec<u8>>, Error> {
        let path = folder.state_path();
        let failed = Error::reading(&path);
        let Some(file) = files::open_if_exists(&path).map_err(&failed)? else { return Ok(None) };
        let size = file.metadata().map_err(&failed)?.len();
        if size > MAX_BYTES as u64 {
            return Err(Flaw::TooLong.at(&path, None));
        }
        let mut text = Vec::with_capacity(size as usize);
        file.take(MAX_BYTES as u64).read_to_end(&mut text).map_err(&failed)?;
        Ok(Some(text))
    }

    /// Updates the state with the rounds that the history has after the mark. There are some if a
    /// save was interrupted, or if `state.json` was deleted or restored from a backup.
    pub(super) fn catch_up(&mut self, history: &History) -> Result<CatchUp, Error> {
        let (mut newest, mut latest, mut taken) = (None, BTreeMap::new(), BTreeSet::new());
        let found_mark = history.for_each_newest_first(|line| {
            let line = match line {
                Ok(line) => line,
                Err(flaw @ (Flaw::NewerFormat(_) | Flaw::TooLong)) => return Err(flaw),
                // Skip a damaged line, so that play goes on. `records` and `doctor` report it.
                Err(_) => return Ok(ControlFlow::Continue(())),
            };
            self.next_id = self.next_id.max(line.id + 1);
            if line.ended == self.mark {
                return Ok(ControlFlow::Break(()));
            }
            newest = newest.or(line.ended);
            if !latest.contains_key(&*line.game) {
                latest.insert(line.game.to_string(), line.id);
            }
            // An open round with the same start time is this round, so it has finished.
            self.open.retain(|_, open| open.meta().is_none_or(|meta| meta.started != line.started));
            if self.open.values().filter_map(OpenRound::meta).any(|meta| meta.id == line.id) {
                taken.insert(line.id);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        let (has_new_rounds, found_mark) = (newest.is_some(), found_mark.is_some());
        let lost_end = self.mark.is_some() && !found_mark;
        if !found_mark {
            self.mark = None;
            self.latest.clear();
        }
        self.mark = newest.or(self.mark);
        self.latest.extend(latest);
        self.renumber(taken);
        Ok(CatchUp { has_new_rounds, found_mark, lost_end })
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
        let (next_id, mark, latest) = (self.next_id, json!(self.mark), json!(self.latest));
        write!(out, r#"{{"format":{FORMAT},"next_id":{next_id},"mark":{mark},"#)?;
        write!(out, r#""latest":{latest},"open":{{"#)?;
        for (index, (game, open)) in self.open.iter().enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            to_writer(&mut *out, game)?;
            out.write_all(b":")?;
            open.write(game, out)?;
        }
        out.write_all(b"\n}}\n")
    }
}
