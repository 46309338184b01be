//! What the two games that guess a number share: reading a number, showing or offering the numbers
//! that still fit, and their notation in `solve`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;
use serde_json::Value;

use super::notation::Notation;
use super::reasons::answer_said;
use super::traits::GuessingCli;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::{ClampedInt, UserText};
use crate::cli::commands::round::Nudge;
use crate::cli::frontends::traits::{GameCli, MoveCompletions, RoundView};
use crate::cli::output::{Error, ErrorCode, json_object};
use crate::cli::terminal::style::{ACCENT, FAINT, styled};
use crate::cli::terminal::width::width;
use crate::games::guessing::{Guessing, Ranges, known_after};
use crate::text::{Text, text};
use crate::{Game, Puzzle, Round, View};

/// The numbers from a first to a last, both included.
pub type Interval = RangeInclusive<i32>;

/// The longest bar that draws the numbers that still fit.
const MAX_BAR_WIDTH: usize = 50;
const MAX_RANGES_LISTED: usize = 5;

/// Every number in a range, or `None` if there are more than `most`.
pub fn all_numbers(range: Interval, most: usize) -> Option<Vec<i32>> {
    range.clone().nth(most).is_none().then(|| range.collect())
}

/// Each range as `[first, last]`.
pub fn ranges_json(ranges: &[Interval]) -> Vec<[i32; 2]> {
    ranges.iter().map(|range| [*range.start(), *range.end()]).collect()
}

/// Reads a guess. `allowed` is the round's range, for the hint of an error.
pub fn parse_guess(text: &UserText, allowed: &Interval) -> Result<i32, Error> {
    parse_number(text, text.into(), allowed)
}

/// Reads a secret. An error does not repeat it, because it may have been typed hidden.
pub fn parse_secret(text: &UserText, allowed: &Interval) -> Result<i32, Error> {
    parse_number(text, text!("The secret", "O segredo"), allowed)
}

/// Starts a round with the secret number in `text`.
pub fn round_with_secret<G: Game<Secret = i32>>(
    settings: G::Settings,
    text: &UserText,
    allowed: &Interval,
) -> Result<Round<G>, Error> {
    let secret = parse_secret(text, allowed)?;
    Round::new(settings, secret).map_err(|_| out_of_range_error(allowed))
}

pub fn secret_prompt(allowed: &Interval) -> Text {
    let range = range_text(allowed);
    text!("Secret number ({range}, hidden): ", "Número secreto ({range}, oculto): ")
}

/// Reads a number. An error calls it `what`.
fn parse_number(text: &UserText, what: Text, allowed: &Interval) -> Result<i32, Error> {
    if let Ok(number) = text.as_str().parse::<ClampedInt>() {
        return Ok(number.to_i32());
    }
    let message = if let Some(why) = text.why_unreadable() {
        why
    } else if text.as_str().split_whitespace().all(|word| word.parse::<ClampedInt>().is_ok()) {
        text!(
            "{what} is more than one number. Give one at a time, with no spaces.",
            "{what} tem mais do que um número. Escreva um de cada vez, sem espaços.",
            what
        )
    } else if text.as_str().replace(['.', ',', ' ', '_'], "").parse::<ClampedInt>().is_ok() {
        text!(
            "{what} is not a whole number: leave out decimals and separators.",
            "{what} não é um número inteiro: não use decimais nem separadores.",
            what
        )
    } else {
        text!("{what} is not a number.", "{what} não é um número.", what)
    };
    Err(Error::new(ErrorCode::BadMove, message, range_hint(allowed)))
}

pub fn out_of_range_error(allowed: &Interval) -> Error {
    let message = text!(
        "That number is out of range ({range}).",
        "Esse número está fora dos limites ({range}).",
        range = range_text(allowed),
    );
    Error::new(ErrorCode::OutOfRange, message, range_hint(allowed))
}

