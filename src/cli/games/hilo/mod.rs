//! Higher or Lower: `quente hilo`.

mod commands;
mod json;
mod text;

pub use commands::Command;
