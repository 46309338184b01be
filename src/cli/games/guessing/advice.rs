//! What the coach of a guessing game says.

use std::fmt::Display;

use serde::Serialize;

use super::guess::Guessing;
use crate::cli::front::Advice;
use crate::cli::paint::{BAD, GOOD, indent, paint};
use crate::game::{Coach, Game, Status};
use crate::guessing::{Hint, Remark};
use crate::lang::{Lang, say};
use crate::round::View;
use crate::store::SavedAs;
use crate::table::Table;

/// A review has no room to spell out a larger one.
const LONGEST_RISK: u64 = 999;

#[derive(Serialize)]
struct HintJson<Guess> {
    guess: Guess,
    candidates: u64,
    exact: bool,
}

#[derive(Serialize)]
struct RemarkJson<Guess> {
    guess: Guess,
    before: u64,
    after: u64,
    best: Guess,
    exact: bool,
}

impl<M: Copy + Display + Eq, G> Advice for G
where
    G: Guessing + Game<Move = M> + Coach<Hint = Hint<M>, Remark = Remark<M>>,
{
    fn hint_json(&Hint { guess, candidates, exact, .. }: &Hint<M>) -> impl Serialize {
        HintJson { guess: G::SavedMove::from_value(&guess), candidates, exact }
    }

    fn remark_json(
        &Remark { guess, before, after, best, exact, .. }: &Remark<M>,
    ) -> impl Serialize {
        let [guess, best] = [&guess, &best].map(G::SavedMove::from_value);
        RemarkJson { guess, before, after, best, exact }
    }

    fn hinted_move(hint: &Hint<M>, _: &View<G>) -> String {
        format!("guess {}", hint.guess)
    }

    fn reason_text(hint: &Hint<M>, view: &View<G>, lang: Lang) -> String {
        reason(hint, G::attempts_left(view), lang)
    }

    fn review_text(remarks: &[Remark<M>], view: &View<G>, lang: Lang) -> String {
        review(remarks, view.status() == Status::Won, lang)
    }
}

fn reason<M: Display>(hint: &Hint<M>, attempts_left: u32, lang: Lang) -> String {
    let Hint { guess, candidates, groups, worst, .. } = hint;
    if *candidates == 1 && hint.exact {
        return say!(
            lang,
            "Only {guess} fits every answer.",
            "Só {guess} condiz com todas as respostas."
        );
    }
    let [candidates, worst] = [*candidates, *worst].map(|count| shown(count, hint.exact));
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

fn review<M: Display + PartialEq>(remarks: &[Remark<M>], won: bool, lang: Lang) -> String {
    let mut table = Table::new(">>>>><");
    table.row(lang.pick(
        ["", "Guess", "Before", "After", "Best", ""],
        ["", "Palpite", "Antes", "Depois", "Melhor", ""],
    ));
    for (number, remark) in (1..).zip(remarks) {
        let count = |count: u64| {
            format!("{}{}", if remark.exact { "" } else { "~" }, shown(count, remark.exact))
        };
        let (worst, best_worst) = (remark.worst, remark.best_worst);
        let verdict = if won && number == remarks.len() {
            paint(GOOD, lang.pick("won", "acertou"))
        } else if remark.guess == remark.best {
            paint(GOOD, lang.pick("the best move", "a melhor jogada"))
        } else if remark.after == remark.before && remark.exact {
            paint(BAD, lang.pick("told nothing new", "nada disse de novo"))
        } else if worst > best_worst.max(LONGEST_RISK) {
            lang.pick("riskier", "arriscado").into()
        } else if worst > best_worst {
            say!(lang, "riskier ({worst} > {best_worst})", "arriscado ({worst} > {best_worst})")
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
        "Before and After count the secrets that still fitted. A riskier guess could have left more of them than the best one, by the figures in brackets.",
        "Antes e Depois contam os segredos ainda possíveis. Um palpite arriscado podia ter deixado mais do que o melhor, como mostram os parênteses.",
    );
    format!("{}\n\n{key}", indent(table))
}

/// An estimate keeps two digits, since more would claim too much.
fn shown(count: u64, exact: bool) -> u64 {
    let unit = if exact { 1 } else { 10_u64.pow(count.max(10).ilog10() - 1) };
    (count + unit / 2) / unit * unit
}
