//! Minesweeper: `quente mines`.

mod board;
mod cells;
mod commands;
mod errors;
mod face;
mod figures;
mod file;
mod hint;
mod json;
mod pasted;
mod protocol;
mod reason;
mod review;
mod screen;
mod setup;
mod solve;
mod text;

pub use commands::Command;
