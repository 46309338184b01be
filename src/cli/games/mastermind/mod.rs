//! Mastermind: `quente mastermind`.

mod data;
mod front;
mod text;
