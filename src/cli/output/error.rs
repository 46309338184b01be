//! Why a command failed.

use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::Lang;
use crate::cli::terminal::style::without_colour;
use crate::text::Text;

/// What went wrong, and a hint of what to do next. The language is chosen when it is printed.
pub struct Error {
    pub code: ErrorCode,
    pub message: Text,
    pub hint: Text,
    /// More keys for the JSON, such as `suspects`. The box keeps every `Result` small.
    details: Box<Map<String, Value>>,
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    code: ErrorCode,
    message: String,
    hint: String,
    #[serde(flatten)]
    details: &'a Map<String, Value>,
}

impl Error {
    pub fn new(code: ErrorCode, message: Text, hint: Text) -> Self {
        Self { code, message, hint, details: Box::default() }
    }

    pub fn with_hint(self, hint: Text) -> Self {
        Self { hint, ..self }
    }

    pub fn with_detail(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.details.insert(key.into(), value.into());
        self
    }

    /// Whether the files are the problem. A session then stops, since other input would not help.
    pub fn is_about_files(&self) -> bool {
        self.code.exit_status() == ErrorCode::Io.exit_status()
    }

    /// The value of the key `error` in a JSON reply.
    pub fn to_json(&self, lang: Lang) -> impl Serialize {
        let Self { code, message, hint, details } = self;
        let [message, hint] = [message, hint].map(|text| without_colour(text.get(lang)));
        ErrorJson { code: *code, message, hint, details }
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
    /// A person pressed Ctrl-C or Ctrl-D at a question. The menu goes back to its options.
    #[serde(rename = "bad-move")]
    Cancelled,
    /// A person typed `quit` at a question. It ends the program, and is not a failure.
    #[serde(rename = "bad-move")]
    Quit,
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
            Self::Quit => 0,
            Self::NoRound | Self::RoundOpen | Self::Cancelled => 1,
            Self::OutOfRange | Self::BadMove | Self::BadSettings | Self::Inconsistent => 1,
            Self::Usage => 2,
            Self::Io | Self::Damaged | Self::NewerFormat | Self::Busy => 3,
        }
    }
}

/// A [`Text`] as a standard error, so that clap and anyhow can carry it in both languages.
#[derive(Debug)]
pub struct Localized(pub Text);

impl fmt::Display for Localized {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.get(Lang::English))
    }
}

impl std::error::Error for Localized {}
