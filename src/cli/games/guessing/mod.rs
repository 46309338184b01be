//! The verbs of the three guessing games, written once. A game gets them all by implementing
//! [`GuessingCli`].

mod game;
mod hint;
mod notation;
pub mod numbers;
mod reasons;
mod review;
mod solve;
mod verbs;

pub use game::{
    GuessingCli, NewArgs, SHORTCUTS, SecretSource, UNAIDED_TIP, UnaidedArg, attempts_left_text,
    bad_attempts_error, repeat_note, status_text,
};
pub use notation::Notation;
pub use reasons::Lesson;
pub use review::REVIEW_LEGEND;
pub use verbs::{Command, GuessingVerb, run, run_guessing};
