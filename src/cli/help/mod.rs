//! `--help` and the man pages. Both are made from clap's definition of the commands, but are laid
//! out here, because clap's own headings are only in English.

mod man;
mod page;
mod roff;
mod text;
mod topics;

pub use man::man;
pub use text::help;
