//! The two ways to recover from damage: repair the files, or start again. Neither deletes data.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::check::{CheckReport, SeenRounds};
use super::envelope::Envelope;
use super::error::{Error, Flaw, Warning};
use super::files;
use super::folder::Folder;
use super::history::History;
use super::open_round::OpenRound;
use super::state::State;
use super::transaction::Transaction;

/// The most failed tries to find a round in damaged text. Each may read to the end of the text.
const MAX_TRIES: usize = 16;

/// Copies each damaged file aside, and rewrites it with every round that can be read. Returns
/// what was wrong, and the paths of the copies.
pub(crate) fn repair(folder: &Folder) -> Result<(CheckReport, Vec<PathBuf>), Error> {
    let found = CheckReport::of(folder)?;
    if found.flaw_count == 0 {
        return Ok((found, Vec::new()));
    }
    let _lock = folder.lock()?;
    // Another process may have changed the files before the lock was taken.
    let found = CheckReport::of(folder)?;
    let flawed = [
        (found.history_is_flawed, folder.history_path()),
        (found.state_is_flawed, folder.state_path()),
    ];
    let mut copies = Vec::new();
    for (_, path) in flawed.iter().filter(|(is_flawed, _)| *is_flawed) {
        copies.extend(copy_aside(path).map_err(Error::writing(path))?);
    }

    let mut state = salvage_state(folder)?;
    state.next_id = state.next_id.max(found.highest_id + 1);
    if found.history_is_flawed {
        rewrite_history(folder, &mut state.next_id)?;
    }
    // With no mark, loading compares the state with the whole history.
    state.mark = None;
    match Transaction::with_state(state, folder)?.save()? {
        Some(Warning::Unsynced(error)) => Err(error),
        _ => Ok((found, copies)),
    }
}

fn copy_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    let Some(mut file) = files::open_if_exists(path)? else { return Ok(None) };
    let copy = files::with_suffix(path, &files::unused_suffix(&[path], "damaged")?);
    files::create(&copy, |out| io::copy(&mut file, out).map(drop))?;
    files::sync_parent(&copy)?;
    Ok(Some(copy))
}

/// The state with only its valid rounds. If the file is not JSON, its text is searched for them.
fn salvage_state(folder: &Folder) -> Result<State, Error> {
    let is_valid = |game: &str, open: &OpenRound| open.check(game, folder.games).is_ok();
    let mut state = State::default();
    match State::load(folder) {
        Ok(loaded) => state = loaded,
        Err(Error::Flawed { flaw: Flaw::TooLong, .. }) => {}
        Err(Error::Flawed { .. }) => {
            let text = State::read_file(folder)?.unwrap_or_default();
            for game in folder.games.iter().map(|kind| kind.name) {
                let key = format!("\"{game}\"");
                let values = memmem::find_iter(&text, &key).filter_map(|start| {
                    text[start + key.len()..].trim_ascii_start().strip_prefix(b":")
                });
                let rounds = values.take(MAX_TRIES).filter_map(first_value);
                let mut parsed = rounds.map(|round| OpenRound::parse(game, round, 0, folder.games));
                state.open.extend(
                    parsed.find(|open| is_valid(game, open)).map(|open| (game.into(), open)),
                );
            }
        }
        Err(error) => return Err(error),
    }
    state.open.retain(|game, open| is_valid(game, open));
    Ok(state)
}

/// Keeps each valid round once. A round whose id belongs to another gets a new id.
fn rewrite_history(folder: &Folder, next_id: &mut u64) -> Result<(), Error> {
    let history = History::open(folder)?;
    let failed = Error::writing(&history.path);
    let mut seen = SeenRounds::default();
    let mut keep = |mut round: Envelope, out: &mut dyn Write| {
        match seen.add(round.id, round.started) {
            Ok(()) => *next_id = (round.id + 1).max(*next_id),
            Err(Flaw::BadId) => {
                round.id = *next_id;
                *next_id += 1;
            }
            Err(_) => return Ok(()),
        }
        round.write(out).and_then(|()| out.write_all(b"\n"))
    };
    let path = files::resolve(&history.path).map_err(&failed)?;
    let rewritten = files::replace(&path, |out| {
        let copied = history.for_each_line(|_, line| {
            let rounds = rounds_in(line.text.unwrap_or_default(), folder);
            rounds.into_iter().try_for_each(|round| keep(round, out)).map_err(&failed)
        });
        copied.map_err(|error| match error {
            Error::Read(_, cause) | Error::Write(_, cause) => cause,
            _ => io::ErrorKind::InvalidData.into(),
        })
    });
    rewritten.and_then(|()| files::sync_parent(&path)).map_err(&failed)
}

/// The valid rounds on a line. A damaged line may have several, or have other bytes around them.
fn rounds_in<'a>(line: &'a [u8], folder: &Folder) -> Vec<Envelope<'a>> {
    let later = memmem::find_iter(line, br#"{"format""#).filter(|&start| start > 0);
    let (mut rounds, mut misses) = (Vec::new(), 0);
    for start in [0].into_iter().chain(later) {
        let round = first_value(&line[start..])
            .and_then(|text| Envelope::parse(text.get().as_bytes(), folder.games).ok())
            .filter(|round: &Envelope| round.ended.is_some() && round.check(folder.games).is_ok());
        misses += usize::from(round.is_none());
        rounds.extend(round);
        if misses == MAX_TRIES {
            break;
        }
    }
    rounds
}

/// The JSON value that `text` starts with, whatever follows it.
fn first_value(text: &[u8]) -> Option<&RawValue> {
    Deserialize::deserialize(&mut serde_json::Deserializer::from_slice(text)).ok()
}

/// Moves both files aside, and returns their new paths.
pub(super) fn reset(folder: &Folder) -> Result<Vec<PathBuf>, Error> {
    let failed = Error::writing(&folder.path);
    if !folder.path.try_exists().map_err(&failed)? {
        return Ok(Vec::new());
    }
    let _lock = folder.lock()?;
    // Move the history first. If only the state were moved, the history would restore the rounds.
    let history = files::resolve(&folder.history_path()).map_err(&failed)?;
    let state = files::resolve(&folder.state_path()).map_err(&failed)?;
    let suffix = files::unused_suffix(&[&history, &state], "reset").map_err(&failed)?;
    let mut moved = Vec::new();
    for path in [history, state] {
        let aside = files::with_suffix(&path, &suffix);
        let failed = Error::writing(&path);
        if files::none_if_missing(fs::rename(&path, &aside)).map_err(&failed)?.is_some() {
            files::sync_parent(&aside).map_err(&failed)?;
            moved.push(aside);
        }
    }
    Ok(moved)
}
