//! Where the data folder is.

use std::env;
use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

/// The folder that `quente` uses: `QUENTE_DATA_DIR` if that is set, or else the user's data
/// folder. It is `None` if the user has no home folder.
#[expect(clippy::disallowed_methods)]
pub fn data_dir() -> Option<PathBuf> {
    match env::var_os("QUENTE_DATA_DIR").filter(|path| !path.is_empty()) {
        Some(path) => Some(expand_home(path.as_ref())),
        None => Some(ProjectDirs::from("", "", "quente")?.data_dir().into()),
    }
}

/// Replaces a leading `~` with the home folder. Shells do not, after `=` or during completion.
#[expect(clippy::disallowed_methods)]
pub(crate) fn expand_home(path: &Path) -> PathBuf {
    let Ok(rest) = path.strip_prefix("~") else { return path.into() };
    BaseDirs::new().map_or_else(|| path.into(), |dirs| dirs.home_dir().join(rest))
}
