//! The sources that come with a single source that the user names.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::languages::language_of;
use super::reading::{MAX_CODE_MIB, read};
use super::source::{is_among, module_name};
use crate::cli::contest::submission::{MAX_DEPTH, MAX_FILES};

/// The source `main` of `folder`, and the sources in that folder that it names, directly or not.
/// Nothing else is read, because the folder may be the user's home.
pub fn sources_needed_by(folder: &Path, main: &Path) -> io::Result<Vec<PathBuf>> {
    let mut needed = vec![main.to_owned()];
    let Some(language) = language_of(main) else { return Ok(needed) };
    // A Python package needs this file, though nothing names it.
    let mut names = HashSet::from([PathBuf::from("__init__")]);
    let mut checked = 0;
    while checked < needed.len() && needed.len() <= MAX_FILES {
        for file in &needed[checked..] {
            // A larger file is refused later.
            if folder.join(file).metadata()?.len() <= MAX_CODE_MIB << 20 {
                names.extend(read(&fs::read(folder.join(file))?, file, language).uses);
            }
        }
        checked = needed.len();
        let parts: HashSet<&Path> = names.iter().flatten().map(Path::new).collect();
        let is_named = |entry: &DirEntry| {
            !entry.file_type().is_dir() || parts.contains(&*module_name(entry.file_name().as_ref()))
        };
        let walk = WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_named).flatten() {
            let file = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            let is_source = entry.file_type().is_file() && language.owns(file);
            if is_source && is_among(file, &names) && !needed.iter().any(|known| known == file) {
                needed.push(file.into());
            }
        }
    }
    Ok(needed)
}
