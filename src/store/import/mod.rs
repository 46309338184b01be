//! Adds rounds from other folders to the history, atomically: all of them, or none.
//!
//! A round is added once, however many copies of it there are. If a folder was copied while a round
//! was open, the copies may have ended differently. The one that is here stays, and otherwise the
//! one that ended first is taken, because its player did not know the secret yet.

mod incoming;
mod links;
mod reader;

use std::collections::{BTreeSet, HashMap};
use std::env;
use std::io::{BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

pub(crate) use incoming::NameClash;
use incoming::{Incoming, SharedName};
use links::Links;
use serde::Serialize;
use tempfile::SpooledTempFile;

use super::error::{Error, Flaw, Warning};
use super::files::Folder;
use super::formats::envelope::{Envelope, FindCheck, MAX_BYTES, MAX_ID};
use super::history::History;
use super::lines::Lines;
use super::open_round::OpenRound;
use super::player_key::PlayerKey;
use super::read_progress::Progress;
use super::transaction::Transaction;

/// Rounds wait in memory up to this size, and then in a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 2 << 20;
/// The most names in one import. A name counts again in each file that has it.
const MAX_PLAYERS: usize = 10_000;

/// The rounds to import. They are read and replayed before the lock is taken, because a pipe may
/// be slow.
pub(crate) struct Import {
    find_check: FindCheck,
    naming: Option<Naming>,
    /// The rounds that were read, one on each line.
    spool: BufWriter<SpooledTempFile>,
    incoming: Incoming,
    links: Links,
    progress: Progress,
}

/// A name for the rounds of an import.
pub(crate) struct Naming {
    pub(crate) name: String,
    /// True if it also replaces the names that the new rounds come with.
    pub(crate) replaces: bool,
}

/// What an import does with one of the rounds that it has read.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Add,
    Skip,
    /// It is here with no name, and gets one.
    Name,
}

#[derive(Default, Serialize)]
pub(crate) struct ImportReport {
    pub(crate) imported: u64,
    /// How many rounds were here already, and how many of those got a name.
    pub(crate) skipped: u64,
    pub(crate) named: u64,
    /// The names on the imported rounds, and those under which the skipped ones are here.
    pub(crate) players: BTreeSet<String>,
    pub(crate) skipped_players: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) other_names: BTreeSet<OtherName>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) shared_names: Vec<SharedName>,
    /// How many of the imported rounds have no player.
    #[serde(skip)]
    pub(crate) unnamed: u64,
}

/// The two names of a round that is here already.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct OtherName {
    pub(crate) in_file: String,
    pub(crate) here: String,
}

impl Import {
    pub(crate) fn new(find_check: FindCheck, naming: Option<Naming>, progress: Progress) -> Self {
        let spool = BufWriter::new(SpooledTempFile::new(MAX_BYTES_IN_MEMORY));
        Self {
            find_check,
            naming,
            spool,
            incoming: Incoming::default(),
            links: Links::default(),
            progress,
        }
    }

    fn folder(&self, path: &Path) -> Folder {
        Folder { path: path.into(), find_check: self.find_check, progress: self.progress.clone() }
    }

    /// The path of the history in the folder at `path`. It is `None` if that is not a data folder,
    /// because it has neither a history nor a state.
    pub(crate) fn history_in(&self, path: &Path) -> Result<Option<PathBuf>, Error> {
        let folder = self.folder(path);
        let history = folder.history_path();
        let has_history = history.try_exists().map_err(Error::reading(path))?;
        Ok((has_history || folder.state_path().exists()).then_some(history))
    }

    /// Reads the history of another data folder, and returns whether it lacks rounds that its state
    /// knows of. A partial last line, which an interrupted save may leave, is skipped.
    pub(crate) fn read_folder(&mut self, path: &Path) -> Result<bool, Error> {
        let (other, read_before) = (Transaction::load(&self.folder(path)), self.incoming.len());
        let history = History::open(&self.folder(path))?;
        self.read(history.bytes_from(0), &history.path)?;
        Ok(other.is_ok_and(|other| other.lacks_rounds((self.incoming.len() - read_before) as u64)))
    }

