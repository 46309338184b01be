//! Mastermind: `quente mastermind`.

mod commands;
mod json;
mod notation;
mod protocol;
mod text;

pub use commands::Command;
