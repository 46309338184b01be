//! Standard input, output and error.

mod console;
mod editor;
mod input;
mod prompt;
#[cfg(unix)]
pub mod signals;
pub mod style;

pub use console::Console;
pub use editor::{CompleteFn, EditorOptions, Offer};
pub use input::{Input, InputLine};
pub use prompt::Prompter;
