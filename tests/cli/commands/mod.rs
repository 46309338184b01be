//! The commands that report on the history, or move it between computers.

mod counting;
mod csv;
pub mod edit;
mod filters;
mod import_copies;
pub mod import_export;
mod import_names;
mod out_file;
mod players;
mod ranking;
mod records;
