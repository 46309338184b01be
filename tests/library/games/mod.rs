//! The solvers, the puzzles and the files of the games.

mod guessing;
mod mines;
