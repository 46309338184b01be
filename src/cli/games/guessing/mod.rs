//! What the three guessing games have in common.

mod advice;
mod guess;
pub(super) mod json;
pub(super) mod ranges;
mod spread;
pub(super) mod text;

pub(super) use guess::{Guess, Guessing};
pub(super) use spread::spread;
