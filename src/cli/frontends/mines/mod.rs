//! Minesweeper on the command line: `quente mines`.

mod board;
mod board_file;
mod cells;
mod commands;
mod errors;
mod hint;
mod nudge;
mod reasons;
mod review;
mod screen;
mod setup;
mod solve;
mod summary;
mod wording;

pub use commands::{Command, run};
