//! The coach of Mastermind: an opening book for the usual settings, and a
//! search from there.

mod book;
mod choice;
mod hint;
mod review;
mod scorer;
#[cfg(test)]
mod write_books;

use super::candidates::Candidates;
use super::code::Code;
use super::rules::{Known, Mastermind};
use super::settings::Settings;
use crate::game::{Coach, Replay};
use crate::guessing::{HINT_EFFORT, Hint, Remark};

impl Coach for Mastermind {
    type Hint = Hint<Code>;
    type Remark = Remark<Code>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<Code>> {
        Some(hint::advise(*settings, known, &Candidates::find(*settings, known), HINT_EFFORT))
    }

    fn review(settings: &Settings, replay: Replay<'_, Self>) -> Vec<Remark<Code>> {
        review::review(*settings, replay)
    }
}
