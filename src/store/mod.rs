//! Keeps rounds on disk, and never loses one. `docs/storage.md` has the protocol.
//!
//! The store knows no game: it keeps envelopes with raw JSON inside, and
//! decodes a round only when a command names its game.
//!
//! | Layer | Files |
//! |---|---|
//! | what commands use | `session`, `ledger`, `checkup`, `repair`, `reset` |
//! | the two files | `state`, `slot`, `history`, `ids`, `save` |
//! | one round | `envelope`, `form` |
//! | the file system | `folder`, `lock`, `files`, `lines` |

mod checkup;
mod envelope;
mod error;
mod files;
mod folder;
mod form;
mod history;
mod ids;
mod ledger;
mod lines;
mod lock;
mod repair;
mod reset;
mod save;
mod session;
mod slot;
mod state;

pub(crate) use checkup::{Checkup, checkup};
pub(crate) use envelope::{Envelope, Kept, Kind, MAX_NAME, Tag, is_name};
pub(crate) use error::{Error, Flaw, Warning};
pub(crate) use folder::Folder;
pub(crate) use form::{Form, Stored};
pub(crate) use ledger::Ledger;
pub(crate) use lines::Lines;
pub(crate) use lock::PATIENCE;
pub(crate) use repair::repair;
pub(crate) use session::Store;
