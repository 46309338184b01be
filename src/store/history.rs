//! `history.jsonl`: the finished rounds, one on each line.
//!
//! The file can be very long, so it is never loaded whole. A [`Cursor`] reads one round at a time.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::iter;
use std::path::PathBuf;

use memchr::memmem::Finder;
use serde::de::IgnoredAny;

use super::envelope::{Envelope, GameKind, MAX_BYTES, StoredRound};
use super::error::{Error, Flaw};
use super::files::{self, Folder};
use super::format::{SavedRound, Stored};
use super::lines::{self, Lines, RawLine, ReverseLines};
use super::system;

/// The file as it was when it was opened, and the rounds that have finished since.
pub(crate) struct History {
    pub(super) path: PathBuf,
    games: &'static [GameKind],
    /// `None` if the file does not exist.
    file: Option<File>,
    tail: Tail,
    /// The lines that the next save will append.
    pending: Vec<u8>,
}

// Reading.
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

    /// The rounds in the order in which they ended. An id that appears twice is an error, so that a
    /// report never counts a round twice.
    pub(crate) fn oldest_first(&self) -> Cursor<'_> {
        Cursor::new(self, Direction::Forwards(self.lines()), Some(SeenIds::default()))
    }

    /// The rounds in the opposite order. It reads only as much of the file as it needs.
    pub(crate) fn newest_first(&self) -> Cursor<'_> {
        let lines = ReverseLines::new(self.bytes_from(0), self.len(), MAX_BYTES);
        Cursor::new(self, Direction::Backwards(lines), None)
    }

    /// Searches for the round with this id, from the end of the history.
    pub(super) fn find(&self, id: u64) -> Result<Option<Envelope>, Error> {
        let mut rounds = self.newest_first().skip_damaged();
        for round in &mut rounds {
            let round = round?;
            if round.id == id {
                return Ok(Some(round));
            }
        }
        if rounds.has_skipped {
            // The round may be on a damaged line, so report the first such line.
            self.oldest_first().try_for_each(|round| round.map(drop))?;
        }
        Ok(None)
    }

    /// The round whose line starts at `offset`, or `None` if no round can be read there.
    pub(super) fn round_at(&self, offset: u64) -> Option<Envelope> {
        let mut text = Vec::new();
        let source = self.bytes_from(offset).take(MAX_BYTES as u64);
        BufReader::new(source).read_until(b'\n', &mut text).ok()?;
        let line = RawLine { offset, text: Some(lines::trim(&text)) };
        Envelope::parse_finished(&line, self.games).ok()
    }

    /// Checks one of its rounds by replaying it. See [`Envelope::check`].
    pub(crate) fn check(&self, round: &Envelope) -> Result<Envelope, Error> {
        round.check(self.games).map_err(|flaw| self.error_in(round, flaw))
    }

    /// The error for a flaw that was found inside one of its rounds. It names the round's line.
    pub(crate) fn error_in(&self, round: &Envelope, flaw: Flaw) -> Error {
        self.error_at(round.offset, flaw)
    }

    fn error_at(&self, offset: u64, flaw: Flaw) -> Error {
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

    pub(super) fn lines(&self) -> Lines<HistoryBytes<'_>> {
        Lines::new(self.bytes_from(0), MAX_BYTES)
    }

    pub(super) fn bytes_from(&self, offset: u64) -> HistoryBytes<'_> {
        HistoryBytes { history: self, position: offset }
    }

    /// The size that the file will have after the next save.
    fn len(&self) -> u64 {
        self.tail.end + (self.tail.missing_newline().len() + self.pending.len()) as u64
    }
}

// Writing.
impl History {
    /// Adds a round for the next save to append. Returns the offset that it will have.
    pub(super) fn push<G: Stored>(&mut self, stored: &StoredRound<G>) -> Result<u64, Error> {
        let offset = self.len();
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
        system::sync(file)
    }

    /// Removes what `append` wrote.
    pub(super) fn undo_append(&self) -> io::Result<()> {
        if self.has_pending() { self.truncate() } else { Ok(()) }
    }

    fn truncate(&self) -> io::Result<()> {
        // Windows cannot shorten a file that was opened to append.
        let file = files::open(&self.path, File::options().write(true))?;
        file.set_len(self.tail.end).and_then(|()| system::sync(&file))
    }
}

/// An iterator over the finished rounds. A damaged line is an error that names the line.
pub(crate) struct Cursor<'a> {
    history: &'a History,
    lines: Direction<'a>,
    /// The ids read so far. It is `None` if an id may appear twice.
    seen: Option<SeenIds>,
    /// Whether a line with this flaw is skipped. If not, it is an error.
    skips: fn(Flaw) -> bool,
    has_skipped: bool,
    lines_left: u64,
}

