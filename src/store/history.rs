//! `history.jsonl`: the finished rounds, one on each line. It is read as a stream.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{CheckedRound, Envelope, GameKind, MAX_BYTES};
use super::error::{Error, Flaw};
use super::files;
use super::folder::Folder;
use super::format::Stored;
use super::lines::{Lines, RawLine, ReverseLines};
use super::stored_round::StoredRound;
use super::tail::Tail;

/// The file as it was when it was opened, and the rounds that have finished since.
pub(crate) struct History {
    pub(super) path: PathBuf,
    games: &'static [GameKind],
    file: Option<File>,
    /// Nothing after its last complete line is read.
    pub(super) tail: Tail,
    /// The lines that the next save will append.
    pending: Vec<u8>,
}

impl History {
    pub(super) fn empty(folder: &Folder) -> Self {
        let (path, games) = (folder.history_path(), folder.games);
        Self { path, games, file: None, tail: Tail::default(), pending: Vec::new() }
    }

    pub(super) fn open(folder: &Folder) -> Result<Self, Error> {
        let (path, mut history) = (folder.history_path(), Self::empty(folder));
        history.file = files::open_if_exists(&path).map_err(Error::reading(&path))?;
        if let Some(file) = &history.file {
            history.tail = Tail::of(file).map_err(Error::reading(&path))?;
        }
        Ok(history)
    }

    /// The error for a flaw that was found inside one of its rounds. It names the round's line.
    pub(crate) fn error_in(&self, round: &Envelope, flaw: Flaw) -> Error {
        self.error_at(round.offset, flaw)
    }

    pub(super) fn error_at(&self, offset: u64, flaw: Flaw) -> Error {
        flaw.at(&self.path, self.line_number_at(offset))
    }

    /// Checks one of its rounds by replaying it, whichever game it belongs to.
    pub(crate) fn check(&self, round: &Envelope) -> Result<CheckedRound, Error> {
        round.check(self.games).map_err(|flaw| self.error_in(round, flaw))
    }

    pub(super) fn len(&self) -> u64 {
        self.tail.end + (self.tail.missing_newline().len() + self.pending.len()) as u64
    }

