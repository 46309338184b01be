//! `history.jsonl`: the finished rounds, one on each line. It is read as a stream.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use memchr::memmem::Finder;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::envelope::{Envelope, GameKind, MAX_BYTES, StoredRound};
use super::error::{Error, Flaw};
use super::files;
use super::folder::Folder;
use super::format::{SavedRound, Stored};
use super::lines::{Line, Lines, ReverseLines};

/// The file as it was when it was opened, and the rounds that have finished since.
pub(crate) struct History {
    pub(super) path: PathBuf,
    games: &'static [GameKind],
    file: Option<File>,
    /// The offset at which the last complete line ends. Nothing after it is read.
    end: u64,
    lacks_newline: bool,
    /// The lines that the next save will append.
    pending: Vec<u8>,
}

impl History {
    pub(super) fn empty(folder: &Folder) -> Self {
        let (path, games) = (folder.history_path(), folder.games);
        Self { path, games, file: None, end: 0, lacks_newline: false, pending: Vec::new() }
    }

    pub(super) fn open(folder: &Folder) -> Result<Self, Error> {
        let (path, mut history) = (folder.history_path(), Self::empty(folder));
        history.file = files::open_if_exists(&path).map_err(Error::reading(&path))?;
        if let Some(file) = &history.file {
            (history.end, history.lacks_newline) = find_end(file).map_err(Error::reading(&path))?;
        }
        Ok(history)
    }

    /// Visits every round, oldest first, and stops at the first flaw.
    pub(crate) fn for_each(
        &self,
        mut visit: impl FnMut(&Envelope) -> Result<(), Flaw>,
    ) -> Result<(), Error> {
        let mut ids = SeenIds::default();
        self.for_each_line(|number, line| {
            let visited = self
                .parse(line)
                .and_then(|round: Envelope| ids.add(round.id).and_then(|()| visit(&round)));
            visited.map_err(|flaw| flaw.at(&self.path, Some(number)))
        })
    }

    /// Like [`for_each`](Self::for_each), but decodes the rounds of one game and skips the rest.
    pub(crate) fn for_each_round<G: Stored>(
        &self,
        mut visit: impl FnMut(&StoredRound<G>),
    ) -> Result<(), Error> {
        let (mut ids, name) = (SeenIds::default(), Finder::new(G::NAME));
        let mut read = |line: &Line| {
            // Parsing a round together with its envelope saves a third of the time of `records`.
            if line.text.is_some_and(|text| name.find(text).is_some())
                && let Ok(envelope) = self.parse::<SavedRound<G>>(line)
                && envelope.game == G::NAME
            {
                ids.add(envelope.id)?;
                visit(&StoredRound::replay(envelope.meta(), envelope.round)?);
                return Ok(());
            }
            let envelope: Envelope = self.parse(line)?;
            ids.add(envelope.id)?;
            if envelope.game == G::NAME {
                visit(&envelope.decode()?);
            }
            Ok(())
        };
        self.for_each_line(|n, line| read(line).map_err(|flaw: Flaw| flaw.at(&self.path, Some(n))))
    }

