//! Standard input, output and error.

mod console;
mod input;
mod prompt;
pub mod style;

pub use console::Console;
pub use input::{Input, InputLine};
pub use prompt::Prompter;
