//! The rules and the solver of each game. Higher or Lower is the shortest, so read it first.
//! No game imports another.

pub mod guessing;
pub mod hilo;
pub mod hot_cold;
pub mod mastermind;
pub mod mines;
