//! Hot and Cold in a contest.

use super::commands::play_guess;
use crate::cli::contest::Protocol;
use crate::cli::games::guessing::protocol::{all_numbers, clue_line, reveal};
use crate::cli::output::{Error, OutputMode};
use crate::cli::parse::UserText;
use crate::guessing::Hint;
use crate::hot_cold::{HotCold, Level};
use crate::{Lang, Round, View};

impl Protocol for HotCold {
    fn all_secrets(level: &Level) -> Option<Vec<i32>> {
        all_numbers(level.range())
    }

    fn attempts(level: &Level) -> Option<u32> {
        Some(level.attempts())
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

    fn implied_settings(level: &Level) -> Vec<(&'static str, i64)> {
        let (min, max) = level.range().into_inner();
        vec![("min", min.into()), ("max", max.into()), ("attempts", level.attempts().into())]
    }
}
