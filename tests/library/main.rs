//! Tests of the public library.

mod assignment;
mod draws;
mod guessing_solvers;
mod laws;
mod menu_example;
mod mines_solver;
#[cfg(feature = "random")]
mod random;
mod scoring;
mod text;