    /// Reads lines of history from `source`. The `path` is used only in messages.
    pub(crate) fn read(&mut self, source: impl Read, path: &Path) -> Result<(), Error> {
        self.links.start_file();
        let pass = self.progress.pass(path.metadata().map_or(0, |file| file.len()));
        reader::read_rounds(source, path, self.find_check, pass, |round| {
            self.links.add(&round, self.incoming.len());
            self.incoming.add(&round, path);
            if self.incoming.source_count() > MAX_PLAYERS {
                return Err(Error::TooManyPlayers(MAX_PLAYERS));
            }
            #[expect(clippy::disallowed_methods, reason = "the spool is in that folder")]
            round.write_line(&mut self.spool).map_err(|cause| Error::Write(env::temp_dir(), cause))
        })
    }

    /// Ends the reading. It fails if a round came under two names, unless both will be replaced.
    pub(crate) fn finish_reading(&mut self) -> Result<(), NameClash> {
        self.incoming.sort();
        self.incoming.name_clash().filter(|_| !self.replaces_names()).map_or(Ok(()), Err)
    }

    fn replaces_names(&self) -> bool {
        self.naming.as_ref().is_some_and(|naming| naming.replaces)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.incoming.len() == 0
    }

    /// Adds the rounds that the history lacks, and names those that it has without a name. The
    /// caller must hold the lock.
    pub(super) fn save(
        mut self,
        mut transaction: Transaction,
        folder: &Folder,
        warnings: &mut Vec<Warning>,
    ) -> Result<ImportReport, Error> {
        let (mut outcomes, mut report) =
            (vec![Outcome::Skip; self.incoming.len()], ImportReport::default());
        for copies in self.incoming.rounds() {
            outcomes[copies[0].number as usize] = Outcome::Add;
        }
        let first_id = self.compare_with(transaction.history(), &mut outcomes, &mut report)?;
        let first_id = first_id.max(transaction.state.next_id);
        report.imported =
            outcomes.iter().filter(|&&outcome| outcome == Outcome::Add).count() as u64;
        report.skipped = outcomes.len() as u64 - report.imported;
        if !self.replaces_names() {
            report.shared_names = self.incoming.shared_names();
        }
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
        let open_players = self.mark_open_copies(&mut transaction);

        self.link_to_new_rounds(&outcomes, first_id);

        let Self { find_check, naming, mut spool, incoming, links, progress } = self;
        let must_name = report.named > 0;
        let name = |mut round: Envelope| {
            let outcome = |checked: Envelope| {
                Some(outcomes[incoming.copies_of(checked.identity()).first()?.number as usize])
            };
            if must_name
                && round.player.is_none()
                && round.check(find_check).ok().and_then(outcome) == Some(Outcome::Name)
            {
                round.player = naming.as_ref().map(|naming| naming.name.clone());
            }
            links.id_for_known(&round).inspect(|&id| round.link_to(id));
            Some(round)
        };
        let append = |out: &mut dyn Write| {
            let mut pass = progress.pass(spool.stream_position()?);
            spool.rewind()?;
            let (mut lines, mut id) = (Lines::new(spool.get_mut(), MAX_BYTES), first_id);
            for (number, &outcome) in outcomes.iter().enumerate() {
                let line = lines.next()?.ok_or(ErrorKind::UnexpectedEof)?;
                pass.advance(&line);
                if outcome != Outcome::Add {
                    continue;
                }
                let mut round: Envelope =
                    Envelope::parse_finished(&line, find_check).map_err(std::io::Error::other)?;
                let copies = incoming.copies_of(round.identity());
                let given = new_name(incoming.player_of(copies), naming.as_ref());
                let here = open_players.get(&round.identity()).map(String::as_str);
                if let Some((in_file, here)) =
                    given.zip(here).filter(|(a, b)| !is_same_player(a, b))
                {
                    report
                        .other_names
                        .insert(OtherName { in_file: in_file.into(), here: here.into() });
                }
                round.player = here.or(given).map(Into::into);
                round.link_to(links.id_for_new(number));
                round.imported_as(id).write_line(out)?;
                id += 1;
                report.unnamed += u64::from(round.player.is_none());
                report.skipped_players.extend(round.player.clone().filter(|_| copies.len() > 1));
                report.players.extend(round.player);
            }
            Ok(())
        };
        transaction.edit(name, append, warnings)?;
        Ok(report)
    }

