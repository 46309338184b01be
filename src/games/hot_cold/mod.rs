//! Hot and Cold (*Quente e Frio*): find a number from clues that say how near each guess is,
//! but not on which side.
//!
//! ```
//! use quente_e_frio::Round;
//! use quente_e_frio::hot_cold::{Clue, HotCold};
//!
//! let mut round = Round::<HotCold>::new("facil".parse()?, 42)?;
//! assert_eq!(round.play(50)?, Clue::Warm);
//! assert_eq!(round.play(40)?.to_string(), "escaldar");
//! assert_eq!(round.view().known().possible(), [41..=42]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod records;
mod rules;
mod scores;
mod solver;

pub use records::{LevelRecords, Records};
pub use rules::{BadMove, Clue, HotCold, Known, Level};
pub use scores::{Played, Scores};
