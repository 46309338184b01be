//! Turns what the user typed into values, and explains what clap refuses.

mod command_path;
mod options;
mod portuguese;
mod usage;
mod values;

pub use command_path::{CommandPath, own_arguments};
pub use options::{GlobalOptions, env_var};
pub use portuguese::{Bilingual, help_text, to_english};
pub use usage::{closest, similar_command, split_words, usage_error};
pub use values::{Choices, ClampedInt, UserText, parse_count, seed_from};
