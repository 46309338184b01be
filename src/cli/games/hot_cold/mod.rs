//! Hot and Cold, whose verbs stand at the top level.

mod data;
mod front;
pub(in crate::cli) mod level;
pub(in crate::cli) mod scores;
mod text;
