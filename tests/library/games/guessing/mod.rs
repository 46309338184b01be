//! The coaches of the three games in which a move is a guess.

mod grades;
mod puzzles;
mod solvers;
