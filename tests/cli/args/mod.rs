//! Reading what the user typed: options, names, numbers and encodings.

pub mod encodings;
mod limits;
mod options;
mod portuguese;
mod unusual_input;
mod wrong_game;
