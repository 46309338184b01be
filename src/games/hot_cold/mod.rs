//! Hot and Cold (*Quente e Frio*): find a number from clues that say how
//! near each guess is, but not on which side.

mod level;
mod numbers;
mod rules;
mod solver;

pub use level::{Clue, Level};
pub use rules::{BadMove, HotCold, Known};
