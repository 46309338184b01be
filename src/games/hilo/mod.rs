//! Higher or Lower: find a number from clues that say on which side it is.
//!
//! ```
//! use quente_e_frio::Round;
//! use quente_e_frio::hilo::{Clue, Hilo, Settings};
//!
//! let mut round = Round::<Hilo>::new(Settings::new(0, 10, 3)?, 7)?;
//! assert_eq!(round.play(5)?, Clue::Higher);
//! assert_eq!(round.view().known().possible(), [6..=10]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod rules;
mod solver;

pub use rules::{BadMove, BadSettings, Clue, Hilo, Known, Settings};
