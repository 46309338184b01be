//! `history.jsonl`: the finished rounds, one on each line.
//!
//! The file can be very long, so it is never loaded whole. A cursor reads one round at a time.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

use super::error::{Error, Flaw};
use super::files::{self, Folder};
use super::formats::Stored;
use super::formats::envelope::{Envelope, FindCheck, MAX_BYTES, StoredRound};
use super::lines::{self, Lines, RawLine, ReverseLines};
use super::platform;
use super::read_progress::{Pass, Progress};

/// The file as it was when it was opened, and the rounds that have finished since.
pub(crate) struct History {
    pub(super) path: PathBuf,
    pub(super) find_check: FindCheck,
    /// `None` if the file does not exist.
    file: Option<File>,
    tail: Tail,
    /// The lines that the next save will append.
    pending: Vec<u8>,
    /// How many lines are not blank, once a cursor has read them all.
    pub(super) line_count: Cell<Option<u64>>,
    progress: Progress,
}

// Reading.
impl History {
    pub(super) fn empty(folder: &Folder) -> Self {
        let (path, find_check) = (folder.history_path(), folder.find_check);
        Self {
            path,
            find_check,
            file: None,
            tail: Tail::default(),
            pending: Vec::new(),
            line_count: Cell::new(None),
            progress: folder.progress.clone(),
        }
    }

    pub(super) fn open(folder: &Folder) -> Result<Self, Error> {
        Self::open_at(&folder.history_path(), folder)
    }

    /// Opens another file as if it were the folder's history.
    pub(super) fn open_at(path: &Path, folder: &Folder) -> Result<Self, Error> {
        let mut history = Self::empty(folder);
        history.file = files::open_if_exists(path).map_err(Error::reading(path))?;
        if let Some(file) = &history.file {
            history.tail = Tail::of(file).map_err(Error::reading(path))?;
        }
        Ok(history)
    }

    /// The round whose line starts at `offset`, or `None` if no round can be read there.
    pub(super) fn round_at(&self, offset: u64) -> Option<Envelope> {
        let mut text = Vec::new();
        let source = self.bytes_from(offset).take(MAX_BYTES as u64);
        BufReader::new(source).read_until(b'\n', &mut text).ok()?;
        let line = RawLine { offset, text: Some(lines::trim(&text)) };
        Envelope::parse_finished(&line, self.find_check).ok()
    }

    /// Checks one of its rounds by replaying it. See [`Envelope::check`].
    pub(crate) fn check(&self, round: &Envelope) -> Result<Envelope, Error> {
        round.check(self.find_check).map_err(|flaw| self.error_in(round, flaw))
    }

    /// The error for a flaw that was found inside one of its rounds. It names the round's line.
    pub(crate) fn error_in(&self, round: &Envelope, flaw: Flaw) -> Error {
        self.error_at(round.offset, flaw)
    }

    pub(super) fn error_at(&self, offset: u64, flaw: Flaw) -> Error {
        flaw.at(&self.path, self.line_number_at(offset))
    }

    /// The number of the line at `offset`. It stops early at a line that is past the size limit.
    fn line_number_at(&self, offset: u64) -> Option<u64> {
        let mut lines = self.lines();
        let mut number = 1;
        while lines.next().ok()?.is_some_and(|line| line.offset < offset && line.text.is_some()) {
            number += 1;
        }
        Some(number)
    }

    /// Starts to report on one pass through the file.
    pub(super) fn pass(&self) -> Pass {
        self.progress.pass(self.len())
    }

    pub(super) fn lines(&self) -> Lines<HistoryBytes<'_>> {
        Lines::new(self.bytes_from(0), MAX_BYTES)
    }

    pub(super) fn bytes_from(&self, offset: u64) -> HistoryBytes<'_> {
        HistoryBytes { history: self, position: offset }
    }

    /// The size that the file will have after the next save.
    pub(super) fn len(&self) -> u64 {
        self.tail.end + (self.tail.missing_newline().len() + self.pending.len()) as u64
    }
}

