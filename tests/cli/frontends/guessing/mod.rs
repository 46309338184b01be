//! The three games in which a move is a guess.

mod hilo;
mod hot_cold;
mod lesson;
mod mastermind;
mod reasons;
mod unaided;
