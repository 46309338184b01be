//! The commands that belong to no single game.

pub mod doctor;
pub mod edit;
pub mod export;
pub mod history;
pub mod import;
pub mod players;
pub mod quit;
