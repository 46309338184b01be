//! The verbs that every game has.

mod coach;
mod exercises;
mod new;
mod progress;
mod solve;
mod status;
mod train;
