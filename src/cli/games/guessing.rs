//! What the three guessing games have in common.

use std::fmt::Display;
use std::marker::PhantomData;

use clap::Subcommand;
use serde::Serialize;
use serde_json::json;

use crate::cli::app::App;
use crate::cli::failure::{Code, Told};
use crate::cli::front::{Action, Front, Shown};
use crate::cli::paint::{BAD, GOOD, STRONG, indent, paint};
use crate::cli::reply::Outcome;
use crate::cli::typed::Typed;
use crate::cli::verbs::make_move;
use crate::cli::words::both;
use crate::game::{Game, MAX_ATTEMPTS, Status};
use crate::guessing::{Hint, Remark};
use crate::lang::{Lang, say};
use crate::round::Round;
use crate::store::Stored;
use crate::table::Table;
use crate::view::View;

/// A review has no room to spell out a larger one.
const LONGEST_RISK: u64 = 99_999;

/// A game whose move is a guess.
pub(in crate::cli) trait Guessing: Front {
    const GUESS_EXAMPLE: &'static str;
    /// What the guess is called in help.
    const GUESS_NAME: &'static str = "N";

    fn guess(round: &mut Round<Self>, guess: &Typed, lang: Lang) -> Result<(), Told>;
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(in crate::cli) enum Guess<G: Guessing> {
    #[command(alias = "palpite", after_help = G::GUESS_EXAMPLE, about = both!(
        "Make one attempt",
        "Faz uma tentativa",
    ))]
    Guess {
        #[arg(value_name = G::GUESS_NAME, allow_negative_numbers = true, help = both!(
            "The guess. TAB lists those that still fit",
            "O palpite. TAB lista os que ainda são possíveis",
        ))]
        guess: Typed,
        #[arg(skip)]
        game: PhantomData<G>,
    },
}

impl<G: Guessing> From<Typed> for Guess<G> {
    fn from(guess: Typed) -> Self {
        Self::Guess { guess, game: PhantomData }
    }
}

impl<G: Guessing> Action for Guess<G> {
    fn run(&self, app: &mut App) -> Outcome {
        let (Self::Guess { guess, .. }, lang) = (self, app.voice.lang);
        make_move(app, |round| G::guess(round, guess, lang))
    }
}

#[derive(Serialize)]
pub(super) struct ProgressJson {
    pub(super) attempts_used: usize,
    pub(super) attempts_left: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) possible: Option<Vec<[i64; 2]>>,
}

pub(super) fn hint_json<M>(hint: &Hint<M>, guess: impl Serialize) -> impl Serialize {
    json!({ "guess": guess, "candidates": hint.candidates, "exact": hint.exact })
}

pub(super) fn remark_json<M, J: Serialize>(
    remark: &Remark<M>,
    json: fn(&M) -> J,
) -> impl Serialize {
    let Remark { guess, before, after, best, exact, .. } = remark;
    json!({ "guess": json(guess), "before": before, "after": after, "best": json(best), "exact": exact })
}

pub(super) fn attempts_left(left: u32, lang: Lang) -> String {
    let attempts = lang.attempts(left);
    match left {
        0 => say!(lang, "no attempts left", "não restam tentativas"),
        1 => say!(lang, "{attempts} left", "resta {attempts}"),
        _ => say!(lang, "{attempts} left", "restam {attempts}"),
    }
}

/// A line to add to the answer if the last guess had been made before.
pub(super) fn repeat_note<G: Game<Move: Display>>(view: &View<G>, lang: Lang) -> String {
    match view.turns().split_last() {
        Some((last, earlier)) if earlier.iter().any(|turn| turn.play == last.play) => {
            say!(
                lang,
                "\nYou had already tried {guess}.",
                "\nJá tinha tentado {guess}.",
                guess = last.play
            )
        }
        _ => String::new(),
    }
}

