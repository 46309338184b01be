//! What can go wrong with the files. The messages here are for users of the library. The command
//! line has its own, in both languages.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot read {}", .0.display())]
    Read(PathBuf, #[source] io::Error),
    #[error("cannot write {}", .0.display())]
    Write(PathBuf, #[source] io::Error),
    /// The file was read, but its contents cannot be used.
    #[error("{}{}: {flaw}", path.display(), line.map(|n| format!(", line {n}")).unwrap_or_default())]
    Flawed { path: PathBuf, line: Option<u64>, flaw: Flaw },
    /// A repair found rounds that it cannot decode. It stops, so that they are not dropped.
    #[error("{} has rounds in UTF-32, or in UTF-16 with no byte-order mark", .0.display())]
    UnknownEncoding(PathBuf),
    #[error("another process has held the lock for too long")]
    Busy,
    /// Something that does not take the lock wrote to the history during a save.
    #[error("{} changed during the save", .0.display())]
    Changed(PathBuf),
    /// An import has more names than this limit.
    #[error("an import has more than {0} players")]
    TooManyPlayers(usize),
    #[error("there is no data folder")]
    NoFolder,
    /// A save failed, and so did removing the lines that it had added to the history.
    #[error("the save failed, but the move may be saved")]
    MaybeSaved(#[source] Box<Error>),
}

impl Error {
    /// For `map_err`: turns an I/O error into a failure to read `path`.
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Read(path.into(), cause)
    }

    /// For `map_err`: turns an I/O error into a failure to write `path`. If it only carries an
    /// error of the store, that one is returned.
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| cause.downcast().unwrap_or_else(|cause| Self::Write(path.into(), cause))
    }
}

/// Lets a function that writes one file stop at an error in another.
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}

/// What is wrong with a file's contents. It never quotes the file, so it cannot reveal a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("it is cut short")]
    Truncated,
    #[error("it is not UTF-8, but perhaps UTF-16 or Windows-1252")]
    NotUtf8,
    #[error("it is not JSON")]
    NotJson,
    #[error("a key or a value is wrong")]
    WrongShape,
    #[error("a round breaks the rules")]
    BreaksRules,
    #[error("it is past the limit of 64 MiB")]
    TooLong,
    #[error("a round is past the limit of 5 MiB")]
    RoundTooLarge,
    #[error("it names an unknown game")]
    UnknownGame,
    #[error("a round is stored twice")]
    Duplicate,
    #[error("an id is taken or out of range")]
    BadId,
    #[error("it is wrong about which round is the latest")]
    BadLatest,
    /// The history lacks a round that the state knows about.
    #[error("rounds that were saved in it are missing")]
    LostRounds,
    /// This is not damage: a later release wrote the file.
    #[error("it is in format {0}, from a newer quente")]
    NewerFormat(u64),
}

impl Flaw {
    /// The error for this flaw in a file, at a line if that is known.
    pub(super) fn at(self, path: &Path, line: Option<u64>) -> Error {
        Error::Flawed { path: path.into(), line, flaw: self }
    }
}

/// A problem to report although the command succeeded.
#[derive(Debug)]
pub(crate) enum Warning {
    /// The history, at this path, lacks a round that the state knows about.
    LostRounds(PathBuf),
    /// The history ended with a part of a line, which is now in the file at this path.
    TailCut(PathBuf),
    /// The move is saved, but the folder was not synced, so a power cut could undo it.
    Unsynced(Error),
}
