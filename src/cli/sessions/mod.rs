//! The commands that run other commands, one after another.

pub mod batch;
pub mod menu;
pub mod play;
mod scoreboard;
