//! `--help` and the man pages. Both are drawn from clap's definition, by way
//! of one [`page::Section`] model, since clap's own renderers speak only English.

mod commands;
mod help;
mod man;
mod page;
mod roff;
mod topics;

pub(super) use commands::placeholders;
pub(super) use help::help;
pub(super) use man::man;
