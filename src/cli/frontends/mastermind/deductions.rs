//! Short arguments about a Mastermind code, such as people make on paper.
//!
//! Most of them use how many digits of a guess are *found* in the code, which is its exact and
//! misplaced digits together.

use std::collections::BTreeSet;

use crate::mastermind::{Code, Mastermind, Settings};
use crate::text::{Text, list_of, text};
use crate::{Lang, Turn};

pub type Digits = BTreeSet<u8>;

/// A turn with its number, and how many of its digits were found.
#[derive(Clone, Copy)]
pub struct NumberedTurn {
    pub number: usize,
    pub guess: Code,
    exact: usize,
    pub found: usize,
}

impl NumberedTurn {
    pub fn new((number, Turn { play, answer }): (usize, &Turn<Mastermind>)) -> Self {
        let (exact, found) = (answer.exact.into(), (answer.exact + answer.misplaced).into());
        Self { number, guess: *play, exact, found }
    }

    pub fn digits(&self) -> Digits {
        self.guess.digits().iter().copied().collect()
    }

    /// Without repeats, each digit that is found is a different one.
    fn has_no_repeats(&self) -> bool {
        self.digits().len() == self.guess.digits().len()
    }
}

/// An argument that some digits are in the code, or are not.
pub struct Argument {
    pub digits: Digits,
    pub text: Text,
}

/// Some digits in a sentence. In Portuguese, each has its article: `o 4 e o 7`.
pub fn digits_text<'a>(digits: impl IntoIterator<Item = &'a u8>) -> Text {
    list_of(digits.into_iter().map(|digit| text!("{digit}", "o {digit}")))
}

/// The same after a "not", where Portuguese has `o 4 nem o 7`.
fn missing_digits_text(digits: &[u8]) -> Text {
    Text::from_fn(|lang| match lang {
        Lang::English => list_of(digits).get(lang).into(),
        Lang::Portuguese => {
            digits.iter().map(|digit| format!("o {digit}")).collect::<Vec<_>>().join(" nem ")
        }
    })
}

/// Every argument about digits that one or two answers give, starting from the latest answer. One
/// that compares two answers is less obvious, and comes first.
pub fn about_digits(settings: &Settings, turns: &[NumberedTurn]) -> Vec<Argument> {
    let mut arguments = Vec::new();
    for (index, turn) in turns.iter().enumerate().rev() {
        for other in &turns[..index] {
            arguments.extend(rest_are_found(other, turn).or_else(|| rest_are_found(turn, other)));
            arguments.extend(one_digit_swapped(other, turn));
            arguments.extend(all_found_between(other, turn, settings));
        }
    }
    arguments.extend(turns.iter().rev().filter_map(|turn| all_or_none_found(turn, settings)));
    arguments
}

/// What the latest answer that says anything simple about places says, or else where to start.
pub fn about_places_or_where_to_start(settings: &Settings, turns: &[NumberedTurn]) -> Text {
    let argument = turns.iter().rev().find_map(|turn| about_places(turn, settings));
    argument.unwrap_or_else(|| where_to_start(turns))
}

fn all_or_none_found(turn: &NumberedTurn, settings: &Settings) -> Option<Argument> {
    let NumberedTurn { number, guess, found, .. } = *turn;
    if found == 0 {
        let text = text!(
            "Answer {number} found nothing in {guess}, so the code has none of its digits.",
            "Na jogada {number}, {guess} não teve certos nem trocados. Logo, o código não tem \
             nenhum desses algarismos."
        );
        return Some(Argument { digits: turn.digits(), text });
    }
    let text = text!(
        "Answer {number} found every digit of {guess}, so the code has those and no others.",
        "Na jogada {number}, todos os algarismos de {guess} estavam certos ou trocados. Logo, o \
         código tem esses e mais nenhum."
    );
    let digits = (0..settings.symbols() as u8).collect();
    (found == guess.digits().len()).then_some(Argument { digits, text })
}

/// One answer ruled out some digits of another guess, and what is left of it is just what was found.
fn rest_are_found(empty: &NumberedTurn, turn: &NumberedTurn) -> Option<Argument> {
    let out = empty.digits();
    let rest: Vec<u8> =
        turn.guess.digits().iter().copied().filter(|digit| !out.contains(digit)).collect();
    let applies = empty.found == 0 && rest.len() == turn.found;
    (applies && (1..turn.guess.digits().len()).contains(&rest.len())).then(|| Argument {
        digits: rest.iter().copied().collect(),
        text: text!(
            "Answer {first} ruled out every digit of {empty}. So what answer {second} found in \
             {guess} must be {rest}.",
            "A jogada {first} excluiu todos os algarismos de {empty}. Logo, na jogada {second}, o \
             que {guess} tem em comum com o código só pode ser {rest}.",
            first = empty.number,
            empty = empty.guess,
            second = turn.number,
            guess = turn.guess,
            rest = digits_text(&rest),
        ),
    })
}

