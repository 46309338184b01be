//! Prompts, line editing and colours.

mod appearance;
mod line_editing;
mod prompts;
