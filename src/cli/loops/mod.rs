//! The commands that run other commands, one after another.

mod batch;
mod menu;

pub use batch::batch;
pub use menu::menu;