// Writing.
impl History {
    /// Adds a round for the next save to append. Returns the offset that it will have.
    pub(super) fn push<G: Stored>(&mut self, stored: &StoredRound<G>) -> Result<u64, Error> {
        let offset = self.len();
        stored.to_envelope().write_line(&mut self.pending).map_err(Error::writing(&self.path))?;
        self.line_count.set(self.line_count.get().map(|count| count + 1));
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

    /// Makes room for the pending lines: moves a partial last line to a file of its own, and returns
    /// that file's path. The line is kept because it may be all that is left of a round.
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
        platform::sync(file)
    }

    /// Removes what `append` wrote.
    pub(super) fn undo_append(&self) -> io::Result<()> {
        if self.has_pending() { self.truncate() } else { Ok(()) }
    }

    fn truncate(&self) -> io::Result<()> {
        // Windows cannot shorten a file that was opened to append.
        let file = files::open(&self.path, File::options().write(true))?;
        file.set_len(self.tail.end).and_then(|()| platform::sync(&file))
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
                let bytes_left = tail.end - self.position;
                file.seek(SeekFrom::Start(self.position))?;
                match file.take(bytes_left).read(buffer)? {
                    // The file has become shorter: another process failed to save, and removed
                    // the lines that it had appended. Read blank lines in their place.
                    0 => io::repeat(b'\n').take(bytes_left).read(buffer)?,
                    count => count,
                }
            }
            _ => {
                let (mut newline, past_end) = (tail.missing_newline(), self.position - tail.end);
                match (past_end as usize).checked_sub(newline.len()) {
                    None => newline.read(buffer)?,
                    Some(start) => pending.get(start..).unwrap_or_default().read(buffer)?,
                }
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

/// How the file ends. An interrupted save can leave a partial line there, which is never read.
#[derive(Clone, Copy, Default)]
struct Tail {
    /// The size of the file.
    size: u64,
    /// The offset at which its last complete line ends. Anything after it is a part of a line.
    end: u64,
    /// True if the last line is complete, but no newline follows it.
    lacks_newline: bool,
}

impl Tail {
    fn of(mut file: &File) -> io::Result<Self> {
        let size = file.metadata()?.len();
        let mut last = [b'\n'];
        if size > 0 {
            file.seek(SeekFrom::Start(size - 1))?;
            file.read_exact(&mut last)?;
        }
        let whole = Self { size, end: size, lacks_newline: false };
        if last == [b'\n'] {
            return Ok(whole);
        }
        Ok(match ReverseLines::new(file, size, MAX_BYTES).next()? {
            Some(RawLine { offset, text: Some(text) }) if is_partial_write(text) => {
                Self { end: offset, ..whole }
            }
            _ => Self { lacks_newline: true, ..whole },
        })
    }

    /// The newline to put before more lines, if the last complete line has none.
    fn missing_newline(self) -> &'static [u8] {
        if self.lacks_newline { b"\n" } else { b"" }
    }
}

/// Whether a last line looks like an interrupted write: the start of a JSON object, perhaps
/// followed by the zero bytes that a power cut can leave.
fn is_partial_write(text: &[u8]) -> bool {
    // In a file that was saved as UTF-16, this is the second half of the last newline.
    if text == b"\0" {
        return false;
    }
    let written = text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    // The parser reports a final minus sign as bad syntax, and not as an early end.
    let start = text[..written].strip_suffix(b"-").unwrap_or(&text[..written]);
    match serde_json::from_slice::<IgnoredAny>(start) {
        Ok(_) => false,
        Err(error) => error.is_eof() && start.first().is_none_or(|&byte| byte == b'{'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_proper_start_of_a_line_is_a_partial_write() {
        let line = r#"{"id":-12,"player":"Zé\n","moves":[1,null,true]}"#.as_bytes();
        for length in 0..line.len() {
            assert!(is_partial_write(&line[..length]), "{length}");
            assert!(is_partial_write(&[&line[..length], b"\0\0"].concat()), "{length}");
        }
        for other in [line, b"[1,", b"noise", b"{noise", b"\0"] {
            assert!(!is_partial_write(other));
        }
    }
}
