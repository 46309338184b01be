//! Each game's own options and words.

mod guessing;
mod mines;
