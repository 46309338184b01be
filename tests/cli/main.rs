//! Tests of the real binary, each in a scratch folder of its own. The folders here mirror `src/`.
//!
//! The tests that need a Unix tool or a terminal do not run on Windows.

mod args;
mod commands;
mod complete;
mod contest;
#[cfg(unix)]
mod docs;
mod fairness;
mod frontends;
mod fuzz;
mod help;
mod laws;
mod output;
mod schema;
mod sessions;
mod store;
#[cfg_attr(windows, allow(dead_code))]
mod support;
mod terminal;
#[cfg(windows)]
mod windows;
