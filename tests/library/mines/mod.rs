//! The coach of Minesweeper.

mod puzzles;
mod solver;
