//! Copies damaged files aside, and rewrites them with every round that can be read.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::checkup::{Checkup, Seen};
use super::envelope::Envelope;
use super::error::{Error, Flaw, Warning};
use super::files;
use super::folder::Folder;
use super::history::History;
use super::ledger::Ledger;
use super::lock::Lock;
use super::slot::Slot;
use super::state::State;

/// Each try may read to the end of the text, so their number must be bounded.
const MAX_TRIES: usize = 16;

/// Returns what was wrong, and where the copies are.
pub(crate) fn repair(folder: &Folder) -> Result<(Checkup, Vec<PathBuf>), Error> {
    let found = Checkup::of(folder)?;
    if found.flaws == 0 {
        return Ok((found, Vec::new()));
    }
    let _lock = Lock::take(folder)?;
    let found = Checkup::of(folder)?;
    let flawed =
        [(found.history_is_flawed, folder.history()), (found.state_is_flawed, folder.state())];
    let mut copies = Vec::new();
    for (_, path) in flawed.iter().filter(|(is_flawed, _)| *is_flawed) {
        copies.extend(copy_aside(path).map_err(Error::writing(path))?);
    }

    let mut state = salvage_state(folder)?;
    state.next_id = state.next_id.max(found.highest_id + 1);
    if found.history_is_flawed {
        rewrite_history(folder, &mut state.next_id)?;
    }
    // Without a mark, the state is squared with the whole history.
    state.mark = None;
    match Ledger::around(state, folder)?.save()? {
        Some(Warning::Unsynced(error)) => Err(error),
        _ => Ok((found, copies)),
    }
}

fn copy_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    let Some(mut file) = files::open_if_there(path)? else { return Ok(None) };
    let copy = files::with_suffix(path, &files::free_suffix(&[path], "damaged")?);
    files::create(&copy, |out| io::copy(&mut file, out).map(drop))?;
    files::sync_parent(&copy)?;
    Ok(Some(copy))
}

/// The state with only its sound rounds. They are looked for in the text if it is not JSON.
fn salvage_state(folder: &Folder) -> Result<State, Error> {
    let is_sound = |game: &str, slot: &Slot| slot.check(game, &folder.games).is_ok();
    let mut state = State::default();
    match State::load(folder) {
        Ok(loaded) => state = loaded,
        Err(Error::Flawed { flaw: Flaw::TooLong, .. }) => {}
        Err(Error::Flawed { .. }) => {
            let text = State::text(folder)?.unwrap_or_default();
            for game in folder.games.iter().map(|kind| kind.name) {
                let key = format!("\"{game}\"");
                let values = memmem::find_iter(&text, &key).filter_map(|start| {
                    text[start + key.len()..].trim_ascii_start().strip_prefix(b":")
                });
                let rounds = values.take(MAX_TRIES).filter_map(first_value);
                let mut slots = rounds.map(|round| Slot::parse(game, round, 0, &folder.games));
                state.open.extend(
                    slots.find(|slot| is_sound(game, slot)).map(|slot| (game.into(), slot)),
                );
            }
        }
        Err(error) => return Err(error),
    }
    state.open.retain(|game, slot| is_sound(game, slot));
    Ok(state)
}

fn rewrite_history(folder: &Folder, next_id: &mut u64) -> Result<(), Error> {
    let history = History::open(folder)?;
    let failed = Error::writing(&history.path);
    let mut seen = Seen::default();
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
        let copied = history.each_line(|_, line| {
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

/// The sound rounds on a line. A damaged one may hold some amid noise, or run together.
fn rounds_in<'a>(line: &'a [u8], folder: &Folder) -> Vec<Envelope<'a>> {
    let later = memmem::find_iter(line, br#"{"format""#).filter(|&start| start > 0);
    let (mut rounds, mut misses) = (Vec::new(), 0);
    for start in [0].into_iter().chain(later) {
        let round = first_value(&line[start..])
            .and_then(|text| Envelope::parse(text.get().as_bytes(), &folder.games).ok())
            .filter(|round| round.ended.is_some() && round.check(&folder.games).is_ok());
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
