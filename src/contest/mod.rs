//! The referee of a contest between programs. It knows neither clap nor a language, and returns
//! data. `cli::contest` has its options and its report.
//!
//! [`play`] plays every round of a [`Contest`], first with the coach and then with each [`Bot`].
//! The referee judges one round, which a bot plays in a process of its own. A player's rounds add
//! up to a [`PlayerScore`].

mod failure;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod referee;
mod rounds;
#[cfg(unix)]
mod runner;
mod score;
#[cfg(unix)]
mod supervisor;

pub use failure::{Exit, Failure, LINE_WIDTH, Stop, TranscriptLine};
pub use rounds::{Bot, Contest, ContestError, MAX_ROUNDS, Protocol, Rounds, Secrets};
#[cfg(unix)]
pub use runner::play;
pub use score::{Forfeits, MAX_TIMEOUTS, PlayerScore};
