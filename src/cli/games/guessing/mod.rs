//! The one wiring of the three guessing games. A game joins it by implementing [`GuessingCli`], and
//! then has every verb.

mod coach;
mod game;
mod notation;
pub mod numbers;
mod solve;
mod verbs;

pub use coach::REVIEW_LEGEND;
pub use game::{
    GuessingCli, NewArgs, SecretSource, UNAIDED_TIP, UnaidedArg, attempts_left_text,
    bad_attempts_error, repeat_note, status_text,
};
pub use notation::Notation;
pub use verbs::{Command, GuessingVerb, run, run_guessing};
