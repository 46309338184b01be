//! What a command gives back: a reply or an error, as text in either language or as JSON.

mod bilingual;
pub mod csv;
mod error;
pub mod file_wording;
mod game_info;
pub mod names;
mod reply;
pub mod wording;

pub(crate) use bilingual::both;
pub use bilingual::{help_in_lang, in_lang};
pub use error::{Error, ErrorCode, UserError};
pub use game_info::GameInfo;
pub use names::translate;
pub use reply::{CommandResult, OutputMode, Place, Reply, error_json, json_object, to_json};
