//! The coach of Minesweeper.

mod forms;
mod puzzles;
mod solver;
