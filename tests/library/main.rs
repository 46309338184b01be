//! Tests of the public library.

mod assignment;
mod draws;
mod grades;
mod guessing_puzzles;
mod guessing_solvers;
mod laws;
mod layers;
mod menu_example;
mod mines_puzzles;
mod mines_solver;
#[cfg(feature = "random")]
mod random;
mod rules;
#[cfg(feature = "saved")]
mod saved;
mod scoring;
mod text;
