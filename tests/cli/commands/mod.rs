//! The handlers. Those here report on the history, or move it between computers.

mod counting;
pub mod edit;
mod filters;
mod import_copies;
pub mod import_export;
mod import_names;
mod players;
mod ranking;
mod records;
mod round;
