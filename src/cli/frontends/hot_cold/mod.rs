//! Hot and Cold on the command line: how its guesses are read and explained. It is the main game,
//! so its verbs are at the top level, as in `quente guess`.

mod commands;
mod lesson;
mod reach;
mod records;
mod reports;
mod setup;
mod wording;

pub use commands::{Command, run};
pub use records::{LevelRecordsArgs, records};
pub use reports::{ScoreFilter, top};
pub use setup::{LEVELS_OR_ALL, ask_level, ask_secret, ask_secret_and_level};

use serde::Serialize;
use setup::LevelArg;
use wording::answers_help;

use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::commands::round::{self, Nudge};
use crate::cli::frontends::guessing::numbers::{self, Interval, NumberNotation};
use crate::cli::frontends::guessing::{GuessingCli, Lesson, NewArgs, Notation, SecretSource};
use crate::cli::output::{Error, OutputMode};
use crate::hot_cold::{Clue, HotCold, Known, Level};
use crate::text::{Text, text};
use crate::{Round, Turn, View, assignment};

impl GuessingCli for HotCold {
    type SettingsArgs = LevelArg;
    type SolveArgs = LevelArg;

    fn settings(args: &LevelArg) -> Result<Level, Error> {
        Ok(args.get())
    }

    fn notation(args: &LevelArg) -> Result<impl Notation<Self>, Error> {
        let level = args.get();
        let (range, answers_help) = (level.range(), answers_help(level));
        Ok(NumberNotation { settings: level, range, answers_help, possible: Known::possible })
    }

    fn round_with_secret(level: Level, text: &UserText) -> Result<Round<Self>, Error> {
        setup::round_with_secret(level, text)
    }

    fn new_round(args: &NewArgs<LevelArg>, app: &mut App) -> Result<Round<Self>, Error> {
        setup::new_round(args, args.secret.source().unwrap_or(SecretSource::Drawn), app)
    }

    fn play_guess(text: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error> {
        let guess = numbers::parse_guess(text, &round.view().settings().range())?;
        // The assignment requires this function, so the program plays through it.
        assignment::play(round, [guess])
            .map_err(|why| round::refusal_error::<Self>(why, round.view().settings(), mode))?;
        Ok(())
    }

    fn nudge(view: &View<Self>, best: i32, is_puzzle: bool) -> Nudge<impl Serialize> {
        let (level, known) = (view.settings(), view.known());
        let advice = lesson::advice(*level, known, best);
        numbers::nudge(view, known.possible(), &level.range(), advice, is_puzzle)
    }

    fn possible_numbers(view: &View<Self>) -> Option<Vec<Interval>> {
        Some(view.known().possible())
    }

    fn all_secrets(level: &Level, most: usize) -> Option<Vec<i32>> {
        numbers::all_numbers(level.range(), most)
    }

    fn implied_settings(level: &Level) -> Vec<(&'static str, i64)> {
        let (min, max) = level.range().into_inner();
        vec![("min", min.into()), ("max", max.into()), ("attempts", level.attempts().into())]
    }

    fn meaning_text(level: &Level, Turn { play, answer }: &Turn<Self>) -> Text {
        let (near, far) = level.band(*answer).into_inner();
        if *answer == Clue::Cold {
            return text!(
                "the number is at least {near} away from {play}",
                "ficou a saber que o número está a uma distância de {near} ou mais do {play}"
            );
        }
        text!(
            "the number is {near} to {far} away from {play}",
            "ficou a saber que o número está a uma distância de {near} a {far} do {play}"
        )
    }

    fn clash_text(_: &Level, turn: &Turn<Self>, guess: i32) -> Text {
        let distance = guess.abs_diff(turn.play);
        text!(
            "But {guess} is {distance} away.",
            "Mas o {guess} está a uma distância de {distance}."
        )
    }

    fn lesson(
        level: &Level,
        known: &Known,
        guess: i32,
        best: i32,
        ruled_out: &Text,
    ) -> Option<Lesson> {
        Some(lesson::lesson(*level, known, guess, best, ruled_out.clone()))
    }
}
