//! Higher or Lower in a contest.

use super::commands::play_guess;
use crate::cli::contest::Protocol;
use crate::cli::games::guessing::protocol::{all_numbers, clue_line, reveal};
use crate::cli::output::{Error, OutputMode};
use crate::cli::parse::UserText;
use crate::guessing::Hint;
use crate::hilo::{Hilo, Settings};
use crate::{Lang, Round, View};

impl Protocol for Hilo {
    fn all_secrets(settings: &Settings) -> Option<Vec<i32>> {
        all_numbers(settings.range())
    }

    fn attempts(settings: &Settings) -> Option<u32> {
        Some(settings.attempts())
    }

    fn play_line(line: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error> {
        play_guess(line, round, mode)
    }

    fn answer(view: &View<Self>) -> String {
        clue_line(view)
    }

    fn hint_line(hint: Hint<i32>) -> String {
        hint.guess.to_string()
    }

    fn reveal(view: &View<Self>, lang: Lang) -> String {
        reveal(view, lang)
    }
}
