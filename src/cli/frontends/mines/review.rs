//! The review of a round as text: one verdict, the moves that mattered, and the decisive board.

use super::board::board_with_legend;
use super::cells::cell_text;
use super::hint::percent;
use super::reasons::{Explanation, explain, is_mistake};
use super::summary::wrong_flags_text;
use crate::cli::args::portuguese_names::translate;
use crate::cli::frontends::traits::Grades;
use crate::cli::output::OutputMode;
use crate::cli::terminal::style::{BAD, CAUTION, FAINT, GOOD, lines, paint, paragraphs};
use crate::cli::terminal::width::fit_indented;
use crate::mines::{Action, Cell, Mines, Remark, Verdict};
use crate::text::table::Table;
use crate::text::{Text, counted, text};
use crate::{Round, Status, View};

/// The most moves that are listed without `--all`.
const MOVES_LISTED: usize = 5;

/// A remark, and the number of its move as `status` counts them, from 1.
#[derive(Clone, Copy)]
struct Judged<'a> {
    number: usize,
    remark: &'a Remark,
    has_lost: bool,
}

/// What matters most in a review. The full screen shows only this.
pub struct Summary {
    pub verdict: Text,
    pub decisive: Option<Decisive>,
}

/// The guess that mattered most.
pub struct Decisive {
    pub number: usize,
    pub cell: Cell,
    /// The round as it was before the guess.
    pub before: Round<Mines>,
    pub explanation: Explanation,
}

pub fn summary(remarks: &[Remark], view: &View<Mines>) -> Summary {
    let guesses = guesses(remarks, view);
    let decisive = guesses.first().and_then(|&guess| decisive(guess, view));
    Summary { verdict: verdict_text(&guesses, view), decisive }
}

pub fn review_text(remarks: &[Remark], view: &View<Mines>, all: bool, mode: OutputMode) -> Text {
    let guesses = guesses(remarks, view);
    let mut listed = if all {
        judged_moves(remarks, view)
    } else {
        guesses[..guesses.len().min(MOVES_LISTED)].to_vec()
    };
    listed.sort_by_key(|one| one.number);
    let mut table = moves_table(&listed);
    if !all && guesses.len() > MOVES_LISTED {
        let more = guesses.len() - MOVES_LISTED;
        let note = text!(
            "{more} more: --all lists every move.",
            "Há mais {more}. Para listar todas as jogadas, use --tudo."
        );
        table = table + "\n" + paint(FAINT, note);
    }
    let Summary { verdict, decisive } = summary(remarks, view);
    let board = decisive.map(|Decisive { number, before, explanation, .. }| {
        let Explanation { overlays, reason, better } = explanation;
        let title = text!("Before move {number}:", "Antes da jogada {number}:");
        lines([title, board_with_legend(before.view(), &overlays, mode), reason, better])
    });
    paragraphs([verdict, table, board.unwrap_or_default()])
}

/// Each needless or poor guess costs 1. They come in the order in which they mattered.
pub fn grades(remarks: &[Remark], view: &View<Mines>) -> Grades {
    let mistakes = guesses(remarks, view).into_iter().filter(|one| is_mistake(one.remark));
    let mistakes: Vec<(usize, f64)> = mistakes.map(|one| (one.number, 1.0)).collect();
    Grades { mistake: Some(mistakes.len() as f64), mistakes, luck: None }
}

fn judged_moves<'a>(remarks: &'a [Remark], view: &View<Mines>) -> Vec<Judged<'a>> {
    // Only an open or a chord has a remark.
    let opens = (1..)
        .zip(view.turns())
        .filter(|(_, turn)| matches!(turn.play.action, Action::Open | Action::Chord));
    let losing = (view.status() == Status::Lost).then_some(view.turns().len());
    let judge = |((number, _), remark)| Judged { number, remark, has_lost: Some(number) == losing };
    opens.zip(remarks).map(judge).filter(|one| one.number > view.given_turns()).collect()
}

/// The moves that were not proven safe. The one that mattered most comes first.
fn guesses<'a>(remarks: &'a [Remark], view: &View<Mines>) -> Vec<Judged<'a>> {
    let mut guesses = judged_moves(remarks, view);
    guesses.retain(|one| one.remark.verdict != Verdict::Safe);
    guesses.sort_by(|a, b| {
        b.severity().cmp(&a.severity()).then(b.remark.risk.total_cmp(&a.remark.risk))
    });
    guesses
}

