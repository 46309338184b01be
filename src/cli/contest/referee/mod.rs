//! Plays the rounds of a contest, and scores them. It has no words for people: it returns data.
//! Start at `runner`.

pub mod bot;
pub mod coach;
pub mod failure;
pub mod jobs;
pub mod judge;
pub mod log;
pub mod player;
pub mod process;
pub mod program;
pub mod round_order;
pub mod rounds;
pub mod runner;
pub mod score;
pub mod supervisor;
pub mod tally;
