//! Tests of the real binary, each in a scratch folder of its own. The folders here mirror `src/`.
//!
//! The tests that need a Unix tool or a terminal do not run on Windows.

mod commands;
mod complete;
mod contest;
#[cfg(unix)]
mod docs;
mod fairness;
mod fuzz;
mod guessing;
mod help;
mod laws;
mod mines;
mod parse;
mod schema;
mod sessions;
mod store;
#[cfg_attr(windows, allow(dead_code))]
mod support;
mod terminal;
mod verbs;
#[cfg(windows)]
mod windows;
