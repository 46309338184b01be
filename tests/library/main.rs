//! Tests of the public library.

mod assignment;
mod draws;
mod games;
mod laws;
mod layers;
mod menu_example;
mod rules;
#[cfg(feature = "cli")]
mod saved;
mod text;
