//! Numeric Mastermind: find a code from how many digits of each guess are
//! in the right place, and how many in the wrong one.
//!
//! ```
//! use quente_e_frio::Round;
//! use quente_e_frio::mastermind::{Mastermind, Settings};
//!
//! let mut round = Round::<Mastermind>::new(Settings::default(), "1234".parse()?)?;
//! let score = round.play("1122".parse()?)?;
//! assert_eq!((score.exact, score.misplaced), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod constraints;
mod facts;
mod rules;
mod solver;

pub(crate) use candidates::every_secret;
pub(crate) use facts::Facts;
pub use rules::{BadMove, BadSettings, Code, Known, Mastermind, Score, Settings};
#[doc(hidden)]
pub use solver::generate_book;
