//! Hot and Cold, whose verbs are at the top level: `quente guess`.

mod commands;
mod json;
mod level;
mod reports;
mod text;

pub use commands::{Command, SetSecretArgs, set_secret};
pub use level::parse_level_filter;
pub use reports::{Filter, records, top};
