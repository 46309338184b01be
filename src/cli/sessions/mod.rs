//! The commands that run other commands, one after another.

mod batch;
mod menu;
mod play;
mod scoreboard;

pub use batch::batch;
pub use menu::menu;
pub use play::play;
