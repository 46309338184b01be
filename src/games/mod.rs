//! The rules and solvers, a folder a game. No game imports another.

pub mod hilo;
pub mod hot_cold;
pub mod mastermind;
pub mod mines;
