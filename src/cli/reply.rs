//! What a command answers, and in which voice.

use std::collections::BTreeMap;

use serde::Serialize;

use super::failure::{Code, Failure, Told};
use crate::game::Status;
use crate::lang::Lang;

pub(super) type Outcome = Result<Reply, Failure>;

/// How the user wants to be answered.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub(super) lang: Lang,
    pub(super) json: bool,
}

#[derive(Default)]
pub(super) struct Reply {
    /// Text or JSON, as the voice asks. Empty if all has been said.
    pub(super) body: String,
    /// What to type next, for text at a shell prompt.
    pub(super) next: Option<String>,
    /// Where the round stands, for `--exit-status`.
    pub(super) status: Option<Status>,
    /// A failure that has been explained already, or that the body explains.
    pub(super) failure: Option<Code>,
    /// The body is a script, a page or help, and is printed just as it is.
    pub(super) verbatim: bool,
}

impl Voice {
    /// A reply with the one of its two forms that this voice wants.
    pub(super) fn reply<J: Serialize>(
        self,
        json: impl FnOnce() -> J,
        text: impl FnOnce(Lang) -> String,
    ) -> Reply {
        let body = if self.json { to_json(&json()) } else { text(self.lang) };
        Reply { body, ..Reply::default() }
    }

    /// A reply that is a document, which JSON gives under `key`.
    pub(super) fn document(self, key: &str, text: &str) -> Reply {
        let reply = self.reply(|| keyed(key, text), |_| text.trim_end().into());
        Reply { verbatim: true, ..reply }
    }
}

impl Reply {
    /// Ends a loop that has told its failure already.
    pub(super) fn failed(code: Code) -> Self {
        Self { failure: Some(code), ..Self::default() }
    }

    pub(super) fn then(self, next: impl Into<String>) -> Self {
        Self { next: Some(next.into()), ..self }
    }

    pub(super) fn with_status(self, status: Status) -> Self {
        Self { status: Some(status), ..self }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and no reply has one.
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn error_json(error: &Told) -> String {
    to_json(&keyed("error", error))
}

/// A JSON object with one key.
pub(super) fn keyed<T: Serialize>(key: &str, value: T) -> BTreeMap<&str, T> {
    BTreeMap::from([(key, value)])
}
