//! The verbs of the three guessing games, written once. A game gets them all by implementing
//! [`GuessingCli`].

mod commands;
mod hint;
mod new_round;
mod notation;
pub mod numbers;
mod reasons;
mod review;
mod solve;
mod tip;
mod traits;
mod wording;

pub use commands::{Command, GuessingVerb, run, run_guessing};
pub use new_round::{NewArgs, SecretSource, UnaidedArg};
pub use notation::Notation;
pub use reasons::Lesson;
pub use review::REVIEW_LEGEND;
pub use tip::unaided_tip;
pub use traits::{GuessingCli, SHORTCUTS};
pub use wording::{attempts_left_text, bad_attempts_error, repeat_note, status_text};
