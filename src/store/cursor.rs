//! Reads the finished rounds one at a time: in the order of the file, or in the order of time.
//!
//! The two orders differ after an import, or after the clock went back. Reports go by time. A move
//! never does, because to sort the rounds it would have to read them all.

use std::collections::BTreeMap;
use std::{iter, vec};

use jiff::Timestamp;
use memchr::memmem::Finder;
use serde::de::DeserializeOwned;

use super::error::{Error, Flaw};
use super::formats::envelope::{Envelope, MAX_BYTES, StoredRound};
use super::formats::{SavedRound, Stored};
use super::history::{History, HistoryBytes};
use super::lines::{Lines, RawLine, ReverseLines};
use super::read_progress::Pass;

impl History {
    /// The rounds as they are in the file. An id that appears twice is an error, so that a report
    /// never counts a round twice.
    pub(crate) fn in_file_order(&self) -> Cursor<'_> {
        Cursor::new(self, Direction::Forwards(self.lines()), Some(SeenIds::default()))
    }

    /// The rounds from the end of the file. It reads only as much of the file as it needs.
    pub(crate) fn in_reverse_file_order(&self) -> Cursor<'_> {
        let lines = ReverseLines::new(self.bytes_from(0), self.len(), MAX_BYTES);
        Cursor::new(self, Direction::Backwards(lines), None)
    }

    /// The rounds in the order in which they ended. An id that appears twice is an error.
    pub(crate) fn oldest_first(&self) -> Result<Cursor<'_>, Error> {
        let offsets = self.offsets_by_time(None)?;
        Ok(if offsets.is_sorted() { self.in_file_order() } else { self.at_offsets(offsets) })
    }

    /// The rounds in the opposite order. An id that appears twice is an error at once, because the
    /// caller may stop before it meets both.
    pub(crate) fn newest_first(&self) -> Result<Cursor<'_>, Error> {
        let mut offsets = self.offsets_by_time(Some(SeenIds::default()))?;
        if offsets.is_sorted() {
            return Ok(self.in_reverse_file_order());
        }
        offsets.reverse();
        Ok(self.at_offsets(offsets))
    }

    fn at_offsets(&self, offsets: Vec<u64>) -> Cursor<'_> {
        let lines = Lines::for_jumping(self.bytes_from(0), MAX_BYTES);
        Cursor::new(self, Direction::Jumping(lines, offsets.into_iter()), Some(SeenIds::default()))
    }

    /// The offset of each line, sorted by when its round ended. Rounds that ended at the same time
    /// keep their order, and a line with no readable time stays after the line before it.
    fn offsets_by_time(&self, mut seen: Option<SeenIds>) -> Result<Vec<u64>, Error> {
        let [id_key, ended_key] = [r#""id""#, r#""ended""#].map(Finder::new);
        let (mut lines, mut entries, mut ended) = (self.lines(), Vec::new(), Timestamp::MIN);
        let mut pass = self.pass();
        while let Some(line) = lines.next().map_err(Error::reading(&self.path))? {
            pass.advance(&line);
            let text = line.text.unwrap_or_default();
            if let Some(seen) = &mut seen
                && let Some(id) = value_of(&id_key, text)
            {
                seen.add(id).map_err(|flaw| self.error_at(line.offset, flaw))?;
            }
            ended = value_of(&ended_key, text).unwrap_or(ended);
            if !line.is_blank() {
                entries.push((ended, line.offset));
            }
            // A line that is too long may be endless, so do not look for the next one.
            if line.text.is_none() {
                break;
            }
        }
        self.line_count.set(Some(entries.len() as u64));
        entries.sort_unstable();
        Ok(entries.into_iter().map(|(_, offset)| offset).collect())
    }

    /// Searches for the round with this id, from the end of the history.
    pub(super) fn find(&self, id: u64) -> Result<Option<Envelope>, Error> {
        let mut rounds = self.in_reverse_file_order().skip_damaged();
        for round in &mut rounds {
            let round = round?;
            if round.id == id {
                return Ok(Some(round));
            }
        }
        if rounds.has_skipped {
            // The round may be on a damaged line, so report the first such line.
            self.in_file_order().try_for_each(|round| round.map(drop))?;
        }
        Ok(None)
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
    lines_read: u64,
    pass: Pass,
}

enum Direction<'a> {
    Forwards(Lines<HistoryBytes<'a>>),
    Backwards(ReverseLines<HistoryBytes<'a>>),
    /// To each of these offsets in turn.
    Jumping(Lines<HistoryBytes<'a>>, vec::IntoIter<u64>),
}

impl<'a> Cursor<'a> {
    fn new(history: &'a History, lines: Direction<'a>, seen: Option<SeenIds>) -> Self {
        Self {
            history,
            lines,
            seen,
            skips: |_| false,
            has_skipped: false,
            lines_left: u64::MAX,
            lines_read: 0,
            pass: history.pass(),
        }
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
        let (find_check, name) = (self.history.find_check, Finder::new(G::NAME));
        let parse = move |line: &RawLine, seen: &mut Option<SeenIds>| {
            // The fast path parses the round together with its envelope, which saves a third of the
            // time of `records`. If it fails, the slow path below finds out why.
            if line.text.is_some_and(|text| name.find(text).is_some())
                && let Ok(envelope) = Envelope::<SavedRound<G>>::parse_finished(line, find_check)
                && envelope.game == G::NAME
            {
                add_id(seen, envelope.id)?;
                return StoredRound::replay(envelope.meta(), envelope.round).map(Some);
            }
            let envelope: Envelope = Envelope::parse_finished(line, find_check)?;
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
                Direction::Jumping(lines, offsets) => {
                    offsets.next().map_or(Ok(None), |offset| lines.line_at(offset))
                }
            };
            let line = match line {
                Ok(Some(line)) if line.is_blank() => continue,
                Ok(Some(line)) => line,
                Ok(None) => {
                    self.history.line_count.set(Some(self.lines_read));
                    break;
                }
                Err(cause) => {
                    self.lines_left = 0;
                    return Err(Error::Read(self.history.path.clone(), cause));
                }
            };
            (self.lines_left, self.lines_read) = (self.lines_left - 1, self.lines_read + 1);
            self.pass.advance(&line);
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
        let find_check = self.history.find_check;
        let round = self.next_with(|line, seen| {
            let envelope: Envelope = Envelope::parse_finished(line, find_check)?;
            add_id(seen, envelope.id)?;
            Ok(Some(envelope))
        });
        round.transpose()
    }
}

/// The value of one key in a line of JSON. It does not parse the rest of the line, which would make
/// every report about a fifth slower.
fn value_of<T: DeserializeOwned>(quoted_key: &Finder, line: &[u8]) -> Option<T> {
    quoted_key.find_iter(line).find_map(|start| {
        let rest =
            line[start + quoted_key.needle().len()..].trim_ascii_start().strip_prefix(b":")?;
        T::deserialize(&mut serde_json::Deserializer::from_slice(rest)).ok()
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_not_confused_with_a_value_or_with_another_key() {
        let line = br#"{"player":"id","uid":1,"note":"\"id\":2","id" : 3}"#;
        assert_eq!(value_of(&Finder::new(r#""id""#), line), Some(3));
    }

    #[test]
    fn only_an_id_that_was_seen_is_refused() {
        let mut ids = SeenIds::default();
        assert!((1..200).all(|id| ids.add(id).is_ok()));
        assert!((1..200).all(|id| ids.add(id).is_err()));
    }
}
