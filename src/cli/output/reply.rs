//! The answer of a command that did its work, and how the user wants to be answered.

use std::collections::BTreeMap;

use serde::Serialize;

use super::error::{Error, ErrorCode};
use crate::text::Text;
use crate::{Lang, Status};

/// What every handler returns.
pub type CommandResult = Result<Reply, Error>;

/// An answer. It is empty if the command has printed everything already.
#[derive(Default)]
pub struct Reply {
    /// The answer for a script. If there is one, it is printed and the texts are not.
    pub json: Option<String>,
    pub text: Text,
    /// The commands to suggest next, of which the user may choose one.
    pub next: Vec<Text>,
    /// The status of the round, for `--exit-status`.
    pub status: Option<Status>,
    /// Sets the exit status for an error that the text explains, or that is printed already.
    pub error_code: Option<ErrorCode>,
    /// True if the text must not be wrapped: a script, a man page or help.
    pub verbatim: bool,
}

impl Reply {
    pub fn from_text(text: Text) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn from_json(value: &impl Serialize) -> Self {
        Self { json: Some(to_json(value)), ..Self::default() }
    }

    /// An empty reply, for a session that ends on an error that it has printed.
    pub fn failed(code: ErrorCode) -> Self {
        Self { error_code: Some(code), ..Self::default() }
    }

    pub fn with_next(self, next: Text) -> Self {
        Self { next: vec![next], ..self }
    }

    /// Adds a second choice to [`with_next`](Self::with_next).
    pub fn or_next(mut self, other: Text) -> Self {
        self.next.push(other);
        self
    }

    /// For `play` and `menu`, which show a prompt next, and suggest no command.
    pub fn without_next(self) -> Self {
        Self { next: Vec::new(), ..self }
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status: Some(status), ..self }
    }
}

/// Where the commands come from. Advice must be something that can be typed there.
#[derive(Clone, Copy, PartialEq)]
pub enum Session {
    /// One command, from the arguments of the program.
    Shell,
    Batch,
    /// The prompt of `play`.
    Play,
    Menu,
}

impl Session {
    /// Whether the commands are lines of standard input. A command must then not read it.
    pub fn reads_commands(self) -> bool {
        matches!(self, Self::Batch | Self::Play)
    }
}

/// How the user wants to be answered.
#[derive(Clone, Copy)]
pub struct OutputMode {
    pub lang: Lang,
    pub json: bool,
    pub session: Session,
    /// True on a terminal with colour, where a board is drawn as tiles.
    pub has_tiles: bool,
}

impl OutputMode {
    /// Makes a reply by calling `json` or `text`, whichever is wanted.
    pub fn reply<J: Serialize>(
        self,
        json: impl FnOnce() -> J,
        text: impl FnOnce() -> Text,
    ) -> Reply {
        if self.json { Reply::from_json(&json()) } else { Reply::from_text(text()) }
    }

    /// A reply that is printed exactly as given. In JSON it is the value of `key`.
    pub fn document(self, key: &str, text: &str) -> Reply {
        let reply = self.reply(|| json_object(key, text), || text.trim_end().into());
        Reply { verbatim: true, ..reply }
    }

    /// The JSON reply of a command that failed.
    pub fn error_json(self, error: &Error) -> String {
        to_json(&json_object("error", error.to_json(self.lang)))
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    // This fails only for a map whose keys are not text, and no reply has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// A JSON object with one key. Unlike `json!`, it keeps the order of the value's own keys.
pub fn json_object<T: Serialize>(key: &str, value: T) -> BTreeMap<&str, T> {
    BTreeMap::from([(key, value)])
}
