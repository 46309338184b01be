//! The answer of a command that did its work.

use std::collections::BTreeMap;

use serde::Serialize;

use super::error::{Error, ErrorCode, UserError};
use crate::{Lang, Status};

/// What every handler returns.
pub type CommandResult = Result<Reply, Error>;

#[derive(Default)]
pub struct Reply {
    /// Text or JSON. It is empty if a loop has printed everything already.
    pub body: String,
    /// The command to suggest next. It is printed only as text, and only at the shell.
    pub next: Option<String>,
    /// The status of the round, for `--exit-status`.
    pub status: Option<Status>,
    /// Sets the exit status for an error that the body explains, or that is printed already.
    pub error_code: Option<ErrorCode>,
    /// True if the body must not be wrapped: a script, a man page or help.
    pub verbatim: bool,
    /// Set by `play`. The body shows the round, and the moves of this game are read next.
    pub then_play: Option<&'static str>,
}

impl Reply {
    /// An empty reply, for a loop that ends on an error that it has printed.
    pub fn failed(code: ErrorCode) -> Self {
        Self { error_code: Some(code), ..Self::default() }
    }

    pub fn with_next(self, next: impl Into<String>) -> Self {
        Self { next: Some(next.into()), ..self }
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status: Some(status), ..self }
    }
}

/// How the user wants to be answered: in which language, as JSON or as text, and where.
#[derive(Clone, Copy)]
pub struct OutputMode {
    pub lang: Lang,
    pub json: bool,
    pub place: Place,
    /// True on a terminal with colour, where a board is drawn as tiles.
    pub has_tiles: bool,
}

/// Where the user will type next. Advice must be something that can be typed there.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The shell, or `batch`, which takes the same lines.
    Shell,
    Play,
    Menu,
}

impl OutputMode {
    /// Makes a reply by calling `json` or `text`, whichever is wanted.
    pub fn reply<J: Serialize>(
        self,
        json: impl FnOnce() -> J,
        text: impl FnOnce(Lang) -> String,
    ) -> Reply {
        let body = if self.json { to_json(&json()) } else { text(self.lang) };
        Reply { body, ..Reply::default() }
    }

    /// A reply that is printed exactly as given. In JSON it is the value of `key`.
    pub fn document(self, key: &str, text: &str) -> Reply {
        let reply = self.reply(|| json_object(key, text), |_| text.trim_end().into());
        Reply { verbatim: true, ..reply }
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    // This fails only for a map whose keys are not text, and no reply has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// The JSON reply of a command that failed.
pub fn error_json(error: &UserError) -> String {
    to_json(&json_object("error", error))
}

/// A JSON object with one key. Unlike `json!`, it keeps the order of the value's own keys.
pub fn json_object<T: Serialize>(key: &str, value: T) -> BTreeMap<&str, T> {
    BTreeMap::from([(key, value)])
}
