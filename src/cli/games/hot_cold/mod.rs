//! Hot and Cold, whose verbs are at the top level: `quente guess`.

mod commands;
mod json;
mod level;
mod protocol;
mod records;
mod reports;
mod setup;
mod text;

pub use commands::Command;
pub use level::LEVELS_OR_ALL;
pub use records::{LevelRecordsArgs, records};
pub use reports::{ScoreFilter, top};
pub use setup::ask_secret_and_level;
