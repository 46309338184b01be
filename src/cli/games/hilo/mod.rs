//! Higher or Lower: `quente hilo`.

mod commands;
mod json;
mod protocol;
mod text;

pub use commands::Command;
