//! Mastermind: `quente mastermind`.

mod commands;
mod json;
mod text;

pub use commands::Command;
