//! Why a command failed. A handler returns an [`Error`] as data, and [`wording`](super::wording)
//! turns it into a [`UserError`] to print.

use serde::Serialize;
use serde_json::{Map, Value};

use super::game_info::GameInfo;
use crate::store;

pub enum Error {
    NoRound(&'static GameInfo),
    /// There is no finished round with this id, or none at all.
    NoFinishedRound(&'static GameInfo, Option<u64>),
    RoundOpen(&'static GameInfo),
    NothingToUndo(&'static GameInfo),
    TooManyMoves(&'static GameInfo),
    BadSeed,
    /// The name, already quoted and safe to print.
    BadName(String),
    /// The value of `QUENTE_NOW`, already quoted and safe to print.
    BadFixedTime(String),
    BadClock,
    /// A line of input is past the limit. The code says whether it was a move or a command.
    LineTooLong(ErrorCode),
    InputEnded,
    /// A person pressed Ctrl-C or Ctrl-D at a question.
    Cancelled,
    /// A command would read standard input while a loop is reading commands from it.
    SecretInLoop,
    /// It names the option or the verb that takes a file.
    PipeInLoop(&'static str),
    AskInLoop,
    ContestInLoop,
    /// `play`, `menu` or `batch` is a line of a batch.
    LoopInBatch,
    PromptWithJson,
    MenuWithJson,
    /// The most players that `menu` takes.
    TooManyPlayers(usize),
    /// The name, already quoted and safe to print.
    PlayerNamedTwice(String),
    NotAMenuOption,
    DataDirInBatch,
    DoctorWithoutFiles,
    ImportWithoutFiles,
    /// The path, already safe to print.
    NotADataFolder(String),
    ImportTooBig,
    ImportWithTwoPlayers,
    /// A file to import cannot be read, or has a bad line.
    BadImport(store::Error),
    CsvWithJson,
    ResetNotConfirmed,
    Store(store::Error),
    /// A stream or a file of the user's failed. The context names it, in the user's language.
    Io(anyhow::Error),
    /// An error that is in words already.
    Worded(UserError),
}

impl Error {
    /// Whether the files are the problem. A loop then stops, since other input would not help.
    pub fn is_about_files(&self) -> bool {
        matches!(self, Self::Store(_) | Self::Io(_))
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::Io(error)
    }
}

impl From<UserError> for Error {
    fn from(error: UserError) -> Self {
        Self::Worded(error)
    }
}

/// An error in the user's language: what went wrong, and a hint of what to do next.
#[derive(Serialize)]
pub struct UserError {
    pub code: ErrorCode,
    pub message: String,
    pub hint: String,
    /// More keys for the JSON, such as `suspects`.
    #[serde(flatten)]
    pub details: Map<String, Value>,
}

impl UserError {
    pub fn new(code: ErrorCode, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { code, message: message.into(), hint: hint.into(), details: Map::new() }
    }

    pub fn with_detail(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.details.insert(key.into(), value.into());
        self
    }
}

/// The `error.code` of a JSON reply.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    NoRound,
    RoundOpen,
    OutOfRange,
    BadMove,
    BadSettings,
    Inconsistent,
    Usage,
    Io,
    Damaged,
    NewerFormat,
    Busy,
}

impl ErrorCode {
    pub fn exit_status(self) -> u8 {
        match self {
            Self::NoRound | Self::RoundOpen => 1,
            Self::OutOfRange | Self::BadMove | Self::BadSettings | Self::Inconsistent => 1,
            Self::Usage => 2,
            Self::Io | Self::Damaged | Self::NewerFormat | Self::Busy => 3,
        }
    }
}
