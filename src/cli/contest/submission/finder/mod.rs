//! Finds the program among a student's files, and says how to build and run it. It runs nothing.

mod c;
mod java;
mod languages;
mod needed;
mod python;
mod reading;
mod search;
mod source;
mod tokens;

pub use languages::{LANGUAGES, Language, language_of};
pub use needed::sources_needed_by;
pub use reading::MAX_CODE_MIB;
pub use search::{Found, find_program};
