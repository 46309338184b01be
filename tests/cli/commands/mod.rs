//! The commands that report on the history, or move it between computers.

mod csv;
pub mod filters;
pub mod import_export;
mod players;
mod records;
