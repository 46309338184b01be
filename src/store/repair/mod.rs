//! Finds damage, and recovers from it. `doctor` calls [`check()`], `doctor --repair` calls
//! [`repair`], and `reset` calls [`reset`]. None of them deletes data.

mod check;
mod salvage;

use std::io::Write;
use std::path::PathBuf;

use check::SeenRounds;
pub(crate) use check::{CheckReport, check};
use salvage::salvage;

use super::error::{Error, Flaw, Warning};
use super::files::{self, Folder};
use super::history::History;
use super::open_round::OpenRound;
use super::rewrite::Rewrite;
use super::state::State;
use super::transaction::Transaction;
use super::{platform, removals};

/// What a repair did.
#[derive(Default)]
pub(crate) struct RepairReport {
    /// What was wrong.
    pub(crate) found: CheckReport,
    /// The copies of the damaged files.
    pub(crate) copies: Vec<PathBuf>,
    /// How many rounds could not be kept, and how many were duplicates.
    pub(crate) dropped: u64,
    pub(crate) duplicates: u64,
    /// How many rounds were kept with their player's name cut or removed.
    pub(crate) names_changed: u64,
    /// True if the history lost its end, and the state did not know how many rounds it had.
    pub(crate) maybe_more_dropped: bool,
}

/// Copies each damaged file aside, and rewrites it with every round that can be read.
pub(crate) fn repair(folder: &Folder) -> Result<RepairReport, Error> {
    if CheckReport::of(folder)?.flaw_count == 0 {
        return Ok(RepairReport::default());
    }
    let _lock = folder.lock()?;
    // Another process may have changed the files before the lock was taken.
    let mut report = RepairReport { found: CheckReport::of(folder)?, ..RepairReport::default() };

    // Read everything before writing anything, in case a part is from a newer release.
    let mut state = salvage_state(folder, &mut report)?;
    removals::allow_for(&mut state, folder);
    state.next_id = state.next_id.max(report.found.highest_id + 1);
    let must_rewrite = report.found.history_is_flawed && folder.history_path().exists();
    if must_rewrite {
        salvage(&folder.history_path(), folder, &mut |round| {
            state.next_id = state.next_id.max(round.id + 1);
            Ok(())
        })?;
    }

    let flawed = [
        (report.found.history_is_flawed, folder.history_path()),
        (report.found.state_is_flawed, folder.state_path()),
    ];
    for (_, path) in flawed.iter().filter(|(is_flawed, _)| *is_flawed) {
        let file = files::open_if_exists(path).map_err(Error::reading(path))?;
        let copy = file.map(|file| files::copy_aside(file, path, "damaged")).transpose();
        report.copies.extend(copy.map_err(Error::writing(path))?);
    }
    let mut unreadable = 0;
    let write_rounds = |out: &mut dyn Write| {
        unreadable = write_valid_rounds(folder, &mut state.next_id, &mut report, out)?;
        Ok(())
    };
    let rewrite = must_rewrite.then(|| Rewrite::begin(folder, write_rounds)).transpose()?;
    let history = rewrite.as_ref().map_or_else(|| History::open(folder), Rewrite::open)?;

    // Compare the state with the whole history, and accept the loss of what is not there.
    let expected = state.finished.replace(0);
    state.forget_history();
    let mut transaction = Transaction::of(state, history, folder, u64::MAX)?;
    let found = transaction.state.finished.unwrap_or(0) + report.duplicates;
    let missing = expected.unwrap_or(0).saturating_sub(found);
    let lost_marks = transaction.state.lost.len() as u64;
    transaction.state.lost.clear();
    // These three signs of loss may count the same rounds, so take the largest and not the sum.
    report.dropped += unreadable.max(lost_marks).max(missing);
    report.maybe_more_dropped = lost_marks > 0 && expected.is_none();

    let mut warnings = Vec::new();
    match rewrite {
        Some(rewrite) => {
            let (_, state, _) = transaction.into_parts();
            rewrite.commit(&state, &mut warnings)?;
        }
        None => transaction.save(&mut warnings)?,
    }
    match warnings.pop() {
        Some(Warning::Unsynced(error)) => Err(error),
        _ => Ok(report),
    }
}

/// Loads the state, and keeps only its valid rounds. The others are counted in `report`.
fn salvage_state(folder: &Folder, report: &mut RepairReport) -> Result<State, Error> {
    let mut state = match State::load(folder) {
        Ok(state) if !report.found.state_is_flawed => return Ok(state),
        Ok(state) => State { open: Default::default(), ..state },
        Err(Error::Flawed { .. }) => State::default(),
        Err(error) => return Err(error),
    };
    let salvaged = salvage(&folder.state_path(), folder, &mut |round| {
        if round.ended.is_some() || state.open.contains_key(&round.game) {
            report.dropped += 1;
        } else {
            state.open.insert(round.game.clone(), OpenRound::new(round, None));
        }
        Ok(())
    })?;
    report.dropped += salvaged.unreadable;
    report.names_changed += salvaged.names_changed;
    Ok(state)
}

/// Writes each valid round once. A round whose id belongs to another gets a new id. Returns how many
/// rounds could not be read.
fn write_valid_rounds(
    folder: &Folder,
    next_id: &mut u64,
    report: &mut RepairReport,
    out: &mut dyn Write,
) -> Result<u64, Error> {
    let path = folder.history_path();
    let (mut seen, mut unfinished) = (SeenRounds::default(), 0);
    let salvaged = salvage(&path, folder, &mut |mut round| {
        if round.ended.is_none() {
            unfinished += 1;
            return Ok(());
        }
        match seen.add(&round) {
            Ok(()) => {}
            Err(Flaw::Duplicate) => {
                report.duplicates += 1;
                return Ok(());
            }
            Err(_id_is_taken) => {
                round.id = *next_id;
                *next_id += 1;
            }
        }
        round.write_line(out).map_err(Error::writing(&path))
    })?;
    report.names_changed += salvaged.names_changed;
    Ok(salvaged.unreadable + unfinished)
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
        if files::none_if_missing(platform::rename(&path, &aside)).map_err(&failed)?.is_some() {
            files::sync_parent(&aside).map_err(&failed)?;
            moved.push(aside);
        }
    }
    Ok(moved)
}
