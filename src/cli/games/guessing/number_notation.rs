//! The notation of `solve` in the two games that guess a number.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;
use serde_json::Value;

use super::notation::Notation;
use super::numbers;
use crate::cli::game::GameText;
use crate::cli::output::{UserError, json_object, translate};
use crate::cli::parse::UserText;
use crate::guessing::Guessing;
use crate::{Game, Lang, Puzzle, say};

/// A guess is a number in a range, and an answer is a word.
pub struct NumberNotation<G: Game> {
    pub settings: G::Settings,
    pub range: RangeInclusive<i32>,
    /// Says which answers there are, in the user's language.
    pub answers_help: String,
    /// Reads the numbers that still fit from what the game knows.
    pub possible: fn(&G::Known) -> Vec<RangeInclusive<i32>>,
}

impl<G> Notation<G> for NumberNotation<G>
where
    G: GameText<Move = i32, Answer: Display + FromStr> + Guessing,
{
    fn settings(&self) -> G::Settings {
        self.settings
    }

    fn parse_guess(&self, text: &UserText, lang: Lang) -> Result<i32, UserError> {
        let guess = numbers::parse_guess(text, &self.range, lang)?;
        let is_allowed = self.range.contains(&guess);
        is_allowed.then_some(guess).ok_or_else(|| numbers::out_of_range_error(&self.range, lang))
    }

    fn parse_answer(&self, text: &str) -> Option<G::Answer> {
        text.parse().ok()
    }

    fn guess_text(&self, guess: i32) -> String {
        guess.to_string()
    }

    fn guess_json(&self, guess: i32) -> Value {
        guess.into()
    }

    fn answer_text(&self, clue: G::Answer, lang: Lang) -> String {
        translate(&clue.to_string(), lang)
    }

    fn secret_text(&self, lang: Lang) -> String {
        let (first, last) = (self.range.start(), self.range.end());
        say!(lang, "a number from {first} to {last}", "num número de {first} a {last}")
    }

    fn answers_help(&self, _: Lang) -> String {
        self.answers_help.clone()
    }

    fn possible_text(&self, puzzle: &Puzzle<G>, lang: Lang) -> String {
        numbers::possible_text((self.possible)(puzzle.view().known()), &self.range, lang)
    }

    fn possible_json(&self, puzzle: &Puzzle<G>) -> impl Serialize {
        json_object("possible", numbers::ranges_json(&(self.possible)(puzzle.view().known())))
    }
}
