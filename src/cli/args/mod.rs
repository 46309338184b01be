//! Turns what the user typed into values, and explains what clap refuses.

mod command_path;
pub mod dispatch;
mod global_options;
pub mod portuguese_names;
mod to_english;
mod usage_errors;
mod values;
pub mod verb;
mod verb_table;
pub mod wrong_game;

pub use command_path::{CommandPath, own_arguments};
pub use global_options::{GlobalOptions, env_var};
pub use to_english::{Bilingual, help_text, to_english};
pub use usage_errors::{closest, similar_command, split_words, usage_error};
pub use values::{Choices, ClampedInt, UserText, parse_count, seed_from};
