//! Tests of the real binary, each in a scratch folder of its own. The folders here mirror `src/`.

#![cfg(unix)]

mod commands;
mod complete;
mod contest;
mod docs;
mod fuzz;
mod guessing;
mod help;
mod laws;
mod mines;
mod parse;
mod sessions;
mod store;
mod support;
mod terminal;
mod verbs;
