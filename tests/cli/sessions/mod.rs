//! The commands that read many lines: `batch`, `play` and `menu`.

mod batch;
mod matches;
mod menu;
mod play;
#[cfg(unix)]
mod play_on_terminal;
