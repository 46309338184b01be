//! The commands that belong to no single game.

pub mod doctor;
pub mod edit;
pub mod history;
pub mod players;
pub mod quit;
pub mod transfer;
