//! Four guessing games: [Hot and Cold](hot_cold) (*Quente e Frio*),
//! [Higher or Lower](hilo), [Mastermind](mastermind) and [Minesweeper](mines).
//!
//! A [`Round`] is settings, a secret and moves. Its [`View`] is the part that
//! the player may know. Nothing here prints, or reads a file or the clock.
//!
//! ```
//! use quente_e_frio::hot_cold::{Clue, HotCold, Level};
//! use quente_e_frio::{Round, Status};
//!
//! let mut round = Round::<HotCold>::new(Level::Medium, 240)?;
//!
//! assert_eq!(round.play(250)?, Clue::Hot);
//! assert_eq!(round.view().known().possible(), [235..=244, 256..=265]);
//! assert_eq!(round.view().secret(), None);
//!
//! assert_eq!(round.play(240)?, Clue::Correct);
//! assert_eq!(round.view().status(), Status::Won);
//! assert_eq!(round.view().secret(), Some(&240));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the `quente` program. Turn it off to use
//! the library alone.

#![warn(missing_docs)]
#![deny(clippy::disallowed_macros, clippy::disallowed_methods)]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod assignment;
// Only the command line prints, tells the time and reads the environment.
#[allow(clippy::disallowed_methods)]
#[cfg(feature = "cli")]
mod cli;
mod game;
mod games;
pub mod guessing;
mod lang;
mod parse;
mod rng;
mod round;
#[cfg(feature = "cli")]
mod store;
mod table;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use game::{Coach, Game, Status, Turn};
pub use games::{hilo, hot_cold, mastermind, mines};
pub use lang::Lang;
pub use parse::ParseError;
pub use rng::Seed;
pub use round::{Refusal, Round, View};
