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

pub mod bot;
pub mod coach;
pub mod failure;
pub mod jobs;
pub mod judge;
pub mod log;
pub mod order;
pub mod player;
pub mod process;
pub mod program;
pub mod rounds;
pub mod runner;
pub mod score;
pub mod supervisor;
pub mod tally;
