//! Adds rounds from other folders to the history, atomically: all of them, or none.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::envelope::{Envelope, GameKind, MAX_BYTES, MAX_ID};
use super::error::{Error, Flaw, Warning};
use super::files::Folder;
use super::history::History;
use super::lines::{Lines, RawLine};
use super::transaction::Transaction;

/// Rounds wait in memory up to this size, and then in a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 2 << 20;

/// The rounds to import. They are read and replayed before the lock is taken, because a pipe may
/// be slow.
pub(crate) struct Import {
    games: &'static [GameKind],
    naming: Option<Naming>,
    /// The rounds that were read, one on each line, without duplicates.
    spool: BufWriter<SpooledTempFile>,
    /// The fingerprint of each of those lines, in order.
    fingerprints: Vec<u64>,
    /// The key is a round's fingerprint.
    outcomes: BTreeMap<u64, Outcome>,
    report: ImportReport,
}

/// A name for the rounds of an import.
pub(crate) struct Naming {
    pub(crate) name: String,
    /// True if it also replaces the names that the new rounds come with.
    pub(crate) replaces: bool,
}

/// What an import does with one round.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    New,
    /// It is new, but was read more than once.
    NewAndRepeated,
    AlreadyHere,
    /// It is here with no name, and gets one.
    Named,
}

#[derive(Default, serde::Serialize)]
pub(crate) struct ImportReport {
    pub(crate) imported: u64,
    /// How many rounds were here already, and how many of those got a name.
    pub(crate) skipped: u64,
    pub(crate) named: u64,
    /// The names on the imported rounds, and those under which the skipped ones are here.
    pub(crate) players: BTreeSet<String>,
    pub(crate) skipped_players: BTreeSet<String>,
    /// How many of the imported rounds have no player.
    #[serde(skip)]
    pub(crate) unnamed: u64,
}

impl Import {
    pub(crate) fn new(games: &'static [GameKind], naming: Option<Naming>) -> Self {
        let spool = BufWriter::new(SpooledTempFile::new(MAX_BYTES_IN_MEMORY));
        let (fingerprints, outcomes, report) = Default::default();
        Self { games, naming, spool, fingerprints, outcomes, report }
    }

    fn folder(&self, path: &Path) -> Folder {
        Folder { path: path.into(), games: self.games }
    }

    /// The path of the history in the folder at `path`. It is `None` if that is not a data folder,
    /// because it has neither a history nor a state.
    pub(crate) fn history_in(&self, path: &Path) -> Result<Option<PathBuf>, Error> {
        let folder = self.folder(path);
        let history = folder.history_path();
        let has_history = history.try_exists().map_err(Error::reading(path))?;
        Ok((has_history || folder.state_path().exists()).then_some(history))
    }

    /// Whether the state of another data folder knows of rounds that its history lacks.
    pub(crate) fn has_lost_rounds(&self, path: &Path) -> bool {
        Transaction::load(&self.folder(path)).is_ok_and(|other| other.has_lost_rounds())
    }

    /// Reads the history of another data folder. A partial last line, which an interrupted save may
    /// leave, is skipped.
    pub(crate) fn read_folder(&mut self, path: &Path) -> Result<(), Error> {
        let history = History::open(&self.folder(path))?;
        self.read(history.bytes_from(0), &history.path)
    }

    /// Reads lines of history from `source`. The `path` is used only in error messages.
    pub(crate) fn read(&mut self, source: impl Read, path: &Path) -> Result<(), Error> {
        let (mut lines, mut number) = (Lines::new(source, MAX_BYTES), 1);
        let failed = Error::reading(path);
        loop {
            number += lines.skip_blank_lines().map_err(&failed)?;
            let Some(line) = lines.next().map_err(&failed)? else { return Ok(()) };
            let first_number = number;
            number += 1;
            let round = match Envelope::parse_finished(&line, self.games) {
                _ if line.is_blank() => continue,
                _ if line.text.is_some_and(|text| text.starts_with(b"[")) => Err(Flaw::WrongShape),
                // A tool such as `jq` spreads a round over many lines.
                Err(Flaw::Truncated) => {
                    let mut text = line.text.unwrap_or_default().to_vec();
                    number += read_rest_of_object(&mut lines, &mut text).map_err(&failed)?;
                    Envelope::parse_finished(&RawLine { offset: 0, text: Some(&text) }, self.games)
                }
                round => round,
            };
            let round = round.and_then(|round: Envelope| round.check(self.games));
            let round = round.map_err(|flaw| flaw.at(path, Some(first_number)))?;
            #[expect(clippy::disallowed_methods, reason = "the spool is in that folder")]
            self.add(round).map_err(|cause| Error::Write(env::temp_dir(), cause))?;
        }
    }