impl Judged<'_> {
    /// How much a guess mattered, apart from its risk.
    fn severity(&self) -> u8 {
        match self.remark.verdict {
            _ if self.has_lost => 3,
            Verdict::NeedlessGuess { .. } => 2,
            Verdict::PoorGuess => 1,
            _ => 0,
        }
    }
}

/// The round in one sentence. The guess that mattered most comes first in `guesses`.
fn verdict_text(guesses: &[Judged], view: &View<Mines>) -> Text {
    if let Some(last) = guesses.first().filter(|one| one.has_lost) {
        return loss_text(last.remark) + wrong_flags_text(view);
    }
    let is_needless = |one: &&Judged| matches!(one.remark.verdict, Verdict::NeedlessGuess { .. });
    let outcome = if view.status() == Status::Won {
        text!("Won", "Ganhou")
    } else {
        text!("Given up", "Desistiu")
    };
    let (style, how) = match guesses.iter().filter(is_needless).count() as u64 {
        0 => (GOOD, text!("with no needless guess", "sem correr riscos desnecessários")),
        count => {
            let count = counted(
                count,
                text!("needless guess", "jogada arriscada sem necessidade"),
                text!("needless guesses", "jogadas arriscadas sem necessidade"),
            );
            (CAUTION, text!("after {count}", "após {count}", count))
        }
    };
    paint(style, outcome + ", " + how + ".")
}

fn loss_text(remark: &Remark) -> Text {
    let risk = percent(remark.risk);
    match remark.verdict {
        _ if remark.risk == 1.0 => paint(
            BAD,
            text!(
                "Lost on a mine that the numbers had proven.",
                "Perdeu numa mina que os números já denunciavam."
            ),
        ),
        Verdict::NeedlessGuess { safe } => paint(
            BAD,
            text!(
                "Lost where a safe cell was known: {safe}.",
                "Perdeu quando havia uma casa segura: {safe}.",
                safe = cell_text(safe)
            ),
        ),
        Verdict::PoorGuess => paint(
            CAUTION,
            text!(
                "Lost on a poor guess, with a risk of {risk}.",
                "Perdeu numa jogada demasiado arriscada, com um risco de {risk}.",
                risk
            ),
        ),
        // Compare the rounded text, so that any risk that is shown as a half is called a 50/50.
        _ if risk == percent(0.5) => {
            paint(GOOD, text!("Lost on a fair 50/50.", "Perdeu num 50/50 inevitável."))
        }
        _ => paint(
            GOOD,
            text!(
                "Lost on a fair guess, with a risk of {risk}.",
                "Perdeu numa jogada arriscada, mas bem escolhida, com um risco de {risk}.",
                risk
            ),
        ),
    }
}

fn moves_table(moves: &[Judged]) -> Text {
    if moves.is_empty() {
        return Text::default();
    }
    let mut table = Table::new("><<>><");
    table.row([
        Text::default(),
        text!("Move", "Jogada"),
        Text::default(),
        text!("Risk", "Risco"),
        text!("Least", "Mínimo"),
        Text::default(),
    ]);
    for &Judged { number, remark, has_lost } in moves {
        let chance = |chance| Text::from("~").only_if(!remark.exact) + percent(chance);
        let mut verdict = match remark.verdict {
            _ if remark.risk == 1.0 => paint(BAD, text!("a proven mine", "mina certa")),
            Verdict::Safe => paint(GOOD, text!("safe", "segura")),
            Verdict::GoodGuess => text!("a good guess", "risco aceitável"),
            Verdict::PoorGuess => paint(CAUTION, text!("a poor guess", "risco excessivo")),
            Verdict::NeedlessGuess { safe } => {
                paint(BAD, text!("{safe} was safe", "{safe} era segura", safe = cell_text(safe)))
            }
        };
        if has_lost {
            verdict += text!("; lost here", "; perdeu aqui");
        }
        let (action, cell) = (translate(&remark.action.to_string()), cell_text(remark.cell));
        let (risk, least) = (chance(remark.risk), chance(remark.least_risk));
        table.row([format!("{number}.").into(), action, cell, risk, least, verdict]);
    }
    fit_indented(&table)
}

fn decisive(Judged { number, remark, .. }: Judged, view: &View<Mines>) -> Option<Decisive> {
    let mut before = Round::<Mines>::new(*view.settings(), view.secret()?.clone()).ok()?;
    for turn in &view.turns()[..number - 1] {
        before.play(turn.play).ok()?;
    }
    let explanation = explain(before.view(), remark);
    Some(Decisive { number, cell: remark.cell, before, explanation })
}
