//! What a command gives back: a reply or an error, as text or as JSON.

pub mod csv;
mod error;
pub mod file_errors;
pub mod out_file;
pub mod quoting;
mod reply;

pub use error::{Error, ErrorCode, Localized};
pub use reply::{CommandResult, OutputMode, Reply, Session, json_object, to_json};
