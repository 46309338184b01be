//! Tests of the public library.

mod draws;
mod guessing_solvers;
mod laws;
mod mines_solver;
mod scoring;