    fn add(&mut self, mut round: Envelope) -> io::Result<()> {
        let fingerprint = round.fingerprint();
        if let Some(outcome) = self.outcomes.get_mut(&fingerprint) {
            *outcome = Outcome::NewAndRepeated;
            self.report.skipped += 1;
            return Ok(());
        }
        self.outcomes.insert(fingerprint, Outcome::New);
        self.fingerprints.push(fingerprint);
        self.report.imported += 1;
        if let Some(naming) =
            self.naming.as_ref().filter(|naming| naming.replaces || round.player.is_none())
        {
            round.player = Some(naming.name.clone());
        }
        round.write_line(&mut self.spool)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.outcomes.is_empty()
    }

    /// Adds the rounds that the history lacks, and names those that it has without a name. The
    /// caller must hold the lock.
    pub(super) fn save(
        mut self,
        mut transaction: Transaction,
        folder: &Folder,
        warnings: &mut Vec<Warning>,
    ) -> Result<ImportReport, Error> {
        let first_id = self.compare_with(transaction.history())?.max(transaction.state.next_id);
        let Self { games, naming, mut spool, fingerprints, outcomes, mut report } = self;
        if report.imported + report.named == 0 {
            return Ok(report);
        }
        if first_id + report.imported > MAX_ID + 1 {
            return Err(Flaw::BadId.at(&folder.state_path(), None));
        }
        // If rounds are missing, this import may be their backup. The count includes them already.
        if !transaction.has_lost_rounds() {
            let finished = &mut transaction.state.finished;
            *finished = finished.map(|count| count.saturating_add(report.imported));
        }

        let must_name = report.named > 0;
        let name = |mut round: Envelope| {
            // `check` writes the round in its usual form, so that its fingerprint can match.
            let outcome = |checked: Envelope| outcomes.get(&checked.fingerprint()).copied();
            if must_name
                && round.player.is_none()
                && round.check(games).ok().and_then(outcome) == Some(Outcome::Named)
            {
                round.player = naming.as_ref().map(|naming| naming.name.clone());
            }
            Some(round)
        };
        let append = |out: &mut dyn Write| {
            spool.rewind()?;
            let (mut lines, mut id) = (Lines::new(spool.get_mut(), MAX_BYTES), first_id);
            for outcome in fingerprints.iter().map(|fingerprint| outcomes[fingerprint]) {
                let line = lines.next()?.ok_or(ErrorKind::UnexpectedEof)?;
                if let Outcome::New | Outcome::NewAndRepeated = outcome {
                    let round: Envelope =
                        Envelope::parse_finished(&line, games).map_err(io::Error::other)?;
                    round.imported_as(id).write_line(out)?;
                    id += 1;
                    report.unnamed += u64::from(round.player.is_none());
                    report
                        .skipped_players
                        .extend(round.player.clone().filter(|_| outcome != Outcome::New));
                    report.players.extend(round.player);
                }
            }
            Ok(())
        };
        transaction.edit(name, append, warnings)?;
        Ok(report)
    }

    /// Finds the rounds that are in the history already. Returns the first id after all of its own.
    fn compare_with(&mut self, history: &History) -> Result<u64, Error> {
        let mut next_id = 1;
        for round in history.in_file_order() {
            let round = history.check(&round?)?;
            next_id = next_id.max(round.id + 1);
            let Some(outcome) = self.outcomes.get_mut(&round.fingerprint()) else { continue };
            if let Outcome::New | Outcome::NewAndRepeated = outcome {
                let new_name = self.naming.as_ref().filter(|_| round.player.is_none());
                *outcome = if new_name.is_some() { Outcome::Named } else { Outcome::AlreadyHere };
                self.report.imported -= 1;
                self.report.skipped += 1;
                self.report.named += u64::from(new_name.is_some());
                let name = round.player.or(new_name.map(|naming| naming.name.clone()));
                self.report.skipped_players.extend(name);
            }
        }
        Ok(next_id)
    }
}

/// Adds lines to `text` until its braces are all closed, and returns how many it added. It stops
/// early at a line that starts another round, and at the size limit.
fn read_rest_of_object(lines: &mut Lines<impl Read>, text: &mut Vec<u8>) -> io::Result<u64> {
    let (mut depth, mut count) = (open_braces(text), 0);
    while depth > 0 && text.len() < MAX_BYTES {
        count += lines.skip_blank_lines()?;
        let line = lines.next()?.and_then(|line| line.text);
        let Some(line) = line.filter(|line| !line.starts_with(b"{\"format\"")) else { break };
        depth += open_braces(line);
        count += 1;
        text.push(b' ');
        text.extend(line);
    }
    Ok(count)
}

/// How many more `{` than `}` a line of JSON has outside its strings.
fn open_braces(line: &[u8]) -> i64 {
    let (mut count, mut is_in_string, mut is_escaped) = (0, false, false);
    for &byte in line {
        count +=
            i64::from(byte == b'{' && !is_in_string) - i64::from(byte == b'}' && !is_in_string);
        is_in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brace_inside_a_string_does_not_count() {
        assert_eq!(open_braces(br#""player": "{\"}}\\", "round": {"#), 1);
    }
}
