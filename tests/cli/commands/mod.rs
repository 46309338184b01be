//! The commands that report on the history, or move it between computers.

mod csv;
pub mod filters;
pub mod import_export;
mod out_file;
mod players;
mod records;
