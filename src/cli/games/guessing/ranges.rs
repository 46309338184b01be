//! What the two games that guess a number share: the numbers that still fit.

use std::ops::RangeInclusive;

use super::json::ProgressJson;
use super::spread::spread;
use crate::cli::failure::{Code, Told};
use crate::cli::paint::{ACCENT, FAINT, paint};
use crate::cli::typed::Typed;
use crate::lang::{Lang, say};

const STRIP_CELLS: i64 = 50;
const LISTED: usize = 5;

/// Ascending ranges, each as its first and last number.
pub(in crate::cli::games) struct Ranges(Vec<[i64; 2]>);

impl From<Vec<RangeInclusive<i32>>> for Ranges {
    fn from(ranges: Vec<RangeInclusive<i32>>) -> Self {
        Self(ranges.iter().map(|range| [*range.start(), *range.end()].map(i64::from)).collect())
    }
}

impl Ranges {
    pub(in crate::cli::games) fn progress_json(
        self,
        attempts_used: usize,
        attempts_left: u32,
    ) -> ProgressJson {
        ProgressJson { attempts_used, attempts_left, possible: Some(self.0) }
    }

    /// A strip of the `whole` range, and under it the numbers in words.
    pub(in crate::cli::games) fn text(&self, whole: RangeInclusive<i32>, lang: Lang) -> String {
        let mut listed: Vec<String> =
            self.0.iter().take(LISTED).map(|&[first, last]| span(first, last)).collect();
        listed.extend((self.0.len() > LISTED).then(|| "…".into()));
        let (count, listed) = (self.count(), listed.join(", "));
        let words = match count {
            1 => say!(lang, "Only {listed} still fits.", "Só {listed} ainda é possível."),
            _ => say!(
                lang,
                "{count} numbers still fit: {listed}",
                "{count} números ainda possíveis: {listed}"
            ),
        };
        format!("  {} {} {}\n{words}", whole.start(), self.strip(&whole), whole.end())
    }

    fn strip(&self, whole: &RangeInclusive<i32>) -> String {
        let first = i64::from(*whole.start());
        let size = i64::from(*whole.end()) - first + 1;
        let cells = size.min(STRIP_CELLS);
        let cell = |cell: i64| {
            let [start, end] = [cell, cell + 1].map(|edge| first + edge * size / cells);
            let fitting = self.within([[start, end - 1]]).count();
            let mark = if fitting == end - start {
                "█"
            } else if fitting > 0 {
                "▒"
            } else {
                "·"
            };
            paint(
                if fitting > 0 { ACCENT } else { FAINT },
                mark.repeat((STRIP_CELLS / cells).min(3) as usize),
            )
        };
        (0..cells).map(cell).collect()
    }

    /// The numbers for TAB that start with `typed`, ascending.
    pub(in crate::cli::games) fn offers(&self, typed: &str) -> Vec<String> {
        let matching = self.within(starting_with(typed));
        let numbers = spread(matching.count()).filter_map(|place| matching.nth(place));
        numbers.map(|number| number.to_string()).collect()
    }

    fn count(&self) -> i64 {
        self.0.iter().map(|[first, last]| last - first + 1).sum()
    }

    fn nth(&self, mut place: i64) -> Option<i64> {
        self.0.iter().find_map(|&[first, last]| {
            let number = first + place;
            place -= last - first + 1;
            (number <= last).then_some(number)
        })
    }

    /// The part that is inside `bounds`, which ascend.
    fn within(&self, bounds: impl IntoIterator<Item = [i64; 2]>) -> Self {
        let clip = |[low, high]: [i64; 2]| {
            self.0.iter().map(move |&[first, last]| [first.max(low), last.min(high)])
        };
        Self(bounds.into_iter().flat_map(clip).filter(|[first, last]| first <= last).collect())
    }
}

/// The numbers whose text starts with `typed`: 25 gives 25, 250–259, 2500–2599…
fn starting_with(typed: &str) -> Vec<[i64; 2]> {
    let scales = (0..10).map(|digits| 10_i64.pow(digits));
    let number = typed.parse::<i32>().ok().filter(|number| number.to_string() == typed);
    match (typed, number.map(i64::from)) {
        ("", _) => vec![[i64::MIN, i64::MAX]],
        ("-", _) => vec![[i64::MIN, -1]],
        (_, Some(0)) => vec![[0, 0]],
        (_, Some(start @ 1..)) => {
            scales.map(|scale| [start * scale, (start + 1) * scale - 1]).collect()
        }
        (_, Some(start)) => {
            scales.rev().map(|scale| [(start - 1) * scale + 1, start * scale]).collect()
        }
        (_, None) => Vec::new(),
    }
}

/// `5`, `5–9`, or `-9…-5` where a dash would read as a minus.
pub(in crate::cli::games) fn span(first: impl Into<i64>, last: impl Into<i64>) -> String {
    match (first.into(), last.into()) {
        (first, last) if first == last => first.to_string(),
        (first @ 0.., last) => format!("{first}–{last}"),
        (first, last) => format!("{first}…{last}"),
    }
}

/// Reads a guess or a secret, which the message calls `what`.
pub(in crate::cli::games) fn number(
    typed: &Typed,
    what: &str,
    whole: &RangeInclusive<i32>,
    lang: Lang,
) -> Result<i32, Told> {
    let number =
        typed.whole(what, lang).map_err(|why| Code::BadMove.told(why, choose(whole, lang)))?;
    Ok(number.int())
}

pub(in crate::cli::games) fn out_of_range(whole: &RangeInclusive<i32>, lang: Lang) -> Told {
    let range = span(*whole.start(), *whole.end());
    let message = say!(
        lang,
        "That number is out of range ({range}).",
        "Esse número está fora dos limites ({range})."
    );
    Code::OutOfRange.told(message, choose(whole, lang))
}

fn choose(whole: &RangeInclusive<i32>, lang: Lang) -> String {
    let (first, last) = (whole.start(), whole.end());
    say!(
        lang,
        "Type a whole number from {first} to {last}.",
        "Escreva um número inteiro de {first} a {last}."
    )
}
