//! The command line. A command goes one way through it:
//!
//! `run` → `args` → `dispatch` → a handler in `verbs`, `games` or `commands`
//! → the store → a `reply`, which `app` prints once the store has committed.

mod any_game;
mod app;
mod args;
mod ask;
mod batch;
mod choices;
mod commands;
mod complete;
mod console;
mod dispatch;
mod failure;
mod front;
mod games;
mod input;
mod manual;
mod options;
mod paint;
mod reply;
mod run;
mod system;
mod trouble;
mod typed;
mod usage;
mod verbs;
mod walk;
mod words;

pub use run::run;
