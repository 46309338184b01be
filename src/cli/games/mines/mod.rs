//! Minesweeper: `quente mines`.

mod board;
mod cells;
mod coach;
mod commands;
mod errors;
mod json;
mod screen;
mod setup;
mod text;

pub use commands::Command;