/// `noun` is what the secret is called, with its article.
pub(super) fn ending<G: Stored<Secret: Display>>(
    shown: &Shown<G>,
    noun: &str,
    lang: Lang,
) -> String {
    let secret = shown.view.secret().map(|secret| paint(STRONG, secret)).unwrap_or_default();
    let attempts = lang.attempts(shown.view.turns().len() as u64);
    let verdict = match shown.view.status() {
        Status::Won => paint(
            GOOD,
            say!(
                lang,
                "Congratulations! You got it in {attempts}.",
                "Parabéns! Acertou em {attempts}."
            ),
        ),
        Status::GivenUp => {
            paint(BAD, say!(lang, "You gave up after {attempts}.", "Desistiu após {attempts}."))
        }
        _ => paint(
            BAD,
            say!(lang, "You did not get it in {attempts}.", "Não acertou em {attempts}."),
        ),
    };
    say!(lang, "{verdict} {noun} was {secret}.", "{verdict} {noun} era {secret}.")
}

pub(super) fn reason<M: Display>(hint: &Hint<M>, attempts_left: u32, lang: Lang) -> String {
    let Hint { guess, candidates, groups, worst, .. } = hint;
    if *candidates == 1 && hint.exact {
        return say!(
            lang,
            "Only {guess} fits every answer.",
            "Só {guess} condiz com todas as respostas."
        );
    }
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
            "Na última tentativa, {guess} é tão provável como outra."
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

pub(super) fn review<M: Display + PartialEq>(
    remarks: &[Remark<M>],
    won: bool,
    lang: Lang,
) -> String {
    let mut table = Table::new(">>>>><");
    table.row(lang.pick(
        ["", "Guess", "Before", "After", "Best", ""],
        ["", "Palpite", "Antes", "Depois", "Melhor", ""],
    ));
    for (number, remark) in (1..).zip(remarks) {
        let count = |count: u64| format!("{}{count}", if remark.exact { "" } else { "~" });
        let (worst, best_worst) = (remark.worst, remark.best_worst);
        let verdict = if won && number == remarks.len() {
            paint(GOOD, lang.pick("won", "acertou"))
        } else if remark.guess == remark.best {
            paint(GOOD, lang.pick("the best move", "a melhor jogada"))
        } else if remark.after == remark.before && remark.exact {
            paint(BAD, lang.pick("told nothing new", "nada disse de novo"))
        } else if worst > best_worst.max(LONGEST_RISK) {
            lang.pick("riskier", "mais arriscado").into()
        } else if worst > best_worst {
            say!(lang, "risked {worst}, not {best_worst}", "arriscou {worst}, e não {best_worst}")
        } else {
            lang.pick("sound", "boa jogada").into()
        };
        let (guess, best) = (remark.guess.to_string(), remark.best.to_string());
        table.row([
            format!("{number}."),
            guess,
            count(remark.before),
            count(remark.after),
            best,
            verdict,
        ]);
    }
    let key = lang.pick(
        "Before and After count the secrets that still fitted. A guess risks the most that it could have left.",
        "Antes e Depois contam os segredos ainda possíveis. Um palpite arrisca o máximo que podia ter deixado.",
    );
    format!("{}\n\n{key}", indent(table))
}

/// What is left of an open round: what is `possible`, if that is shown, and the attempts.
pub(super) fn standing(possible: &str, left: u32, lang: Lang) -> String {
    let attempts = lang.attempts(left);
    let line = say!(lang, "You have {attempts} left.", "Ainda tem {attempts}.");
    if possible.is_empty() { line } else { format!("{possible}\n{line}") }
}

pub(super) fn bad_attempts(lang: Lang) -> Told {
    Code::BadSettings.told(
        say!(
            lang,
            "A round has 1 to {MAX_ATTEMPTS} attempts.",
            "Um jogo tem de 1 a {MAX_ATTEMPTS} tentativas."
        ),
        lang.pick("Change --attempts.", "Mude --attempts."),
    )
}
