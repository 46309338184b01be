//! Hot and Cold (*Quente e Frio*): find a number from clues that say how
//! near each guess is, but not on which side.

mod level;
mod numbers;
mod records;
mod rules;
mod scores;
mod solver;

pub use level::{Clue, Level};
pub use records::{LevelRecords, Records};
pub use rules::{BadMove, HotCold, Known};
pub(crate) use scores::Tally;
pub use scores::{Played, Scores};