/// Two guesses differ in one digit, and more was found in one of them.
fn one_digit_swapped(a: &NumberedTurn, b: &NumberedTurn) -> Option<Argument> {
    let (less, more) = if a.found < b.found { (a, b) } else { (b, a) };
    let only =
        |one: &NumberedTurn, other: &NumberedTurn| Vec::from_iter(&one.digits() - &other.digits());
    let (&[present], &[absent]) = (&only(more, less)[..], &only(less, more)[..]) else {
        return None;
    };
    (a.has_no_repeats() && b.has_no_repeats() && less.found < more.found).then(|| Argument {
        digits: [present, absent].into(),
        text: text!(
            "{more} has the digits of {less}, with {present} instead of {absent}, and one more was \
             found. So the code has {present}, and not {absent}.",
            "{more} tem os mesmos algarismos que {less}, mas com o {present} em vez do {absent}, e \
             acertou em mais um. Logo, o código tem o {present} e não tem o {absent}.",
            more = more.guess,
            less = less.guess,
        ),
    })
}

/// Two guesses share no digit, so what was found in them adds up.
fn all_found_between(a: &NumberedTurn, b: &NumberedTurn, settings: &Settings) -> Option<Argument> {
    let tried = &a.digits() | &b.digits();
    let others =
        Vec::from_iter((0..settings.symbols() as u8).filter(|digit| !tried.contains(digit)));
    if !a.digits().is_disjoint(&b.digits()) || others.is_empty() {
        return None;
    }
    let digits = others.iter().copied().collect();
    let (found, length) = (a.found + b.found, settings.digits());
    let conclusion = if found == length {
        text!("it lacks {others}", "não tem {others}", others = missing_digits_text(&others))
    } else if !settings.repeats() && found + others.len() == length {
        text!("it also has {others}", "também tem {others}", others = digits_text(&others))
    } else {
        return None;
    };
    let text = text!(
        "{a} and {b} share no digit, and together have {found} of the code's {length}. So \
         {conclusion}.",
        "{a} e {b} não têm algarismos em comum e, juntos, têm {found} dos {length} algarismos do \
         código. Logo, o código {conclusion}.",
        a = a.guess,
        b = b.guess,
        conclusion,
    );
    Some(Argument { digits, text })
}

fn about_places(turn: &NumberedTurn, settings: &Settings) -> Option<Text> {
    let NumberedTurn { number, guess, exact, found } = *turn;
    let first = guess.digits().first()?;
    if found == 0 {
        return None;
    }
    if exact == 0 {
        return Some(text!(
            "Answer {number} said that no digit of {guess} is in its place. So place 1 is not \
             {first}, and the same goes for the others.",
            "Na jogada {number}, nenhum algarismo de {guess} estava no lugar certo. Logo, o \
             {first} não está no lugar 1, e o mesmo raciocínio vale para os outros."
        ));
    }
    (exact == found && turn.has_no_repeats() && !settings.repeats()).then(|| {
        text!(
            "Answer {number} said that no digit of {guess} is misplaced. So if the code has \
             {first}, it is in place 1, and the same goes for the others.",
            "Na jogada {number}, nenhum algarismo de {guess} estava trocado. Logo, se o código \
             tiver o {first}, é no lugar 1, e o mesmo raciocínio vale para os outros."
        )
    })
}

/// Advice for a position that no short argument fits.
fn where_to_start(turns: &[NumberedTurn]) -> Text {
    let Some(NumberedTurn { number, guess, .. }) =
        turns.iter().max_by_key(|turn| (turn.found, turn.exact))
    else {
        return text!(
            "Nothing is known yet. A guess with several different digits tells the most.",
            "Ainda não se sabe nada. Um palpite com vários algarismos diferentes dá mais \
             informação."
        );
    };
    text!(
        "Start from answer {number}, which found the most. Try each choice of which digits of \
         {guess} are in the code, and check it against the other answers.",
        "Comece pela jogada {number}, a que acertou em mais algarismos. Veja que algarismos de \
         {guess} podem estar no código e confira cada hipótese com as outras respostas."
    )
}
