//! Hints, reviews and puzzles in the three guessing games.
//!
//! A *candidate* is a secret that fits every answer so far. A guess splits the
//! candidates into *groups*, one for each answer that it can get.
//!
//! ```
//! use quente_e_frio::Round;
//! use quente_e_frio::hilo::{Hilo, Settings};
//!
//! let mut round = Round::<Hilo>::new(Settings::new(0, 10, 3)?, 7)?;
//! let hint = round.hint().ok_or("the round is over")?;
//! assert_eq!((hint.guess, hint.candidates, hint.worst), (5, 11, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer_table;
mod coach;
mod counter;
mod grade;
mod move_order;
mod puzzles;
mod ranges;
mod review;
mod search;

pub(crate) use answer_table::{AnswerTable, Split};
pub use coach::{BadAnswers, Guessing, Hint};
pub(crate) use coach::{NoPuzzle, known_after};
pub(crate) use grade::Total;
pub use grade::{Grade, Remark};
pub(crate) use puzzles::find_clues;
pub(crate) use ranges::Ranges;
pub(crate) use review::{
    Choice, Searchable, add_grades, early_hints, grades, mistake_of, par_total,
};
pub(crate) use search::{HINT_EFFORT, Purpose, best_guess};
