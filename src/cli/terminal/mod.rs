//! Standard input, output and error.

mod console;
mod editor;
mod input;

pub mod style;

pub use console::{Console, progress_bar};
pub use editor::{CompleteFn, EditorOptions, Offer};
pub use input::{Input, InputLine, Prompter, line_too_long_error};
