//! Hot and Cold, whose verbs stand at the top level.

mod data;
mod filter;
mod front;
pub(in crate::cli) mod level;
pub(in crate::cli) mod records;
mod stats;
mod text;
pub(in crate::cli) mod top;
