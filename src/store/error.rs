//! What can go wrong with the files, as data that the command line translates.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub(crate) enum Error {
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    /// The file was read, but what it holds cannot be used.
    Flawed {
        path: PathBuf,
        line: Option<u64>,
        flaw: Flaw,
    },
    /// Another process kept the lock for too long.
    Busy,
    /// The system names no data folder for this user.
    NoFolder,
    /// A save failed, and so did taking back its lines of history.
    MaybeSaved(Box<Error>),
}

impl Error {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Read(path.into(), cause)
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Write(path.into(), cause)
    }

    pub(super) fn flaw(&self) -> Option<Flaw> {
        match self {
            Self::Flawed { flaw, .. } => Some(*flaw),
            _ => None,
        }
    }
}

/// What is wrong with stored text. It quotes nothing, so it cannot show a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    CutShort,
    NotJson,
    /// JSON, but not with the keys and values of the format.
    WrongShape,
    BreaksRules,
    TooLong,
    UnknownGame,
    /// The round is stored elsewhere too.
    Twice,
    /// The id belongs to another round, or is past the next one.
    BadId,
    /// The history lacks the last round that the state knows of.
    LostEnd,
    /// Not damage: a later release wrote it, in this format.
    Newer(u64),
}

impl Flaw {
    pub(super) fn at(self, path: &Path, line: impl Into<Option<u64>>) -> Error {
        Error::Flawed { path: path.into(), line: line.into(), flaw: self }
    }
}

/// Worth telling, though the command did its work.
#[derive(Debug)]
pub(crate) enum Warning {
    /// The history, at this path, lacks the last round that the state knows of.
    LostEnd(PathBuf),
    /// The move is saved, but a power cut could still undo it.
    Unsynced(Error),
}
