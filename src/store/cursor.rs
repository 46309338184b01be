//! The cursor, which reads the rounds of the history one at a time, in either direction. A long
//! history therefore takes little memory.

use std::iter;

use memchr::memmem::Finder;

use super::envelope::{Envelope, MAX_BYTES};
use super::error::{Error, Flaw};
use super::format::{SavedRound, Stored};
use super::history::{History, HistoryBytes};
use super::lines::{Lines, RawLine, ReverseLines};
use super::seen::SeenIds;
use super::stored_round::StoredRound;

/// An iterator over the finished rounds. A damaged line is an error that names the line.
pub(crate) struct Cursor<'a> {
    history: &'a History,
    lines: Direction<'a>,
    /// The ids read so far, if an id that appears twice is an error.
    seen: Option<SeenIds>,
    skips_damaged: bool,
    lines_left: u64,
}

enum Direction<'a> {
    Forwards(Lines<HistoryBytes<'a>>),
    Backwards(ReverseLines<HistoryBytes<'a>>),
}

impl History {
    /// The rounds in the order in which they ended. An id that appears twice is an error, so that a
    /// report never counts a round twice.
    pub(crate) fn oldest_first(&self) -> Cursor<'_> {
        let lines = Lines::new(self.bytes(0), MAX_BYTES);
        Cursor::new(self, Direction::Forwards(lines), Some(SeenIds::default()))
    }

    /// The rounds in the opposite order. It reads only as much of the file as it needs.
    pub(crate) fn newest_first(&self) -> Cursor<'_> {
        let lines = ReverseLines::new(self.bytes(0), self.len(), MAX_BYTES);
        Cursor::new(self, Direction::Backwards(lines), None)
    }
}

impl<'a> Cursor<'a> {
    fn new(history: &'a History, lines: Direction<'a>, seen: Option<SeenIds>) -> Self {
        Self { history, lines, seen, skips_damaged: false, lines_left: u64::MAX }
    }

    /// Passes over damaged lines, and accepts an id that appears twice. The only error left is a
    /// failure to read the file.
    pub(crate) fn skip_damaged(self) -> Self {
        Self { skips_damaged: true, seen: None, ..self }
    }

    /// Stops after this many lines. Damaged lines count, and blank lines do not.
    pub(crate) fn max_lines(self, lines_left: u64) -> Self {
        Self { lines_left, ..self }
    }

    /// Gives only the rounds of the game `G`, each decoded and replayed.
    pub(crate) fn of_game<G: Stored>(
        mut self,
    ) -> impl Iterator<Item = Result<StoredRound<G>, Error>> {
        let (history, name) = (self.history, Finder::new(G::NAME));
        let read = move |line: &RawLine, seen: &mut Option<SeenIds>| {
            // Parsing a round together with its envelope saves a third of the time of `records`.
            // If that fails, the plain way below reports why.
            if line.text.is_some_and(|text| name.find(text).is_some())
                && let Ok(envelope) = history.parse::<SavedRound<G>>(line)
                && envelope.game == G::NAME
            {
                add_id(seen, envelope.id)?;
                return StoredRound::replay(envelope.meta(), envelope.round).map(Some);
            }
            let envelope: Envelope = history.parse(line)?;
            add_id(seen, envelope.id)?;
            if envelope.game == G::NAME { envelope.decode().map(Some) } else { Ok(None) }
        };
        iter::from_fn(move || self.next_with(&read).transpose())
    }

    /// Reads lines until `read` finds something in one.
    fn next_with<T>(
        &mut self,
        read: impl Fn(&RawLine, &mut Option<SeenIds>) -> Result<Option<T>, Flaw>,
    ) -> Result<Option<T>, Error> {
        while self.lines_left > 0 {
            let line = match &mut self.lines {
                Direction::Forwards(lines) => lines.next(),
                Direction::Backwards(lines) => lines.next(),
            };
            let line = match line {
                Ok(Some(line)) if line.text == Some(b"") => continue,
                Ok(Some(line)) => line,
                Ok(None) => break,
                Err(cause) => {
                    self.lines_left = 0;
                    return Err(Error::Read(self.history.path.clone(), cause));
                }
            };
            self.lines_left -= 1;
            match read(&line, &mut self.seen) {
                Ok(Some(found)) => return Ok(Some(found)),
                Ok(None) => {}
                // A line that is past the limit may have no end, so do not look for the next one.
                Err(Flaw::TooLong) if self.skips_damaged => self.lines_left = 0,
                Err(_) if self.skips_damaged => {}
                Err(flaw) => return Err(self.history.error_at(line.offset, flaw)),
            }
        }
        Ok(None)
    }
}

impl Iterator for Cursor<'_> {
    type Item = Result<Envelope, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let history = self.history;
        let round = self.next_with(|line, seen| {
            let envelope: Envelope = history.parse(line)?;
            add_id(seen, envelope.id)?;
            Ok(Some(envelope))
        });
        round.transpose()
    }
}

fn add_id(seen: &mut Option<SeenIds>, id: u64) -> Result<(), Flaw> {
    seen.as_mut().map_or(Ok(()), |seen| seen.add(id))
}
