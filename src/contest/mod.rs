//! The referee of a contest between programs. It knows neither clap nor a language, and returns
//! data. `cli::contest` has its options and its report.
//!
//! [`play`] takes each [`Bot`] through these steps. A bot that is a command needs only the last.
//!
//! 1. `submission` copies a student's files into a scratch folder.
//! 2. `finder` finds the program among them, and `plan` adds the compiler or the interpreter.
//! 3. `build` builds it once, in the `sandbox`.
//! 4. `referee` judges each round, which has a process and a fresh copy of its own.
//!
//! A player's rounds add up to a [`PlayerScore`], and a [`RoundLog`] tells what happened in one.

mod bot;
mod build;
mod coach;
mod failure;
mod finder;
mod jobs;
mod log;
mod order;
mod plan;
mod player;
mod prepare;
mod process;
mod program;
mod referee;
mod rounds;
mod runner;
mod sandbox;
mod score;
mod submission;
mod supervisor;
mod tally;

pub use bot::{Bot, BotKind, Submission};
pub use build::{BUILD_TIMEOUT, MAX_BUILT_FILES, MAX_BUILT_MIB};
pub use failure::{Exit, NotStarted, StartFailure};
pub use finder::{LANGUAGES, MAX_CODE_MIB, language_of};
pub use log::{MOVES_KEPT, RoundLog, Step, Stop};
pub use plan::Commands;
pub use prepare::RunOptions;
pub use program::{Program, is_found, program_file};
pub use rounds::{Contest, ContestError, MAX_ROUNDS, Protocol, Rounds, Secrets, round_count};
pub use runner::{BotResult, Stage, play};
#[cfg(target_os = "linux")]
pub use sandbox::launch_if_asked;
pub use sandbox::{MAX_FILE_MIB, Sandbox, can_confine};
pub use score::{Forfeits, MAX_TIMEOUTS_IN_A_ROW, PlayerScore, RoundOutcome};
pub use submission::{Class, MAX_DEPTH, MAX_FILES, MAX_MIB, Student, is_archive};
