//! The verbs that every game has.

mod coach;
mod new;
mod solve;
mod status;