    /// Visits every line that is not blank, oldest first, with its number.
    pub(super) fn for_each_line(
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
    pub(crate) fn for_each_newest_first<T>(
        &self,
        mut visit: impl FnMut(Result<Envelope, Flaw>) -> Result<ControlFlow<T>, Flaw>,
    ) -> Result<Option<T>, Error> {
        for text in self.pending.rsplit(|&byte| byte == b'\n').skip(1) {
            let visited = visit(Envelope::parse(text, self.games));
            if let ControlFlow::Break(found) = visited.map_err(|flaw| flaw.at(&self.path, None))? {
                return Ok(Some(found));
            }
        }
        let Some(file) = &self.file else { return Ok(None) };
        let mut lines = ReverseLines::new(file, self.end, MAX_BYTES);
        while let Some(line) = lines.next().map_err(Error::reading(&self.path))? {
            if line.text == Some(b"") {
                continue;
            }
            let visited = visit(self.parse(&line));
            let located = |flaw: Flaw| flaw.at(&self.path, self.line_number_at(line.offset));
            if let ControlFlow::Break(found) = visited.map_err(located)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Parses a line, which must hold a finished round.
    pub(super) fn parse<'a, R: Serialize + Deserialize<'a>>(
        &self,
        line: &Line<'a>,
    ) -> Result<Envelope<'a, R>, Flaw> {
        let envelope = Envelope::parse(line.text.ok_or(Flaw::TooLong)?, self.games)?;
        envelope.ended.is_some().then_some(envelope).ok_or(Flaw::WrongShape)
    }

    fn lines(&self) -> io::Result<Lines<impl Read>> {
        let mut saved: Box<dyn Read> = Box::new(io::empty());
        if let Some(mut file) = self.file.as_ref() {
            file.rewind()?;
            saved = Box::new(file.take(self.end));
        }
        Ok(Lines::new(saved.chain(self.missing_newline()).chain(&self.pending[..]), MAX_BYTES))
    }

    /// The newline to put before the pending lines, if the file does not end with one.
    fn missing_newline(&self) -> &'static [u8] {
        if self.lacks_newline { b"\n" } else { b"" }
    }

    /// The number of the line at `offset`. It stops early at a line that is past the size limit.
    fn line_number_at(&self, offset: u64) -> Option<u64> {
        let mut lines = self.lines().ok()?;
        let mut number = 1;
        while lines.next().ok()?.is_some_and(|line| line.offset < offset && line.text.is_some()) {
            number += 1;
        }
        Some(number)
    }

    pub(super) fn push<G: Stored>(&mut self, stored: &StoredRound<G>) -> Result<(), Error> {
        stored.to_envelope().write(&mut self.pending).map_err(Error::writing(&self.path))?;
        self.pending.push(b'\n');
        Ok(())
    }

    pub(super) fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub(super) fn open_to_append(&self) -> io::Result<File> {
        files::open(&self.path, File::options().write(true).create(true))
    }

    /// Writes the pending lines in place of any partly written last line, and syncs the file.
    pub(super) fn append(&self, mut file: &File) -> io::Result<()> {
        if self.has_pending() {
            if file.metadata()?.len() > self.end {
                file.set_len(self.end)?;
            }
            file.seek(SeekFrom::Start(self.end))?;
            file.write_all(self.missing_newline())?;
            file.write_all(&self.pending)?;
        }
        file.sync_all()
    }

    /// Removes what `append` wrote.
    pub(super) fn undo_append(&self, file: &File) -> io::Result<()> {
        if self.has_pending() {
            file.set_len(self.end).and_then(|()| file.sync_all())
        } else {
            Ok(())
        }
    }
}

/// The offset at which the last complete line ends, and whether it lacks its newline.
fn find_end(mut file: &File) -> io::Result<(u64, bool)> {
    let size = file.metadata()?.len();
    let mut last = [b'\n'];
    if size > 0 {
        file.seek(SeekFrom::Start(size - 1))?;
        file.read_exact(&mut last)?;
    }
    if last == [b'\n'] {
        return Ok((size, false));
    }
    Ok(match ReverseLines::new(file, size, MAX_BYTES).next()? {
        Some(Line { offset, text: Some(text) }) if is_partial_write(text) => (offset, false),
        _ => (size, true),
    })
}

/// Whether a last line looks like an interrupted write: the start of a JSON object, perhaps
/// followed by the zero bytes that a power cut can leave.
fn is_partial_write(text: &[u8]) -> bool {
    let written = text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    // The parser reports a final minus sign as bad syntax, and not as an early end.
    let start = text[..written].strip_suffix(b"-").unwrap_or(&text[..written]);
    match serde_json::from_slice::<IgnoredAny>(start) {
        Ok(_) => false,
        Err(error) => error.is_eof() && start.first().is_none_or(|&byte| byte == b'{'),
    }
}

/// The ids read so far, as a bit set. Ids are consecutive, so a million take under 1 MiB.
#[derive(Default)]
pub(super) struct SeenIds(BTreeMap<u64, u64>);

impl SeenIds {
    /// Refuses an id that was added before, so that no round is counted twice.
    pub(super) fn add(&mut self, id: u64) -> Result<(), Flaw> {
        let (word, bit) = (self.0.entry(id / 64).or_default(), 1 << (id % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new.then_some(()).ok_or(Flaw::BadId)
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
        for other in [line, b"[1,", b"noise", b"{noise"] {
            assert!(!is_partial_write(other));
        }
    }

    #[test]
    fn only_an_id_that_was_seen_is_refused() {
        let mut ids = SeenIds::default();
        assert!((1..200).all(|id| ids.add(id).is_ok()));
        assert!((1..200).all(|id| ids.add(id).is_err()));
    }
}
