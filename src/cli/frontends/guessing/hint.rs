//! `hint` in a guessing game: the best guess, and why.

use std::fmt::Display;

use serde::Serialize;

use crate::cli::app::App;
use crate::cli::args::verb::Verb;
use crate::cli::commands::round;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::CommandResult;
use crate::games::guessing::{Guessing, Hint};
use crate::store::SavedAs;
use crate::text::{Text, text};

#[derive(Serialize)]
pub struct HintJson<'a, Guess> {
    pub guess: Guess,
    pub candidates: u64,
    pub exact: bool,
    pub reason: &'a str,
}

/// The handler of `hint`.
pub fn hint<G: GameCli<Move: Display> + Guessing>(app: &mut App) -> CommandResult {
    let (stored, hint) = round::take_hint::<G>(app)?;
    let Hint { guess, candidates, exact, .. } = hint;
    let attempts_left = G::attempts_left(stored.round.view().known());
    let reason = reason_text(&hint, &guess.to_string(), attempts_left);
    let json = HintJson {
        guess: G::SavedMove::from_value(&guess),
        candidates,
        exact,
        reason: reason.get(app.lang()),
    };
    Ok(round::hint_reply::<G>(
        &format!("{} {guess}", Verb::Guess),
        &reason,
        json,
        &stored.meta,
        app.mode,
    ))
}

/// Why the hint's guess is the best. `guess` is how that guess is written.
pub fn reason_text<M>(hint: &Hint<M>, guess: &str, attempts_left: u32) -> Text {
    let Hint { candidates, groups, worst, .. } = hint;
    if *candidates == 1 && hint.exact {
        return only_one_fits_text(guess);
    }
    let [candidates, worst] = [*candidates, *worst].map(|count| round_estimate(count, hint.exact));
    let about = text!("about ", "cerca de ").only_if(!hint.exact);
    let count = text!(
        "There are {about}{candidates} possibilities.",
        "Há {about}{candidates} possibilidades.",
        about
    );
    let why = if attempts_left == 1 {
        text!(
            "On the last attempt, {guess} is as likely as any.",
            "Na última tentativa, {guess} é tão provável como qualquer outra."
        )
    } else if hint.can_win {
        text!(
            "{guess} may win, and splits them into {groups} groups, leaving {about}{worst} at \
             worst.",
            "O palpite {guess} pode ser o segredo e divide-as em {groups} grupos. No pior caso, \
             ficam reduzidas a {about}{worst}.",
            about
        )
    } else {
        text!(
            "{guess} is ruled out, but tells more: it splits them into {groups} groups, leaving \
             {about}{worst} at worst.",
            "O palpite {guess} já não pode ser o segredo, mas dá mais informação: divide-as em \
             {groups} grupos. No pior caso, ficam reduzidas a {about}{worst}.",
            about
        )
    };
    count + " " + why
}

pub fn only_one_fits_text(guess: &str) -> Text {
    text!("Only {guess} fits every answer.", "Só {guess} condiz com todas as respostas.")
}

/// Rounds a count to two significant digits unless it is exact. More would look too precise.
pub fn round_estimate(count: u64, exact: bool) -> u64 {
    let unit = if exact { 1 } else { 10_u64.pow(count.max(10).ilog10() - 1) };
    (count + unit / 2) / unit * unit
}
