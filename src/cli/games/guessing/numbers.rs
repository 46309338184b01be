//! What the two games that guess a number share: reading a number, and showing or offering the
//! numbers that still fit.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{ProgressJson, offer_guesses};
use crate::cli::game::MoveCompletions;
use crate::cli::output::{ErrorCode, UserError};
use crate::cli::parse::{ClampedInt, UserText};
use crate::cli::terminal::style::{ACCENT, FAINT, paint};
use crate::guessing::Ranges;
use crate::{Game, Lang, Round, say};

/// The numbers from a first to a last, both included.
type Interval = RangeInclusive<i32>;

/// The width of the bar that draws the numbers that still fit.
const BAR_WIDTH: i64 = 50;
const MAX_RANGES_LISTED: usize = 5;

#[derive(Serialize)]
pub struct TurnJson {
    pub guess: i32,
    pub clue: String,
}

pub fn progress_json(
    possible: &[Interval],
    attempts_used: usize,
    attempts_left: u32,
) -> ProgressJson {
    ProgressJson { attempts_used, attempts_left, possible: Some(ranges_json(possible)) }
}

/// Each range as `[first, last]`.
pub fn ranges_json(ranges: &[Interval]) -> Vec<[i32; 2]> {
    ranges.iter().map(|range| [*range.start(), *range.end()]).collect()
}

/// Reads a guess. `allowed` is the round's range, for the hint of an error.
pub fn parse_guess(text: &UserText, allowed: &Interval, lang: Lang) -> Result<i32, UserError> {
    parse_number(text, &text.to_string(), allowed, lang)
}

/// Reads a secret. An error does not repeat it, because it may have been typed hidden.
pub fn parse_secret(text: &UserText, allowed: &Interval, lang: Lang) -> Result<i32, UserError> {
    parse_number(text, lang.pick("The secret", "O segredo"), allowed, lang)
}

/// Starts a round with the secret number in `text`.
pub fn round_with_secret<G: Game<Secret = i32>>(
    settings: G::Settings,
    text: &UserText,
    allowed: &Interval,
    lang: Lang,
) -> Result<Round<G>, UserError> {
    let secret = parse_secret(text, allowed, lang)?;
    Round::new(settings, secret).map_err(|_| out_of_range_error(allowed, lang))
}

pub fn secret_prompt(allowed: &Interval, lang: Lang) -> String {
    let range = range_text(allowed);
    say!(lang, "Secret number ({range}, hidden): ", "Número secreto ({range}, oculto): ")
}

/// Reads a number. An error calls it `what`.
fn parse_number(
    text: &UserText,
    what: &str,
    allowed: &Interval,
    lang: Lang,
) -> Result<i32, UserError> {
    if let Ok(number) = text.as_str().parse::<ClampedInt>() {
        return Ok(number.to_i32());
    }
    let message = if let Some(why) = text.why_unreadable(lang) {
        why.into()
    } else if text.as_str().split_whitespace().all(|word| word.parse::<ClampedInt>().is_ok()) {
        say!(
            lang,
            "{what} is more than one number. Give one at a time, with no spaces.",
            "{what} é mais do que um número. Dê um de cada vez, sem espaços.",
        )
    } else if text.as_str().replace(['.', ',', ' ', '_'], "").parse::<ClampedInt>().is_ok() {
        say!(
            lang,
            "{what} is not a whole number: leave out decimals and separators.",
            "{what} não é um número inteiro: não use decimais nem separadores.",
        )
    } else {
        say!(lang, "{what} is not a number.", "{what} não é um número.")
    };
    Err(UserError::new(ErrorCode::BadMove, message, range_hint(allowed, lang)))
}

pub fn out_of_range_error(allowed: &Interval, lang: Lang) -> UserError {
    let message = say!(
        lang,
        "That number is out of range ({range}).",
        "Esse número está fora dos limites ({range}).",
        range = range_text(allowed),
    );
    UserError::new(ErrorCode::OutOfRange, message, range_hint(allowed, lang))
}

pub fn range_hint(allowed: &Interval, lang: Lang) -> String {
    let (first, last) = (allowed.start(), allowed.end());
    say!(
        lang,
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

/// Two lines that show the `possible` numbers: a bar of the `allowed` range, and a list.
pub fn possible_text(possible: Vec<Interval>, allowed: &Interval, lang: Lang) -> String {
    let mut list: Vec<String> = possible.iter().take(MAX_RANGES_LISTED).map(range_text).collect();
    list.extend((possible.len() > MAX_RANGES_LISTED).then(|| "…".into()));
    let (possible, list) = (Ranges(possible), list.join(", "));
    let words = match possible.count() {
        1 => say!(lang, "Only {list} still fits.", "Só {list} ainda é possível."),
        n => say!(lang, "{n} numbers still fit: {list}", "{n} números ainda possíveis: {list}"),
    };
    format!("  {} {} {}\n{words}", allowed.start(), bar(&possible, allowed), allowed.end())
}

/// Divides the `allowed` range into cells, and shows whether all, some or none of each still fit.
fn bar(possible: &Ranges, allowed: &Interval) -> String {
    let first = i64::from(*allowed.start());
    let size = i64::from(*allowed.end()) - first + 1;
    let cells = size.min(BAR_WIDTH);
    let cell_width = (BAR_WIDTH / cells).min(3) as usize;
    let cell = |cell: i64| {
        let [start, end] = [cell, cell + 1].map(|edge| (first + edge * size / cells) as i32);
        let (style, mark) = match possible.intersection(&[start..=end - 1]).count() {
            0 => (FAINT, "·"),
            count if count == u64::from(end.abs_diff(start)) => (ACCENT, "█"),
            _ => (ACCENT, "▒"),
        };
        paint(style, mark.repeat(cell_width))
    };
    (0..cells).map(cell).collect()
}

/// The `possible` numbers that start with `prefix`, for TAB, in ascending order.
pub fn complete_number(possible: Vec<Interval>, prefix: &str) -> MoveCompletions {
    let matching = Ranges(possible).intersection(&numbers_starting_with(prefix));
    offer_guesses(matching.count(), |index| matching.nth(index).map(|number| number.to_string()))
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
