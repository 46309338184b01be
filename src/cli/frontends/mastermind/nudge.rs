//! `mastermind hint --nudge`: what is proven about each digit, which answers prove it, and an
//! argument for the most useful of those facts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::deductions::{NumberedTurn, about_digits, about_places_or_where_to_start};
use super::supposing::{proof, supposing};
use crate::View;
use crate::cli::commands::round::Nudge;
use crate::cli::frontends::guessing::GuessingCli;
use crate::cli::terminal::style::{FAINT, paint};
use crate::cli::terminal::width::fit_indented;
use crate::mastermind::{Code, Facts, Mastermind};
use crate::text::table::Table;
use crate::text::{Text, list_of, text};

/// The answers that prove a fact are found by trying every secret, so there may be only so many.
const MAX_SECRETS_TRIED: usize = 100_000;
/// Only this many answers are searched. Each is one bit of a `u64`.
const MAX_ANSWERS: usize = 64;

/// In a puzzle the facts would be the answer, so they are `None`.
#[derive(Serialize)]
pub struct NudgeJson {
    places: Option<Vec<String>>,
    present: Option<String>,
    absent: Option<String>,
    exact: bool,
}

/// A digit that is proven to be in the code, or not to be.
struct Fact {
    digit: u8,
    is_present: bool,
    /// The numbers of some answers that prove it, with none to spare. It is empty if they are not known.
    answers: Vec<usize>,
}

pub fn nudge(view: &View<Mastermind>, is_puzzle: bool) -> Nudge<NudgeJson> {
    let Facts { places, present, absent, exact } = Facts::of(*view.settings(), view.known());
    let facts = with_answers(view, &present, &absent);
    // If one code is left, the table would be the move itself.
    let is_decided = places.iter().all(|digits| digits.len() == 1);
    let drawing = facts_table(&places, &facts).only_if(!is_decided && !view.turns().is_empty());

    let string = |digits: &Vec<u8>| -> String { digits.iter().map(u8::to_string).collect() };
    let json = NudgeJson {
        places: (!is_puzzle).then(|| places.iter().map(string).collect()),
        present: (!is_puzzle).then(|| string(&present)),
        absent: (!is_puzzle).then(|| string(&absent)),
        exact,
    };
    Nudge { json, drawing, reason: reason(view, &facts, is_decided) }
}

/// The facts, each with the answers that prove it.
fn with_answers(view: &View<Mastermind>, present: &[u8], absent: &[u8]) -> Vec<Fact> {
    let turns = &view.turns()[..view.turns().len().min(MAX_ANSWERS)];
    // For each secret, a bit for each answer that rules it out.
    let ruling_out = |code: &Code| -> u64 {
        let bits = turns.iter().map(|turn| u64::from(code.score(&turn.play) != turn.answer));
        bits.enumerate().map(|(index, bit)| bit << index).sum()
    };
    let secrets = Mastermind::all_secrets(view.settings(), MAX_SECRETS_TRIED).unwrap_or_default();
    let secrets: Vec<(Code, u64)> =
        secrets.into_iter().map(|code| (code, ruling_out(&code))).collect();
    let fact = |digit: u8, is_present: bool| {
        let against =
            secrets.iter().filter(|(code, _)| code.digits().contains(&digit) != is_present);
        let mut used = u64::MAX;
        for index in (0..turns.len()).rev() {
            let fewer = used & !(1 << index);
            if against.clone().all(|(_, answers)| answers & fewer != 0) {
                used = fewer;
            }
        }
        let is_proven = against.clone().all(|(_, answers)| answers & used != 0);
        let answers = (1..=turns.len()).filter(|number| is_proven && used >> (number - 1) & 1 == 1);
        Fact { digit, is_present, answers: answers.collect() }
    };
    let absent = absent.iter().map(|&digit| fact(digit, false));
    present.iter().map(|&digit| fact(digit, true)).chain(absent).collect()
}

fn facts_table(places: &[Vec<u8>], facts: &[Fact]) -> Text {
    let spaced = |digits: &[u8]| Text::join(digits.iter().map(Text::from), " ");
    let mut table = Table::new("<<<");
    for (number, digits) in (1..).zip(places) {
        table.row([text!("Place {number} may be", "No lugar {number} pode estar"), spaced(digits)]);
    }
    let mut rows = BTreeMap::<(bool, &[usize]), Vec<u8>>::new();
    for fact in facts {
        rows.entry((!fact.is_present, &fact.answers)).or_default().push(fact.digit);
    }
    for ((is_absent, answers), digits) in rows {
        let title = if is_absent {
            text!("Not in it", "Fora do código")
        } else {
            text!("In the code", "No código")
        };
        let list = list_of(answers);
        let why = match answers.len() {
            0 => Text::default(),
            1 => paint(FAINT, text!("by answer {list}", "pela jogada {list}", list)),
            _ => paint(FAINT, text!("by answers {list}", "pelas jogadas {list}", list)),
        };
        table.row([title, spaced(&digits), why]);
    }
    fit_indented(&table)
}

/// The argument for the most useful fact. That is one which takes more than one answer to see, and
/// of those the newest. If only one code is left, it is the easiest, as a way in.
fn reason(view: &View<Mastermind>, facts: &[Fact], is_decided: bool) -> Text {
    let settings = view.settings();
    let turns: Vec<NumberedTurn> =
        (1..).zip(view.turns()).map(NumberedTurn::new).take(MAX_ANSWERS).collect();
    // Once an answer has found every digit, a later one can tell only about places.
    let has_all_digits = turns.iter().rev().skip(1).any(|turn| turn.found == settings.digits());
    let mut facts: Vec<&Fact> = facts.iter().filter(|_| !has_all_digits).collect();
    if is_decided {
        facts.sort_by_key(|fact| fact.answers.len());
    } else {
        facts.sort_by_key(|fact| {
            (fact.answers.len() < 2, Reverse(fact.answers.last()), fact.answers.len())
        });
    }
    let arguments = about_digits(settings, &turns);
    let explain = |fact: &&Fact| {
        let direct = arguments.iter().find(|argument| argument.digits.contains(&fact.digit));
        direct.map(|argument| argument.text.clone()).or_else(|| {
            let is_used = |turn: &&NumberedTurn| fact.answers.contains(&turn.number);
            let used: Vec<NumberedTurn> = turns.iter().filter(is_used).copied().collect();
            let by = |turns| proof(settings, turns, fact.digit, fact.is_present);
            by(&used).or_else(|| by(&turns))
        })
    };
    let argument = facts.iter().find_map(explain);
    argument
        .or_else(|| {
            facts.iter().find(|fact| !fact.answers.is_empty()).map(|fact| try_it_text(fact))
        })
        .unwrap_or_else(|| about_places_or_where_to_start(settings, &turns))
}

/// For a fact that has no short proof: which answers to check it with.
fn try_it_text(fact: &Fact) -> Text {
    let argument = text!(
        " Try to fill the places so that answers {list} all hold, and you will find no way.",
        " Tente preencher os lugares de acordo com as jogadas {list} e verá que não é possível.",
        list = list_of(&fact.answers),
    );
    supposing(fact.digit, fact.is_present, argument)
}
