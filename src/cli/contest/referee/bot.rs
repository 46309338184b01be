//! A bot as the user names it: a command, or a submission.

use std::io;
use std::path::{Path, PathBuf};

use super::program::Program;
use crate::cli::contest::submission::finder::{language_of, sources_needed_by};
use crate::cli::contest::submission::{Part, Student};

/// A program that plays. Its names are safe to print.
pub struct Bot {
    /// The name that it was given, or else its folder's name or its command.
    pub name: String,
    pub student: Student,
    pub kind: BotKind,
}

pub enum BotKind {
    /// It runs in the current folder, with the user's rights.
    Command(Program),
    /// It is built and run in scratch copies.
    Submission(Submission),
}

pub struct Submission {
    pub parts: Vec<Part>,
    /// The source that starts the program, if the user named one.
    pub main: Option<PathBuf>,
}

impl Submission {
    /// A folder, an archive, or a source with the sources that it needs.
    pub fn at(path: &Path) -> io::Result<Self> {
        if path.is_dir() {
            return Ok(Self { parts: vec![Part::Folder(path.into())], main: None });
        }
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        let name = Path::new(path.file_name().unwrap_or_default());
        let files = sources_needed_by(folder, name)?;
        let parts = files.into_iter().map(|file| Part::File(folder.join(&file), file)).collect();
        Ok(Self { parts, main: language_of(name).map(|_| name.into()) })
    }

    /// Whether the file with this canonical path is one of its originals.
    pub fn has_file(&self, file: &Path) -> bool {
        self.parts.iter().any(|part| match part {
            Part::Folder(path) | Part::File(path, _) => {
                path.canonicalize().is_ok_and(|path| file.starts_with(path))
            }
            Part::Zipped(..) => false,
        })
    }
}

impl Bot {
    pub fn is_submission(&self) -> bool {
        matches!(self.kind, BotKind::Submission(_))
    }
}
