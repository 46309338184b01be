//! Standard input, output and error.

mod console;
mod editor;
mod input;

mod progress;
pub mod style;

pub use console::Console;
pub use editor::{CompleteFn, EditorOptions, Offer};
pub use input::{Input, InputLine, Prompter, line_too_long_error};
pub use progress::progress_bar;