enum Direction<'a> {
    Forwards(Lines<HistoryBytes<'a>>),
    Backwards(ReverseLines<HistoryBytes<'a>>),
}

impl<'a> Cursor<'a> {
    fn new(history: &'a History, lines: Direction<'a>, seen: Option<SeenIds>) -> Self {
        Self { history, lines, seen, skips: |_| false, has_skipped: false, lines_left: u64::MAX }
    }

    /// Skips damaged lines, and accepts an id that appears twice. The only error left is a failure
    /// to read the file.
    pub(crate) fn skip_damaged(self) -> Self {
        self.skip_if(|_| true)
    }

    /// Like [`skip_damaged`](Self::skip_damaged), but only for the flaws that `skips` accepts.
    pub(super) fn skip_if(self, skips: fn(Flaw) -> bool) -> Self {
        Self { skips, seen: None, ..self }
    }

    /// Stops after this many lines. Damaged lines count, and blank lines do not.
    pub(crate) fn max_lines(self, lines_left: u64) -> Self {
        Self { lines_left, ..self }
    }

    /// Gives only the rounds of the game `G`, each decoded and replayed.
    pub(crate) fn of_game<G: Stored>(
        mut self,
    ) -> impl Iterator<Item = Result<StoredRound<G>, Error>> {
        let (games, name) = (self.history.games, Finder::new(G::NAME));
        let parse = move |line: &RawLine, seen: &mut Option<SeenIds>| {
            // The fast path parses the round together with its envelope, which saves a third of the
            // time of `records`. If it fails, the slow path below finds out why.
            if line.text.is_some_and(|text| name.find(text).is_some())
                && let Ok(envelope) = Envelope::<SavedRound<G>>::parse_finished(line, games)
                && envelope.game == G::NAME
            {
                add_id(seen, envelope.id)?;
                return StoredRound::replay(envelope.meta(), envelope.round).map(Some);
            }
            let envelope: Envelope = Envelope::parse_finished(line, games)?;
            add_id(seen, envelope.id)?;
            if envelope.game == G::NAME { envelope.decode().map(Some) } else { Ok(None) }
        };
        iter::from_fn(move || self.next_with(&parse).transpose())
    }

    /// Reads lines until `parse` returns a value for one of them.
    fn next_with<T>(
        &mut self,
        parse: impl Fn(&RawLine, &mut Option<SeenIds>) -> Result<Option<T>, Flaw>,
    ) -> Result<Option<T>, Error> {
        while self.lines_left > 0 {
            let line = match &mut self.lines {
                Direction::Forwards(lines) => lines.next(),
                Direction::Backwards(lines) => lines.next(),
            };
            let line = match line {
                Ok(Some(line)) if line.is_blank() => continue,
                Ok(Some(line)) => line,
                Ok(None) => break,
                Err(cause) => {
                    self.lines_left = 0;
                    return Err(Error::Read(self.history.path.clone(), cause));
                }
            };
            self.lines_left -= 1;
            match parse(&line, &mut self.seen) {
                Ok(Some(found)) => return Ok(Some(found)),
                Ok(None) => {}
                Err(flaw) if (self.skips)(flaw) => {
                    self.has_skipped = true;
                    if flaw == Flaw::TooLong {
                        // The line may be endless, so do not look for the next one.
                        self.lines_left = 0;
                    }
                }
                Err(flaw) => return Err(self.history.error_at(line.offset, flaw)),
            }
        }
        Ok(None)
    }
}

impl Iterator for Cursor<'_> {
    type Item = Result<Envelope, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let games = self.history.games;
        let round = self.next_with(|line, seen| {
            let envelope: Envelope = Envelope::parse_finished(line, games)?;
            add_id(seen, envelope.id)?;
            Ok(Some(envelope))
        });
        round.transpose()
    }
}

fn add_id(seen: &mut Option<SeenIds>, id: u64) -> Result<(), Flaw> {
    seen.as_mut().map_or(Ok(()), |seen| seen.add(id))
}

/// The ids read so far, as a bit set. Ids are consecutive, so a million take under 1 MiB.
#[derive(Default)]
pub(super) struct SeenIds(BTreeMap<u64, u64>);

impl SeenIds {
    /// Adds an id, or refuses it if it was added before.
    pub(super) fn add(&mut self, id: u64) -> Result<(), Flaw> {
        let (word, bit) = (self.0.entry(id / 64).or_default(), 1 << (id % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new.then_some(()).ok_or(Flaw::BadId)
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
    fn only_an_id_that_was_seen_is_refused() {
        let mut ids = SeenIds::default();
        assert!((1..200).all(|id| ids.add(id).is_ok()));
        assert!((1..200).all(|id| ids.add(id).is_err()));
    }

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
