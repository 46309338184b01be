//! The hints of the guessing games, as text and as JSON.

use std::fmt::Display;

use serde::Serialize;

use super::notation::Notation;
use super::text::round_estimate;
use crate::cli::app::App;
use crate::cli::game::{GameCli, GameText};
use crate::cli::output::{CommandResult, OutputMode, Reply};
use crate::cli::terminal::style::{FAINT, STRONG, paint, paragraphs};
use crate::cli::verbs;
use crate::guessing::{Guessing, Hint};
use crate::store::SavedAs;
use crate::{Lang, Puzzle, say};

#[derive(Serialize)]
struct HintJson<Guess> {
    guess: Guess,
    candidates: u64,
    exact: bool,
    reason: String,
}

#[derive(Serialize)]
struct SolveJson<Guess, Possible> {
    #[serde(flatten)]
    hint: HintJson<Guess>,
    #[serde(flatten)]
    possible: Possible,
}

/// The handler of `hint`.
pub fn hint<G: GameCli<Move: Display> + Guessing>(app: &mut App) -> CommandResult {
    let (stored, hint) = verbs::take_hint::<G>(app)?;
    let Hint { guess, candidates, exact, .. } = hint;
    let attempts_left = G::attempts_left(stored.round.view().known());
    let reason = reason_text(&hint, &guess.to_string(), attempts_left, app.lang());
    let json = HintJson { guess: G::SavedMove::from_value(&guess), candidates, exact, reason };
    Ok(verbs::hint_reply::<G>(&format!("guess {guess}"), &json.reason, &json, app.mode))
}

/// The reply to `solve`: a hint, and the secrets that still fit.
pub fn solve_reply<G: GameText + Guessing>(
    puzzle: &Puzzle<G>,
    hint: &Hint<G::Move>,
    notation: &impl Notation<G>,
    mode: OutputMode,
) -> Reply {
    let Hint { guess, candidates, exact, .. } = *hint;
    let written = notation.guess_text(guess);
    let reason = reason_text(hint, &written, G::attempts_left(puzzle.view().known()), mode.lang);
    let json = || SolveJson {
        hint: HintJson {
            guess: notation.guess_json(guess),
            candidates,
            exact,
            reason: reason.clone(),
        },
        possible: notation.possible_json(puzzle),
    };
    let text = |lang: Lang| {
        let (view, guess) = (puzzle.view(), paint(STRONG, &written));
        if view.turns().last().is_some_and(|turn| G::is_win(view.settings(), turn.answer)) {
            return say!(
                lang,
                "The game is won: it was {guess}.",
                "O jogo está ganho: era {guess}."
            );
        }
        let next = say!(
            lang,
            "For the next guess, add {written}:ANSWER to the line.",
            "Para o palpite seguinte, junte {written}:RESPOSTA à linha.",
        );
        let note = last_attempt_note(puzzle, lang);
        paragraphs([
            notation.possible_text(puzzle, lang),
            say!(lang, "Hint: {guess}\n{reason}{note}", "Dica: {guess}\n{reason}{note}"),
            if candidates == 1 && exact { String::new() } else { paint(FAINT, next) },
        ])
    };
    mode.reply(json, text)
}

/// A sentence to follow a reason. Somebody who gave no settings may not know that they have a limit.
pub fn last_attempt_note<G: Guessing>(puzzle: &Puzzle<G>, lang: Lang) -> String {
    if G::attempts_left(puzzle.view().known()) != 1 {
        return String::new();
    }
    let attempts = lang.attempts(puzzle.view().turns().len() as u64 + 1);
    say!(
        lang,
        " These settings allow {attempts}, but you can go on past them.",
        " Estas definições dão {attempts}, mas pode continuar depois disso.",
    )
}

/// Why the hint's guess is the best. `guess` is how that guess is written.
pub fn reason_text<M>(hint: &Hint<M>, guess: &str, attempts_left: u32, lang: Lang) -> String {
    let Hint { candidates, groups, worst, .. } = hint;
    if *candidates == 1 && hint.exact {
        return say!(
            lang,
            "Only {guess} fits every answer.",
            "Só {guess} condiz com todas as respostas."
        );
    }
    let [candidates, worst] = [*candidates, *worst].map(|count| round_estimate(count, hint.exact));
    let about = if hint.exact { "" } else { lang.pick("about ", "cerca de ") };
    let count = say!(
        lang,
        "There are {about}{candidates} possibilities.",
        "Há {about}{candidates} possibilidades."
    );
    let why = if attempts_left == 1 {
        say!(
            lang,
            "On the last attempt, {guess} is as likely as any.",
            "Na última tentativa, {guess} é tão provável como qualquer outro."
        )
    } else if hint.can_win {
        say!(
            lang,
            "{guess} may win, and splits them into {groups} groups, leaving {about}{worst} at worst.",
            "{guess} pode acertar, e divide-as em {groups} grupos, deixando {about}{worst} no pior caso.",
        )
    } else {
        say!(
            lang,
            "{guess} is ruled out, but tells more: it splits them into {groups} groups, leaving {about}{worst} at worst.",
            "{guess} já não é possível, mas diz mais: divide-as em {groups} grupos, deixando {about}{worst} no pior caso.",
        )
    };
    format!("{count} {why}")
}