    /// Finds the rounds that are in the history already. Returns the first id after all of its own.
    fn compare_with(
        &mut self,
        history: &History,
        outcomes: &mut [Outcome],
        report: &mut ImportReport,
    ) -> Result<u64, Error> {
        let mut next_id = 1;
        for round in history.in_file_order() {
            let round = history.check(&round?)?;
            next_id = next_id.max(round.id + 1);
            self.links.set_id(round.identity(), round.id);
            links::source_of(&round).inspect(|&source| self.links.want(source));
            let copies = self.incoming.copies_of(round.identity());
            let Some(first) = copies.first() else { continue };
            let outcome = &mut outcomes[first.number as usize];
            let given = self.naming.as_ref().filter(|_| round.player.is_none());
            if *outcome != Outcome::Name {
                *outcome = if given.is_some() { Outcome::Name } else { Outcome::Skip };
            }
            report.named += u64::from(given.is_some());
            if let Some((in_file, here)) =
                self.incoming.player_of(copies).zip(round.player.as_deref())
                && !is_same_player(in_file, here)
                && new_name(Some(in_file), self.naming.as_ref())
                    .is_some_and(|new| !is_same_player(new, here))
            {
                report.other_names.insert(OtherName { in_file: in_file.into(), here: here.into() });
            }
            report.skipped_players.extend(round.player.or(given.map(|naming| naming.name.clone())));
        }
        Ok(next_id)
    }

    /// Tells the links the ids that the added rounds will get, in order from `first_id`.
    fn link_to_new_rounds(&mut self, outcomes: &[Outcome], first_id: u64) {
        let added = (0..).zip(outcomes).filter(|&(_, &outcome)| outcome == Outcome::Add);
        let added: Vec<u32> = added.map(|(number, _)| number).collect();
        for identity in self.links.wanted() {
            if let Some(first) = self.incoming.copies_of(identity).first()
                && let Ok(index) = added.binary_search(&first.number)
            {
                self.links.set_id(identity, first_id + index as u64);
            }
        }
    }

    /// Marks each open round that arrives finished, so that it is not recorded twice. Returns their
    /// players by identity, because such a round keeps the name that it has here.
    fn mark_open_copies(&self, transaction: &mut Transaction) -> HashMap<u64, String> {
        let mut players = HashMap::new();
        for open in transaction.state.open.values_mut() {
            if let OpenRound::Json { meta, .. } = open
                && let Some(identity) = meta.key().identity()
                && !self.incoming.copies_of(identity).is_empty()
            {
                meta.recorded = true;
                players.extend(meta.player.clone().map(|player| (identity, player)));
            }
        }
        players
    }
}

/// The name that a round is added with, if it comes with the name `in_file`.
fn new_name<'a>(in_file: Option<&'a str>, naming: Option<&'a Naming>) -> Option<&'a str> {
    let given = naming.filter(|naming| naming.replaces || in_file.is_none());
    given.map(|naming| naming.name.as_str()).or(in_file)
}

fn is_same_player(one: &str, other: &str) -> bool {
    one == other || PlayerKey::of(one) == PlayerKey::of(other)
}
