//! Mastermind: `quente mastermind`.

mod commands;
mod errors;
mod json;
mod text;

pub use commands::Command;
