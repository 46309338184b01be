//! The folders of one build or one round: a copy of the submission, a home and a temporary folder.

use std::fs::{self, Metadata};
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use walkdir::WalkDir;

use super::scratch::Scratch;

/// The size to which a file may grow.
pub const MAX_FILE_MIB: u64 = 64;
/// How deep to look for a file that is too large.
const SEARCH_DEPTH: usize = 50;

/// Dropping it removes its folders.
pub struct Workspace(Scratch);

/// A file, a folder or a link of a copy.
pub struct Entry {
    /// Its path in the copy.
    pub path: PathBuf,
    pub metadata: Metadata,
}

impl Workspace {
    /// An empty workspace inside `parent`.
    pub fn new(parent: &Path) -> io::Result<Self> {
        let workspace = Self(Scratch::inside(parent)?);
        [workspace.copy(), workspace.home(), workspace.temporary()]
            .iter()
            .try_for_each(fs::create_dir)?;
        Ok(workspace)
    }

    /// The folder that has the other three.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn copy(&self) -> PathBuf {
        self.path().join("copy")
    }

    pub fn home(&self) -> PathBuf {
        self.path().join("home")
    }

    pub fn temporary(&self) -> PathBuf {
        self.path().join("tmp")
    }

    /// What is in the copy, in order, with each folder before its contents. No link is followed.
    pub fn entries(&self) -> impl Iterator<Item = io::Result<Entry>> {
        let copy = self.copy();
        let walk = WalkDir::new(&copy).follow_root_links(false).min_depth(1).sort_by_file_name();
        walk.into_iter().map(move |entry| {
            let entry = entry?;
            let path = entry.path().strip_prefix(&copy).unwrap_or(entry.path()).into();
            Ok(Entry { path, metadata: entry.path().symlink_metadata()? })
        })
    }

    /// A new workspace beside this one, with a fresh copy of these entries.
    pub fn duplicate(&self, entries: &[Entry]) -> io::Result<Self> {
        let fresh = Self::new(self.path().parent().unwrap_or(self.path()))?;
        let (old_copy, new_copy) = (self.copy(), fresh.copy());
        for Entry { path, metadata } in entries {
            let (old, new) = (old_copy.join(path), new_copy.join(path));
            if metadata.is_dir() {
                fs::create_dir(new)?;
            } else if metadata.is_file() {
                fs::copy(old, new)?;
            } else if metadata.is_symlink() {
                // A link that a build made stays a link. Copying through it could read any file.
                #[cfg(unix)]
                std::os::unix::fs::symlink(fs::read_link(old)?, new)?;
            }
        }
        Ok(fresh)
    }

    /// Takes the random names out of a program's messages, so that they are the same in every run.
    pub fn without_own_paths(&self, output: &str) -> String {
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let output = output
            .replace(&format!("{}{MAIN_SEPARATOR}", text(&self.copy())), "")
            .replace(&text(&self.copy()), ".")
            .replace(&text(&self.home()), "$HOME");
        // A compiler gives random names to its temporary files.
        let temporary = text(&self.temporary());
        let is_in_path = |letter: char| letter.is_alphanumeric() || "/\\._-".contains(letter);
        let mut parts = output.split(&temporary);
        let mut cleaned = String::from(parts.next().unwrap_or_default());
        parts.for_each(|part| cleaned.extend(["$TMPDIR", part.trim_start_matches(is_in_path)]));
        cleaned.replace(&text(self.path()), "..")
    }
}

/// Whether a file in the folder has grown past the limit.
pub fn has_too_large_file(folder: &Path) -> bool {
    let entries = WalkDir::new(folder).max_depth(SEARCH_DEPTH).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.flat_map(|file| file.metadata()).any(|file| file.len() > MAX_FILE_MIB << 20)
}
