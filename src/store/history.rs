//! `history.jsonl`: the finished rounds, one a line, read as a stream.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::rc::Rc;

use serde::de::IgnoredAny;

use super::envelope::{Envelope, Kept, Kind, MAX_BYTES};
use super::error::{Error, Flaw};
use super::files;
use super::folder::Folder;
use super::form::Stored;
use super::ids::Ids;
use super::lines::{Line, Lines, LinesBack};

/// The file as it stood when it was opened, and the rounds finished since.
pub(crate) struct History {
    pub(super) path: PathBuf,
    games: Rc<[Kind]>,
    file: Option<File>,
    /// Where its last whole line ends. Whatever comes later is not read.
    end: u64,
    lacks_newline: bool,
    /// Lines not yet in the file.
    pending: Vec<u8>,
}

impl History {
    pub(super) fn empty(folder: &Folder) -> Self {
        let (path, games) = (folder.history(), folder.games.clone());
        Self { path, games, file: None, end: 0, lacks_newline: false, pending: Vec::new() }
    }

    pub(super) fn open(folder: &Folder) -> Result<Self, Error> {
        let (path, mut history) = (folder.history(), Self::empty(folder));
        history.file = files::open_if_there(&path).map_err(Error::reading(&path))?;
        if let Some(file) = &history.file {
            (history.end, history.lacks_newline) = whole(file).map_err(Error::reading(&path))?;
        }
        Ok(history)
    }

    /// Visits every round, oldest first, and stops at the first flaw.
    pub(crate) fn each(
        &self,
        mut visit: impl FnMut(&Envelope) -> Result<(), Flaw>,
    ) -> Result<(), Error> {
        let mut ids = Ids::default();
        self.each_line(|number, line| {
            let visited =
                self.parse(line).and_then(|round| ids.add(round.id).and_then(|()| visit(&round)));
            visited.map_err(|flaw| flaw.at(&self.path, number))
        })
    }

    /// Like [`each`](Self::each), for the rounds of one game, replayed.
    pub(crate) fn each_of<G: Stored>(&self, mut visit: impl FnMut(&Kept<G>)) -> Result<(), Error> {
        let mut ids = Ids::default();
        let mut take = |line: &Line| {
            if let Some(kept) = line.text.and_then(Kept::finished_on) {
                return ids.add(kept.tag.id).map(|()| visit(&kept));
            }
            let round = self.parse(line)?;
            ids.add(round.id)?;
            if round.game == G::NAME {
                visit(&round.decode()?);
            }
            Ok(())
        };
        self.each_line(|number, line| take(line).map_err(|flaw| flaw.at(&self.path, number)))
    }

    /// Visits every line that is not blank, oldest first, with its number.
    pub(super) fn each_line(
        &self,
        mut visit: impl FnMut(u64, &Line) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let failed = Error::reading(&self.path);
        let mut lines = self.lines().map_err(&failed)?;
        let mut number = 0;
        while let Some(line) = lines.next().map_err(&failed)? {
            number += 1;
            if line.text != Some(b"") {
                visit(number, &line)?;
            }
        }
        Ok(())
    }

    /// Visits the rounds, newest first, until `visit` breaks or returns a flaw.
    pub(crate) fn each_back<T>(
        &self,
        mut visit: impl FnMut(Result<Envelope, Flaw>) -> Result<ControlFlow<T>, Flaw>,
    ) -> Result<Option<T>, Error> {
        for text in self.pending.rsplit(|&byte| byte == b'\n').skip(1) {
            let visited = visit(Envelope::parse(text, &self.games));
            if let ControlFlow::Break(found) = visited.map_err(|flaw| flaw.at(&self.path, None))? {
                return Ok(Some(found));
            }
        }
        let Some(file) = &self.file else { return Ok(None) };
        let mut lines = LinesBack::new(file, self.end, MAX_BYTES);
        while let Some(line) = lines.next().map_err(Error::reading(&self.path))? {
            if line.text == Some(b"") {
                continue;
            }
            let visited = visit(self.parse(&line));
            let located = |flaw: Flaw| flaw.at(&self.path, self.number_at(line.offset));
            if let ControlFlow::Break(found) = visited.map_err(located)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    pub(super) fn parse<'a>(&self, line: &Line<'a>) -> Result<Envelope<'a>, Flaw> {
        let envelope = Envelope::parse(line.text.ok_or(Flaw::TooLong)?, &self.games)?;
        envelope.ended.is_some().then_some(envelope).ok_or(Flaw::WrongShape)
    }

    fn lines(&self) -> io::Result<Lines<impl Read>> {
        let mut stored: Box<dyn Read> = Box::new(io::empty());
        if let Some(mut file) = self.file.as_ref() {
            file.rewind()?;
            stored = Box::new(file.take(self.end));
        }
        Ok(Lines::new(stored.chain(self.joint()).chain(&self.pending[..]), MAX_BYTES))
    }

    /// What goes between the file and the pending lines.
    fn joint(&self) -> &'static [u8] {
        if self.lacks_newline { b"\n" } else { b"" }
    }

    /// The number of the line at `offset`, or of one before it that is too long to pass.
    fn number_at(&self, offset: u64) -> Option<u64> {
        let mut lines = self.lines().ok()?;
        let mut number = 1;
        while lines.next().ok()?.is_some_and(|line| line.offset < offset && line.text.is_some()) {
            number += 1;
        }
        Some(number)
    }

    pub(super) fn push<G: Stored>(&mut self, kept: &Kept<G>) -> Result<(), Error> {
        kept.write(&mut self.pending).map_err(Error::writing(&self.path))?;
        self.pending.push(b'\n');
        Ok(())
    }

    pub(super) fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub(super) fn open_to_append(&self) -> io::Result<File> {
        files::open(&self.path, File::options().write(true).create(true))
    }

    /// Writes the pending lines over a torn last line, if any, and syncs the file.
    pub(super) fn append(&self, mut file: &File) -> io::Result<()> {
        if self.has_pending() {
            if file.metadata()?.len() > self.end {
                file.set_len(self.end)?;
            }
            file.seek(SeekFrom::Start(self.end))?;
            file.write_all(self.joint())?;
            file.write_all(&self.pending)?;
        }
        file.sync_all()
    }

    /// Takes back what `append` wrote.
    pub(super) fn cut_back(&self, file: &File) -> io::Result<()> {
        if self.has_pending() {
            file.set_len(self.end).and_then(|()| file.sync_all())
        } else {
            Ok(())
        }
    }
}

/// Where the last whole line ends, and whether it lacks its newline.
fn whole(mut file: &File) -> io::Result<(u64, bool)> {
    let size = file.metadata()?.len();
    let mut last = [b'\n'];
    if size > 0 {
        file.seek(SeekFrom::Start(size - 1))?;
        file.read_exact(&mut last)?;
    }
    if last == [b'\n'] {
        return Ok((size, false));
    }
    Ok(match LinesBack::new(file, size, MAX_BYTES).next()? {
        Some(Line { offset, text: Some(text) }) if is_torn(text) => (offset, false),
        _ => (size, true),
    })
}

/// Whether a last line is what a write leaves when it is cut short: the start
/// of a round, perhaps with the zeros that a power cut puts in place of the rest.
fn is_torn(text: &[u8]) -> bool {
    let written = text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    // A minus sign with no digit after it is an error to the parser, not an early end.
    let start = text[..written].strip_suffix(b"-").unwrap_or(&text[..written]);
    match serde_json::from_slice::<IgnoredAny>(start) {
        Ok(_) => false,
        Err(error) => error.is_eof() && start.first().is_none_or(|&byte| byte == b'{'),
    }
}
