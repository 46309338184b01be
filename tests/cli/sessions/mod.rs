//! The commands that read many lines: `batch`, `play` and `menu`.

mod batch;
mod menu;
mod play;