fn range_hint(allowed: &Interval) -> Text {
    let (first, last) = (allowed.start(), allowed.end());
    text!(
        "Type a whole number from {first} to {last}.",
        "Escreva um número inteiro de {first} a {last}."
    )
}

/// `5`, `5–9`, or `-9…-5` where a dash would look like a minus sign.
pub fn range_text(range: &Interval) -> String {
    match (*range.start(), *range.end()) {
        (first, last) if first == last => first.to_string(),
        (first @ 0.., last) => format!("{first}–{last}"),
        (first, last) => format!("{first}…{last}"),
    }
}

/// The numbers that still fit in a round, unless it is over or unaided.
pub fn possible_in_round<G: GameCli>(
    round: &RoundView<G>,
    possible: Vec<Interval>,
    allowed: &Interval,
) -> Text {
    let is_hidden = round.view.status().is_over() || round.hides_possible();
    if is_hidden { Text::default() } else { possible_text(possible, allowed) }
}

/// A nudge: the `possible` numbers, and the game's `advice` on where to look among them.
pub fn nudge<G: GuessingCli>(
    view: &View<G>,
    possible: Vec<Interval>,
    allowed: &Interval,
    advice: Text,
    is_puzzle: bool,
) -> Nudge<impl Serialize + use<G>> {
    let json = json_object("possible", (!is_puzzle).then(|| ranges_json(&possible)));
    let is_decided = Ranges(possible.clone()).count() == 1;
    let reason = if is_decided {
        text!("Only one number fits every answer.", "Só um número condiz com todas as respostas.")
            + narrowest_answer_text(view)
    } else if G::attempts_left(view.known()) == 1 {
        text!(
            "This is the last attempt, so any number that fits every answer is as good as another.",
            "É a última tentativa, por isso serve qualquer número que condiga com todas as \
             respostas."
        )
    } else {
        advice
    };
    // A list of one number would be the move itself.
    let drawing = possible_text(possible, allowed).only_if(!is_decided);
    Nudge { json, drawing, reason }
}

/// Sentences that point to the answer which, by itself, allows the fewest numbers.
fn narrowest_answer_text<G: GuessingCli>(view: &View<G>) -> Text {
    let (settings, turns) = (view.settings(), view.turns());
    let allowed = |&number: &usize| {
        let alone = known_after(settings, &turns[number - 1..number]);
        G::describe(settings, &alone, turns[number - 1].play).candidates
    };
    let Some(number) = (1..=turns.len()).min_by_key(allowed) else { return Text::default() };
    text!(
        " {said} Write those numbers down, and cross out the ones that the other answers rule out.",
        " {said} Escreva os números que essa resposta permite e risque os que as outras excluem.",
        said = answer_said(settings, turns, number),
    )
}

/// Two lines that show the `possible` numbers: a bar of the `allowed` range, and a list.
fn possible_text(possible: Vec<Interval>, allowed: &Interval) -> Text {
    let mut list: Vec<String> = possible.iter().take(MAX_RANGES_LISTED).map(range_text).collect();
    list.extend((possible.len() > MAX_RANGES_LISTED).then(|| "…".into()));
    let (possible, list) = (Ranges(possible), list.join(", "));
    let words = match possible.count() {
        1 => text!("Only {list} still fits.", "Só {list} ainda é possível."),
        n => text!("{n} numbers still fit: {list}", "{n} números ainda possíveis: {list}"),
    };
    let (left, right) = (format!("  {} ", allowed.start()), format!(" {}\n", allowed.end()));
    let room = (width() - left.len() - right.trim_end().len()).min(MAX_BAR_WIDTH);
    Text::from(left) + bar(&possible, allowed, room as i64) + right + words
}