    pub(super) fn bytes(&self, position: u64) -> HistoryBytes<'_> {
        HistoryBytes { history: self, position }
    }

    /// Visits every line that is not blank, oldest first, with its number.
    pub(super) fn for_each_line(
        &self,
        mut visit: impl FnMut(u64, &RawLine) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let failed = Error::reading(&self.path);
        let mut lines = self.lines_from(0).map_err(&failed)?;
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
    pub(super) fn for_each_newest_first<T>(
        &self,
        mut visit: impl FnMut(Result<Envelope, Flaw>) -> Result<ControlFlow<T>, Flaw>,
    ) -> Result<Option<T>, Error> {
        for text in self.pending.rsplit(|&byte| byte == b'\n').skip(1) {
            let visited = visit(Envelope::parse(text, self.games));
            if let ControlFlow::Break(found) = visited.map_err(|flaw| flaw.at(&self.path, None))? {
                return Ok(Some(found));
            }
        }
        self.for_each_saved_line_backwards(|line| visit(self.parse(line)))
    }

    /// Visits the lines of the file that are not blank, last first.
    pub(super) fn for_each_saved_line_backwards<T>(
        &self,
        mut visit: impl FnMut(&RawLine) -> Result<ControlFlow<T>, Flaw>,
    ) -> Result<Option<T>, Error> {
        let Some(file) = &self.file else { return Ok(None) };
        let mut lines = ReverseLines::new(file, self.tail.end, MAX_BYTES);
        while let Some(line) = lines.next().map_err(Error::reading(&self.path))? {
            if line.text == Some(b"") {
                continue;
            }
            let located = |flaw: Flaw| flaw.at(&self.path, self.line_number_at(line.offset));
            if let ControlFlow::Break(found) = visit(&line).map_err(located)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Parses a line, which must hold a finished round.
    pub(super) fn parse<R: Serialize + DeserializeOwned>(
        &self,
        line: &RawLine,
    ) -> Result<Envelope<R>, Flaw> {
        Envelope::parse_finished(line, self.games)
    }

    /// The lines from an offset in the file on, and then the pending ones.
    pub(super) fn lines_from(&self, offset: u64) -> io::Result<Lines<impl Read>> {
        Ok(Lines::new(self.bytes(offset), MAX_BYTES))
    }

    /// The same, as bytes.
    pub(super) fn bytes_from(&self, offset: u64) -> io::Result<impl Read> {
        let mut saved: Box<dyn Read> = Box::new(io::empty());
        if let Some(mut file) = self.file.as_ref() {
            file.seek(SeekFrom::Start(offset))?;
            saved = Box::new(file.take(self.tail.end.saturating_sub(offset)));
        }
        Ok(saved.chain(self.tail.missing_newline()).chain(&self.pending[..]))
    }

    /// The number of the line at `offset`. It stops early at a line that is past the size limit.
    fn line_number_at(&self, offset: u64) -> Option<u64> {
        let mut lines = self.lines_from(0).ok()?;
        let mut number = 1;
        while lines.next().ok()?.is_some_and(|line| line.offset < offset && line.text.is_some()) {
            number += 1;
        }
        Some(number)
    }

    /// Adds a round for the next save to append. Returns the offset that it will have.
    pub(super) fn push<G: Stored>(&mut self, stored: &StoredRound<G>) -> Result<u64, Error> {
        let offset =
            self.tail.end + (self.tail.missing_newline().len() + self.pending.len()) as u64;
        stored.to_envelope().write_line(&mut self.pending).map_err(Error::writing(&self.path))?;
        Ok(offset)
    }

    pub(super) fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Opens the file to append to it, and refuses if it has changed since it was read.
    pub(super) fn open_to_append(&self, may_create: bool) -> Result<File, Error> {
        let failed = Error::writing(&self.path);
        let file = files::open(&self.path, File::options().append(true).create(may_create));
        let file = file.map_err(&failed)?;
        let is_unchanged = file.metadata().map_err(&failed)?.len() == self.tail.size;
        if is_unchanged { Ok(file) } else { Err(Error::Changed(self.path.clone())) }
    }

    /// Moves a partial last line to a file of its own, if the pending lines need its place, and
    /// returns that file's path. It may be all that is left of a round that was once whole.
    pub(super) fn set_tail_aside(&self) -> io::Result<Option<PathBuf>> {
        let copy = if self.has_pending() { self.copy_tail_aside()? } else { None };
        if copy.is_some() {
            self.truncate()?;
        }
        Ok(copy)
    }

    /// Copies a partial last line, if there is one, to a new file, and returns its path.
    pub(super) fn copy_tail_aside(&self) -> io::Result<Option<PathBuf>> {
        let is_partial = self.tail.size > self.tail.end;
        let Some(mut file) = self.file.as_ref().filter(|_| is_partial) else { return Ok(None) };
        file.seek(SeekFrom::Start(self.tail.end))?;
        files::copy_aside(file, &self.path, "cut").map(Some)
    }

    /// Writes the pending lines, and syncs the file.
    pub(super) fn append(&self, mut file: &File) -> io::Result<()> {
        if self.has_pending() {
            file.write_all(self.tail.missing_newline())?;
            file.write_all(&self.pending)?;
        }
        file.sync_all()
    }

    /// Removes what `append` wrote.
    pub(super) fn undo_append(&self) -> io::Result<()> {
        if self.has_pending() { self.truncate() } else { Ok(()) }
    }

    fn truncate(&self) -> io::Result<()> {
        // Windows cannot shorten a file that was opened to append.
        let file = files::open(&self.path, File::options().write(true))?;
        file.set_len(self.tail.end).and_then(|()| file.sync_all())
    }
}

/// Reads the complete lines of the file, and then the pending ones, as if they were one file.
pub(super) struct HistoryBytes<'a> {
    history: &'a History,
    position: u64,
}

impl Read for HistoryBytes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let History { file, tail, pending, .. } = self.history;
        let count = match file.as_ref() {
            Some(mut file) if self.position < tail.end => {
                file.seek(SeekFrom::Start(self.position))?;
                file.take(tail.end - self.position).read(buffer)?
            }
            _ => {
                let memory = [tail.missing_newline(), pending].concat();
                let start = (self.position - tail.end) as usize;
                memory.get(start..).unwrap_or_default().read(buffer)?
            }
        };
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for HistoryBytes<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(offset) => offset,
            SeekFrom::Current(step) => self.position.saturating_add_signed(step),
            SeekFrom::End(step) => self.history.len().saturating_add_signed(step),
        };
        Ok(self.position)
    }
}
