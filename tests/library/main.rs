//! Tests of the public library.

mod assignment;
mod draws;
mod guessing;
mod laws;
mod layers;
mod menu_example;
mod mines;
mod rules;
#[cfg(feature = "saved")]
mod saved;
mod text;
