//! Mastermind in a contest.

use super::commands::play_guess;
use crate::cli::contest::{MAX_ROUNDS, Protocol};
use crate::cli::games::guessing::protocol::reveal;
use crate::cli::output::{Error, OutputMode};
use crate::cli::parse::UserText;
use crate::guessing::Hint;
use crate::mastermind::{Code, Mastermind, Settings, every_secret};
use crate::{Lang, Round, Turn, View};

impl Protocol for Mastermind {
    fn all_secrets(settings: &Settings) -> Option<Vec<Code>> {
        (settings.secret_count() <= MAX_ROUNDS as u64).then(|| every_secret(*settings))
    }

    fn attempts(settings: &Settings) -> Option<u32> {
        Some(settings.attempts())
    }

    fn play_line(line: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error> {
        play_guess(line, round, mode)
    }

    fn answer(view: &View<Self>) -> String {
        let line =
            |Turn { answer, .. }: &Turn<Self>| format!("{} {}\n", answer.exact, answer.misplaced);
        view.turns().last().map(line).unwrap_or_default()
    }

    fn hint_line(hint: Hint<Code>) -> String {
        hint.guess.to_string()
    }

    fn reveal(view: &View<Self>, lang: Lang) -> String {
        reveal(view, lang)
    }
}
