//! The hints and reviews of the guessing games, as text and as JSON.

use std::fmt::Display;

use serde::Serialize;

use crate::cli::app::App;
use crate::cli::game::{GameCli, GameText, RoundView};
use crate::cli::output::CommandResult;
use crate::cli::terminal::style::{BAD, GOOD, indent, paint, paragraphs};
use crate::cli::verbs;
use crate::guessing::{Hint, Remark};
use crate::store::{SavedAs, Stored};
use crate::table::Table;
use crate::{Game, Lang, Status, say};

/// The largest worst case that a review prints. A larger one would not fit on the line.
const MAX_WORST_SHOWN: u64 = 999;

#[derive(Serialize)]
struct HintJson<Guess> {
    guess: Guess,
    candidates: u64,
    exact: bool,
    reason: String,
}

#[derive(Serialize)]
struct RemarkJson<Guess> {
    guess: Guess,
    before: u64,
    after: u64,
    best: Guess,
    exact: bool,
}

/// The handler of `hint`. `attempts_left` reads that figure from what the game knows.
pub fn hint<G>(attempts_left: fn(&G::Known) -> u32, app: &mut App) -> CommandResult
where
    G: GameCli<Move: Display, Hint = Hint<<G as Game>::Move>>,
{
    let (stored, hint) = verbs::take_hint::<G>(app)?;
    let reason = reason_text(&hint, attempts_left(stored.round.view().known()), app.lang());
    let Hint { guess, candidates, exact, .. } = hint;
    let play = format!("guess {guess}");
    let json = HintJson { guess: G::SavedMove::from_value(&guess), candidates, exact, reason };
    Ok(verbs::hint_reply::<G>(&play, &json.reason, &json, app.mode))
}

pub fn remark_json<G: Stored>(remark: &Remark<G::Move>) -> impl Serialize {
    let [guess, best] = [&remark.guess, &remark.best].map(G::SavedMove::from_value);
    RemarkJson { guess, before: remark.before, after: remark.after, best, exact: remark.exact }
}

/// Why the hint's guess is the best.
fn reason_text<M: Display>(hint: &Hint<M>, attempts_left: u32, lang: Lang) -> String {
    let Hint { guess, candidates, groups, worst, .. } = hint;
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

pub fn review_text<G: GameText<Move: Display>>(
    remarks: &[Remark<G::Move>],
    round: &RoundView<G>,
    lang: Lang,
) -> String {
    let status = round.view.status();
    let mut table = Table::new(">>>>><");
    table.row(lang.pick(
        ["", "Guess", "Before", "After", "Best", ""],
        ["", "Palpite", "Antes", "Depois", "Melhor", ""],
    ));
    for (number, remark) in (1..).zip(remarks) {
        let about = if remark.exact { "" } else { "~" };
        let count = |count: u64| format!("{about}{}", round_estimate(count, remark.exact));
        let (worst, best_worst) = (remark.worst, remark.best_worst);
        let verdict = if status == Status::Won && number == remarks.len() {
            paint(GOOD, lang.pick("won", "acertou"))
        } else if remark.guess == remark.best {
            paint(GOOD, lang.pick("the best move", "a melhor jogada"))
        } else if remark.after == remark.before && remark.exact {
            paint(BAD, lang.pick("told nothing new", "nada disse de novo"))
        } else if worst > best_worst.max(MAX_WORST_SHOWN) {
            lang.pick("riskier", "arriscado").into()
        } else if worst > best_worst {
            say!(lang, "riskier ({worst} > {best_worst})", "arriscado ({worst} > {best_worst})")
        } else {
            lang.pick("sound", "boa jogada").into()
        };
        let (guess, best) = (remark.guess.to_string(), remark.best.to_string());
        let (before, after) = (count(remark.before), count(remark.after));
        table.row([format!("{number}."), guess, before, after, best, verdict]);
    }
    let legend = lang.pick(
        "Before and After count the secrets that still fitted. A riskier guess could have left more of them than the best one, by the figures in brackets.",
        "Antes e Depois contam os segredos ainda possíveis. Um palpite arriscado podia ter deixado mais do que o melhor, como mostram os parênteses.",
    );
    paragraphs([indent(table), legend.into(), G::ending_text(round, lang)])
}

/// Rounds a count to two significant digits unless it is exact. More would look too precise.
fn round_estimate(count: u64, exact: bool) -> u64 {
    let unit = if exact { 1 } else { 10_u64.pow(count.max(10).ilog10() - 1) };
    (count + unit / 2) / unit * unit
}
