//! The referee of a contest between programs. It knows neither clap nor a language, and returns
//! data. `cli::contest` has its options and its report.
//!
//! [`play`] builds each [`Bot`], and plays every round of a [`Contest`], first with the coach and
//! then with the bots. The referee judges one round, which a bot plays in a process of its own.
//! A player's rounds add up to a [`PlayerScore`], and a [`RoundLog`] tells what happened in one.

mod bot;
mod coach;
mod log;
mod process;
mod program;
mod referee;
mod rounds;
mod runner;
mod score;
mod supervisor;

pub use bot::{BUILD_TIMEOUT, Bot};
pub use log::{Exit, MOVES_KEPT, NotStarted, RoundLog, Step, Stop};
pub use program::Program;
pub use rounds::{Contest, ContestError, MAX_ROUNDS, Protocol, Rounds, Secrets};
pub use runner::{BotResult, Stage, play};
pub use score::{Forfeits, MAX_TIMEOUTS_IN_A_ROW, PlayerScore, RoundOutcome};
