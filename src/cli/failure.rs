//! Why a command did not do its work, and what to do next.

use serde::Serialize;

use crate::store;

/// The `error.code` of a JSON reply.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Code {
    NoRound,
    RoundOpen,
    OutOfRange,
    BadMove,
    BadSettings,
    Usage,
    Io,
    Damaged,
    NewerFormat,
    Busy,
}

impl Code {
    pub(super) fn exit(self) -> u8 {
        match self {
            Self::NoRound
            | Self::RoundOpen
            | Self::OutOfRange
            | Self::BadMove
            | Self::BadSettings => 1,
            Self::Usage => 2,
            Self::Io | Self::Damaged | Self::NewerFormat | Self::Busy => 3,
        }
    }

    /// Whether asking again would not help.
    pub(super) fn is_about_files(self) -> bool {
        self.exit() == Self::Io.exit()
    }

    pub(super) fn told(self, message: impl Into<String>, hint: impl Into<String>) -> Told {
        Told { code: self, message: message.into(), hint: hint.into() }
    }
}

/// A failure in the user's language.
#[derive(Clone, Serialize)]
pub(super) struct Told {
    pub(super) code: Code,
    pub(super) message: String,
    pub(super) hint: String,
}

pub(super) enum Failure {
    Told(Told),
    Store(store::Error),
    /// A stream, or a file that the user named. The context says which, in their language.
    Io(anyhow::Error),
}

impl From<Told> for Failure {
    fn from(told: Told) -> Self {
        Self::Told(told)
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Io(error)
    }
}
