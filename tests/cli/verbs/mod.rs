//! The verbs that every game has.

mod coach;
mod new;
mod progress;
mod solve;
mod status;
mod train;
