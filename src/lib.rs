//! Four games: [Hot and Cold](hot_cold) (*Quente e Frio*), [Higher or Lower](hilo),
//! [Mastermind](mastermind) and [Minesweeper](mines). The functions that the *Quente e Frio*
//! assignment requires are in [`assignment`].
//!
//! To use the library without the `quente` program, point `Cargo.toml` at a clone of it:
//!
//! ```toml
//! [dependencies]
//! quente-e-frio = { path = "../quente", default-features = false, features = ["random"] }
//! ```
//!
//! The feature `random` gives you `Round::random`, which starts a round with a random secret.
//!
//! A [`Round`] holds settings, a secret and moves. Its [`View`] is what the player may know.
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
//! A [`Puzzle`] is a position from a game that is played somewhere else. It gets hints too.
//!
//! With no features, the library never prints, and never reads a file or the clock. A review
//! uses every core, through the crate `rayon`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `random` | `Round::random`, which draws a secret with no seed from you |
//! | `cli`, the default | that, the `quente` program, and the module `saved`, which reads its rounds |
//! | `saved` | the same as `cli` |

#![warn(missing_docs)]
#![deny(clippy::disallowed_macros, clippy::disallowed_methods)]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
// Some private items are used only by the program. The default build still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod assignment;
// The program may use the streams, the clock and the environment. See `clippy.toml`.
#[allow(clippy::disallowed_methods)]
#[cfg(feature = "cli")]
mod cli;
mod games;
mod position;
mod rng;
mod round;
mod rules;
#[cfg(feature = "cli")]
pub mod saved;
#[cfg(feature = "cli")]
mod store;
mod text;
mod what_counts;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use games::{guessing, hilo, hot_cold, mastermind, mines};
pub use position::Puzzle;
pub use rng::Seed;
pub use round::{Refusal, Round, View};
pub use rules::{Coach, Game, Status, Turn};
pub use text::Lang;
pub use text::parse::ParseError;

/// Runs the examples of the guide as doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryGuide;
