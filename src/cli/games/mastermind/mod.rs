//! Mastermind: `quente mastermind`.

mod commands;
mod json;
mod notation;
mod text;

pub use commands::Command;
