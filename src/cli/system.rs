//! What the command line asks of the system: the environment and chance.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::rng::Seed;

/// A variable of the environment, unless it is unset or empty.
pub(super) fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// The folder `chosen` on the command line, else by the environment, else the user's own.
pub(super) fn data_dir(chosen: Option<&Path>) -> Option<PathBuf> {
    chosen.map(from_home).or_else(crate::saved::data_dir)
}

pub(super) use crate::saved::expand_home as from_home;

pub(super) fn random_seed() -> Seed {
    Seed::random()
}
