//! Prompts, line editing and colours.

mod appearance;
#[cfg(unix)]
mod line_editing;
#[cfg(unix)]
mod prompts;
mod width;
