//! The commands that report on the history, or move it between computers.

mod counting;
mod csv;
pub mod edit;
pub mod filters;
pub mod import_export;
mod import_names;
mod out_file;
mod players;
mod records;
