//! Output for a spreadsheet, and output to a file.

mod csv;
mod out_file;
