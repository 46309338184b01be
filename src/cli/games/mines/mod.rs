//! Minesweeper on the command line: `quente mines`.

mod board;
mod cells;
mod commands;
mod errors;
mod file;
mod game;
mod hint;
mod nudge;
mod reasons;
mod review;
mod screen;
mod setup;
mod solve;
mod text;

pub use commands::{Command, run};
