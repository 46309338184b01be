//! `state.json`: the open rounds, and how much of the history they account for.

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
use super::lines::without_mark;
use super::slot::Slot;

pub(super) struct State {
    pub(super) next_id: u64,
    /// The end stamp of the last line of history that the rest accounts for.
    pub(super) mark: Option<Timestamp>,
    /// The id of each game's latest finished round.
    pub(super) latest: BTreeMap<String, u64>,
    pub(super) open: BTreeMap<String, Slot>,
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
pub(super) struct CaughtUp {
    /// The history has rounds that the saved state does not know of.
    pub(super) news: bool,
    /// The history has the line that the state marks.
    pub(super) marked: bool,
    /// The state marks a line, and the history lacks it.
    pub(super) lost_end: bool,
}

impl Default for State {
    fn default() -> Self {
        Self { next_id: 1, mark: None, latest: BTreeMap::new(), open: BTreeMap::new() }
    }
}

impl State {
    pub(super) fn load(folder: &Folder) -> Result<Self, Error> {
        let Some(text) = Self::text(folder)? else { return Ok(Self::default()) };
        let (path, text) = (folder.state(), without_mark(&text));
        let saved = envelope::parse(text, |saved: &SavedState| saved.format)
            .map_err(|(flaw, line)| flaw.at(&path, line))?;
        if !(1..=MAX_ID + 1).contains(&saved.next_id) {
            return Err(Flaw::BadId.at(&path, None));
        }
        let slot = |(game, round): (String, &RawValue)| {
            let before = &text[..round.get().as_ptr().addr() - text.as_ptr().addr()];
            let line = memchr::memchr_iter(b'\n', before).count() as u64 + 1;
            let slot = Slot::parse(&game, round, line, &folder.games);
            (game, slot)
        };
        let open = saved.open.into_iter().map(slot).collect();
        Ok(Self { next_id: saved.next_id, mark: saved.mark, latest: saved.latest, open })
    }

    /// The file's bytes, if there is a file.
    pub(super) fn text(folder: &Folder) -> Result<Option<Vec<u8>>, Error> {
        let path = folder.state();
        let failed = Error::reading(&path);
        let Some(file) = files::open_if_there(&path).map_err(&failed)? else { return Ok(None) };
        let size = file.metadata().map_err(&failed)?.len();
        if size > MAX_BYTES as u64 {
            return Err(Flaw::TooLong.at(&path, None));
        }
        let mut text = Vec::with_capacity(size as usize);
        file.take(MAX_BYTES as u64).read_to_end(&mut text).map_err(&failed)?;
        Ok(Some(text))
    }

    /// Takes in the rounds that the history has past the mark. They are there
    /// after a save that was cut short, or if this file was deleted or restored.
    pub(super) fn catch_up(&mut self, history: &History) -> Result<CaughtUp, Error> {
        let (mut newest, mut latest, mut taken) = (None, BTreeMap::new(), BTreeSet::new());
        let marked = history.each_back(|line| {
            let line = match line {
                Ok(line) => line,
                Err(flaw @ (Flaw::Newer(_) | Flaw::TooLong)) => return Err(flaw),
                // Play goes on. The commands that count rounds will report it.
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
            self.open.retain(|_, slot| slot.tag().is_none_or(|tag| tag.started != line.started));
            if self.open.values().filter_map(Slot::tag).any(|tag| tag.id == line.id) {
                taken.insert(line.id);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        let (news, marked) = (newest.is_some(), marked.is_some());
        let lost_end = self.mark.is_some() && !marked;
        if !marked {
            self.mark = None;
            self.latest.clear();
        }
        self.mark = newest.or(self.mark);
        self.latest.extend(latest);
        self.renumber(taken);
        Ok(CaughtUp { news, marked, lost_end })
    }

    /// Gives a new id to each open round whose own is `taken`.
    fn renumber(&mut self, mut taken: BTreeSet<u64>) {
        let past_open = self.open.values().filter_map(Slot::tag).map(|tag| tag.id + 1);
        self.next_id = past_open.fold(self.next_id, u64::max);
        for slot in self.open.values_mut() {
            if let Slot::Sealed { tag, .. } = slot
                && !taken.insert(tag.id)
            {
                tag.id = self.next_id;
                self.next_id += 1;
            }
        }
    }

    /// Puts each open round on a line of its own, so that damage can be named by line.
    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (next_id, mark, latest) = (self.next_id, json!(self.mark), json!(self.latest));
        write!(out, r#"{{"format":{FORMAT},"next_id":{next_id},"mark":{mark},"#)?;
        write!(out, r#""latest":{latest},"open":{{"#)?;
        for (index, (game, slot)) in self.open.iter().enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            to_writer(&mut *out, game)?;
            out.write_all(b":")?;
            slot.write(game, out)?;
        }
        out.write_all(b"\n}}\n")
    }
}
