//! What the command line asks of the system: the environment and chance.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};
use jiff::Timestamp;

use crate::rng::Seed;

/// A variable of the environment, unless it is unset or empty.
pub(super) fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// The folder `chosen` on the command line, else by the environment, else the user's own.
pub(super) fn data_dir(chosen: Option<&Path>) -> Option<PathBuf> {
    match chosen.map(Into::into).or_else(|| variable("QUENTE_DATA_DIR").map(PathBuf::from)) {
        Some(path) => Some(from_home(&path)),
        None => Some(ProjectDirs::from("", "", "quente")?.data_dir().into()),
    }
}

/// Expands a leading `~`, which shells leave alone after `=` and while completing.
pub(super) fn from_home(path: &Path) -> PathBuf {
    let expanded =
        path.strip_prefix("~").ok().and_then(|rest| Some(BaseDirs::new()?.home_dir().join(rest)));
    expanded.unwrap_or_else(|| path.into())
}

pub(super) fn random_seed() -> Seed {
    // A game is no worse for the clock, on a system that has no better source.
    let bits = getrandom::u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64);
    Seed::new(bits & Seed::MAX).unwrap_or(Seed::from(0))
}
