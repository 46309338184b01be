//! Hot and Cold, whose verbs are at the top level: `quente guess`.

mod commands;
mod json;
mod level;
mod reports;
mod setup;
mod text;

pub use commands::Command;
pub use level::parse_level_filter;
pub use reports::{Filter, records, top};
pub use setup::ask_secret_and_level;