/// Divides the `allowed` range into cells, and shows whether all, some or none of each still fit.
fn bar(possible: &Ranges, allowed: &Interval, room: i64) -> String {
    let first = i64::from(*allowed.start());
    let size = i64::from(*allowed.end()) - first + 1;
    let cells = size.min(room);
    let cell_width = (room / cells).min(3) as usize;
    let cell = |cell: i64| {
        let [start, end] = [cell, cell + 1].map(|edge| (first + edge * size / cells) as i32);
        let (style, mark) = match possible.intersection(&[start..=end - 1]).count() {
            0 => (FAINT, "·"),
            count if count == u64::from(end.abs_diff(start)) => (ACCENT, "█"),
            _ => (ACCENT, "▒"),
        };
        styled(style, mark.repeat(cell_width))
    };
    (0..cells).map(cell).collect()
}

/// The `possible` numbers that start with `prefix`, for TAB, in ascending order.
pub fn complete_number(possible: Vec<Interval>, prefix: &str) -> MoveCompletions {
    let matching = Ranges(possible).intersection(&numbers_starting_with(prefix));
    MoveCompletions::of_guesses(matching.count(), |index| {
        matching.nth(index).map(|number| number.to_string())
    })
}

/// The numbers whose text starts with `prefix`. For 25 they are 25, 250–259, 2500–2599 and so on.
fn numbers_starting_with(prefix: &str) -> Vec<Interval> {
    let scales = (0..10).map(|digits| 10_i64.pow(digits));
    let range = |first, last| ClampedInt(first).to_i32()..=ClampedInt(last).to_i32();
    let number = prefix.parse::<i32>().ok().filter(|number| number.to_string() == prefix);
    match (prefix, number.map(i64::from)) {
        ("", _) => vec![i32::MIN..=i32::MAX],
        ("-", _) => vec![i32::MIN..=-1],
        (_, None) => Vec::new(),
        (_, Some(0)) => vec![0..=0],
        (_, Some(n @ 1..)) => scales.map(|scale| range(n * scale, (n + 1) * scale - 1)).collect(),
        (_, Some(n)) => scales.rev().map(|scale| range((n - 1) * scale + 1, n * scale)).collect(),
    }
}

/// A guess is a number in a range, and an answer is a word.
pub struct NumberNotation<G: Game> {
    pub settings: G::Settings,
    pub range: Interval,
    /// Says which answers there are.
    pub answers_help: Text,
    /// Reads the numbers that still fit from what the game knows.
    pub possible: fn(&G::Known) -> Vec<Interval>,
}

impl<G> Notation<G> for NumberNotation<G>
where
    G: GameCli<Move = i32, Answer: Display + FromStr> + Guessing,
{
    fn settings(&self) -> G::Settings {
        self.settings
    }

    fn parse_guess(&self, text: &UserText) -> Result<i32, Error> {
        let guess = parse_guess(text, &self.range)?;
        let is_allowed = self.range.contains(&guess);
        is_allowed.then_some(guess).ok_or_else(|| out_of_range_error(&self.range))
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

    fn answer_text(&self, clue: G::Answer) -> Text {
        translate(&clue.to_string())
    }

    fn secret_text(&self) -> Text {
        let (first, last) = (self.range.start(), self.range.end());
        text!("a number from {first} to {last}", "num número de {first} a {last}")
    }

    fn answers_help(&self) -> Text {
        self.answers_help.clone()
    }

    fn possible_text(&self, puzzle: &Puzzle<G>) -> Text {
        possible_text((self.possible)(puzzle.view().known()), &self.range)
    }

    fn possible_json(&self, puzzle: &Puzzle<G>) -> impl Serialize {
        json_object("possible", ranges_json(&(self.possible)(puzzle.view().known())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_selects_the_numbers_whose_text_starts_with_it() {
        for prefix in ["", "-", "0", "-0", "07", "+7", "7", "25", "-1", "-120", "x"] {
            let found = Ranges(vec![-3000..=3000]).intersection(&numbers_starting_with(prefix));
            let expected =
                (-3000..=3000).filter(|number: &i32| number.to_string().starts_with(prefix));
            assert!((0..).map_while(|index| found.nth(index)).eq(expected), "{prefix}");
        }
    }
}
