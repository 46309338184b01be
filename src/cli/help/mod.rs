//! `--help` and the man pages. Both are made from the table of verbs and from clap's arguments.
//! They are laid out here, because clap's own headings are only in English.

mod man;
mod page;
mod topics;

pub use man::man;
pub use page::help;
