//! Short arguments about a Mastermind code, such as people make on paper.
//!
//! Most of them use how many digits of a guess are *found* in the code, which is its exact and
//! misplaced digits together.

use std::collections::BTreeSet;

use crate::Turn;
use crate::mastermind::{Code, Mastermind, Settings};
use crate::text::{Text, list_of, text};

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
            "A resposta {number} não encontrou nada em {guess}, logo o código não tem esses algarismos."
        );
        return Some(Argument { digits: turn.digits(), text });
    }
    let text = text!(
        "Answer {number} found every digit of {guess}, so the code has those and no others.",
        "A resposta {number} encontrou todos os algarismos de {guess}, logo o código tem esses e mais nenhum."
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
            "A resposta {first} excluiu todos os algarismos de {empty}. Logo, o que a resposta \
             {second} encontrou em {guess} só pode ser {rest}.",
            first = empty.number,
            empty = empty.guess,
            second = turn.number,
            guess = turn.guess,
            rest = list_of(rest),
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
            "{more} tem os algarismos de {less}, com {present} em vez de {absent}, e acertou em \
             mais um. Logo, o código tem o {present}, e não o {absent}.",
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
        text!("it lacks {others}", "não tem {others}", others = list_of(others))
    } else if !settings.repeats() && found + others.len() == length {
        text!("it also has {others}", "também tem {others}", others = list_of(others))
    } else {
        return None;
    };
    let text = text!(
        "{a} and {b} share no digit, and together have {found} of the code's {length}. So {conclusion}.",
        "{a} e {b} não partilham algarismos, e juntos têm {found} dos {length} do código. Logo, {conclusion}.",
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
            "A resposta {number} disse que nenhum algarismo de {guess} está no seu lugar. Logo, o \
             lugar 1 não é {first}, e o mesmo vale para os outros."
        ));
    }
    (exact == found && turn.has_no_repeats() && !settings.repeats()).then(|| {
        text!(
            "Answer {number} said that no digit of {guess} is misplaced. So if the code has \
             {first}, it is in place 1, and the same goes for the others.",
            "A resposta {number} disse que nenhum algarismo de {guess} está trocado. Logo, se o \
             código tem o {first}, é no lugar 1, e o mesmo vale para os outros."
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
            "Ainda não se sabe nada. Um palpite com vários algarismos diferentes diz mais."
        );
    };
    text!(
        "Start from answer {number}, which found the most. Try each choice of which digits of \
         {guess} are in the code, and check it against the other answers.",
        "Comece pela resposta {number}, que foi a que mais encontrou. Experimente cada escolha dos \
         algarismos de {guess} que estão no código, e confira-a com as outras respostas."
    )
}
