//! The commands of the program, which belong to no one game's verbs.

pub(super) mod doctor;
pub(super) mod history;
pub(super) mod menu;
pub(super) mod players;
pub(super) mod quit;
pub(super) mod reset;
