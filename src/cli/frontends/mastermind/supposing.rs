//! A proof by contradiction that a digit is in a Mastermind code, or is not. It supposes the
//! opposite, and follows the answers one at a time until one of them cannot hold.

use super::deductions::{Digits, NumberedTurn, digits_text};
use crate::mastermind::Settings;
use crate::text::{Text, list_of, text};

/// Nobody would follow a longer proof.
const MAX_STEPS: usize = 4;

/// The fact that the code has exactly `count` of these `digits`, and the words that say why.
struct Count {
    digits: Digits,
    count: usize,
    why: Text,
}

/// What a count adds to what is supposed.
struct Step<'a> {
    from: &'a Count,
    digits: Digits,
    are_present: bool,
}

/// The proof, if there is a short one. It works only for codes with no repeats.
pub fn proof(
    settings: &Settings,
    turns: &[NumberedTurn],
    digit: u8,
    is_present: bool,
) -> Option<Text> {
    let counts = if settings.repeats() { Vec::new() } else { counts(settings, turns) };
    let (mut present, mut absent, mut steps) = (Digits::new(), Digits::new(), Vec::new());
    if is_present { &mut absent } else { &mut present }.insert(digit);
    loop {
        // How many of a count's digits the code must have by now, and how many it may have.
        let least = |one: &Count| one.digits.intersection(&present).count();
        let most = |one: &Count| one.digits.difference(&absent).count();
        if let Some(broken) =
            counts.iter().find(|one| !(least(one)..=most(one)).contains(&one.count))
        {
            let has_too_many = least(broken) > broken.count;
            let steps = needed_steps(steps, &broken.digits, has_too_many);
            return (steps.len() <= MAX_STEPS)
                .then(|| proof_text(digit, is_present, &steps, broken, has_too_many));
        }
        let is_settled = |one: &&Count| [least(one), most(one)].contains(&one.count);
        let from = counts.iter().filter(|one| least(one) < most(one)).find(is_settled)?;
        let (digits, are_present) =
            (&(&from.digits - &present) - &absent, most(from) == from.count);
        if are_present { &mut present } else { &mut absent }.extend(&digits);
        steps.push(Step { from, digits, are_present });
    }
}

/// What each answer counted, and what two guesses that share no digit leave for the other digits.
fn counts(settings: &Settings, turns: &[NumberedTurn]) -> Vec<Count> {
    let (all, length) = (Digits::from_iter(0..settings.symbols() as u8), settings.digits());
    let mut counts = Vec::new();
    for turn in turns {
        let NumberedTurn { number, guess, found, .. } = *turn;
        let why = text!(
            "answer {number} found {found} of the digits of {guess}",
            "o código tem {found} dos algarismos de {guess} (jogada {number})"
        );
        counts.push(Count { digits: turn.digits(), count: found, why });
    }
    for (index, one) in turns.iter().enumerate() {
        for other in turns[..index].iter().filter(|other| other.digits().is_disjoint(&one.digits()))
        {
            let digits = &(&all - &one.digits()) - &other.digits();
            let count = length.saturating_sub(one.found + other.found);
            let why = text!(
                "answers {first} and {second} leave exactly {count} among {list}",
                "o código tem exatamente {count} dos restantes algarismos ({list}), pelas jogadas \
                 {first} e {second}",
                first = other.number,
                second = one.number,
                list = list_of(&digits),
            );
            counts.push(Count { digits, count, why });
        }
    }
    let why = text!("the code has {length} digits", "o código tem {length} algarismos");
    counts.push(Count { digits: all, count: length, why });
    counts
}

/// Drops the steps that the contradiction does not rest on. It is about these `digits`, of which
/// the code would have too many or too few.
fn needed_steps<'a>(steps: Vec<Step<'a>>, digits: &Digits, has_too_many: bool) -> Vec<Step<'a>> {
    let (mut needed, mut kept) = (vec![(digits, has_too_many)], Vec::new());
    for step in steps.into_iter().rev() {
        let is_used = |&(digits, are_present): &(&Digits, bool)| {
            are_present == step.are_present && !digits.is_disjoint(&step.digits)
        };
        if needed.iter().any(is_used) {
            // Digits are proven present by others that are absent, and the other way round.
            needed.push((&step.from.digits, !step.are_present));
            kept.insert(0, step);
        }
    }
    kept
}

fn proof_text(
    digit: u8,
    is_present: bool,
    steps: &[Step],
    broken: &Count,
    has_too_many: bool,
) -> Text {
    let step_text = |Step { from, digits, are_present }: &Step| {
        let (why, list) = (&from.why, digits_text(digits));
        if *are_present {
            text!(
                " As {why}, it would have {list}.",
                " Como {why}, teria de incluir {list}.",
                why,
                list
            )
        } else {
            text!(
                " As {why}, it would lack {list}.",
                " Como {why}, teria de excluir {list}.",
                why,
                list
            )
        }
    };
    let amount = if has_too_many { text!("more", "mais") } else { text!("fewer", "menos") };
    let clash = text!(
        " But {why}, and that would make {amount}.",
        " Mas {why}, e assim teria {amount}.",
        why = &broken.why,
        amount
    );
    let steps = Text::join(steps.iter().map(step_text), "");
    supposing(digit, is_present, steps + clash)
}

/// Supposes the opposite of a fact, gives the `argument` against that, and concludes.
pub fn supposing(digit: u8, is_present: bool, argument: Text) -> Text {
    if is_present {
        text!(
            "Suppose that the code had no {digit}.{argument} So {digit} is in the code.",
            "Suponha que o código não tinha o {digit}.{argument} Logo, tem o {digit}.",
            argument
        )
    } else {
        text!(
            "Suppose that the code had {digit}.{argument} So {digit} is not in the code.",
            "Suponha que o código tinha o {digit}.{argument} Logo, não tem o {digit}.",
            argument
        )
    }
}
