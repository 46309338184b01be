//! Standard input, output and error.

mod console;
mod editor;
mod input;
pub mod interrupt;
mod progress_bar;
#[cfg(unix)]
pub mod signals;

pub mod style;
pub mod width;

pub use console::Console;
pub use editor::{CompleteFn, EditorOptions, Offer};
pub use input::{Input, InputLine, Prompter, line_too_long_error};
pub use progress_bar::progress_bar;
