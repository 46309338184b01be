//! The review of a round as text: one verdict, the moves that mattered, and the decisive board.

use super::face::{Mark, Marks};
use super::hint::{marked_board, marks};
use super::reason::{percent, reason_text};
use super::text::wrong_flags_text;
use crate::cli::output::{OutputMode, translate};
use crate::cli::terminal::style::{BAD, CAUTION, FAINT, GOOD, indent, paint, paragraphs};
use crate::mines::{Action, Mines, Remark, Tile, Verdict};
use crate::table::Table;
use crate::{Lang, Round, Status, View, say};

/// The most moves that are listed without `--all`.
const MOVES_LISTED: usize = 5;

/// A remark, and the number of its move as `status` counts them, from 1.
#[derive(Clone, Copy)]
struct Judged<'a> {
    number: usize,
    remark: &'a Remark,
    has_lost: bool,
}

pub fn text(remarks: &[Remark], view: &View<Mines>, all: bool, mode: OutputMode) -> String {
    // Only an open or a chord has a remark.
    let opens = (1..)
        .zip(view.turns())
        .filter(|(_, turn)| matches!(turn.play.action, Action::Open | Action::Chord));
    let losing = (view.status() == Status::Lost).then_some(view.turns().len());
    let judge = |((number, _), remark)| Judged { number, remark, has_lost: Some(number) == losing };
    let moves: Vec<Judged> = opens.zip(remarks).map(judge).collect();

    let mut guesses = moves.clone();
    guesses.retain(|one| one.remark.verdict != Verdict::Safe);
    guesses.sort_by(|a, b| {
        b.severity().cmp(&a.severity()).then(b.remark.risk.total_cmp(&a.remark.risk))
    });
    let verdict = verdict_text(&guesses, view, mode.lang);
    let decisive = guesses.first().and_then(|&one| decisive_board(one, view, mode));

    let mut listed = if all { moves } else { guesses[..guesses.len().min(MOVES_LISTED)].to_vec() };
    listed.sort_by_key(|one| one.number);
    let mut table = moves_table(&listed, mode.lang);
    if !all && guesses.len() > MOVES_LISTED {
        let more = guesses.len() - MOVES_LISTED;
        let note = say!(
            mode.lang,
            "{more} more: --all lists every move.",
            "Mais {more}: --tudo lista todas as jogadas."
        );
        table += &format!("\n{}", paint(FAINT, note));
    }
    paragraphs([verdict, table, decisive.unwrap_or_default()])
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
fn verdict_text(guesses: &[Judged], view: &View<Mines>, lang: Lang) -> String {
    if let Some(last) = guesses.first().filter(|one| one.has_lost) {
        return loss_text(last.remark, lang) + &wrong_flags_text(view, lang);
    }
    let is_needless = |one: &&Judged| matches!(one.remark.verdict, Verdict::NeedlessGuess { .. });
    let outcome = if view.status() == Status::Won {
        lang.pick("Won", "Ganhou")
    } else {
        lang.pick("Given up", "Desistiu")
    };
    let (style, how) = match guesses.iter().filter(is_needless).count() as u64 {
        0 => (GOOD, say!(lang, "with no needless guess", "sem apostas desnecessárias")),
        count => {
            let english = ["needless guess", "needless guesses"];
            let count =
                lang.count(count, english, ["aposta desnecessária", "apostas desnecessárias"]);
            (CAUTION, say!(lang, "after {count}", "após {count}"))
        }
    };
    paint(style, format!("{outcome}, {how}."))
}

fn loss_text(remark: &Remark, lang: Lang) -> String {
    let risk = percent(remark.risk, lang);
    match remark.verdict {
        Verdict::NeedlessGuess { safe } => paint(
            BAD,
            say!(
                lang,
                "Lost where a safe cell was known: {safe}.",
                "Perdeu quando havia uma casa segura: {safe}."
            ),
        ),
        Verdict::PoorGuess if remark.risk == 1.0 => paint(
            BAD,
            lang.pick("Lost on a mine that was known.", "Perdeu numa mina que já se conhecia."),
        ),
        Verdict::PoorGuess => paint(
            CAUTION,
            say!(
                lang,
                "Lost on a poor guess, with a risk of {risk}.",
                "Perdeu numa má aposta, com um risco de {risk}."
            ),
        ),
        // Compare the rounded text, so that any risk that is shown as a half is called a 50/50.
        _ if risk == percent(0.5, lang) => {
            paint(GOOD, lang.pick("Lost on a fair 50/50.", "Perdeu num verdadeiro 50/50."))
        }
        _ => paint(
            GOOD,
            say!(
                lang,
                "Lost on a fair guess, with a risk of {risk}.",
                "Perdeu numa boa aposta, com um risco de {risk}."
            ),
        ),
    }
}

fn moves_table(moves: &[Judged], lang: Lang) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let mut table = Table::new("><<>><");
    table.row(
        lang.pick(["", "Move", "", "Risk", "Least", ""], ["", "Jogada", "", "Risco", "Mínimo", ""]),
    );
    for &Judged { number, remark, has_lost } in moves {
        let chance =
            |chance| format!("{}{}", if remark.exact { "" } else { "~" }, percent(chance, lang));
        let mut verdict = match remark.verdict {
            Verdict::Safe => paint(GOOD, lang.pick("safe", "segura")),
            Verdict::GoodGuess => lang.pick("a good guess", "boa aposta").into(),
            Verdict::PoorGuess => paint(CAUTION, lang.pick("a poor guess", "má aposta")),
            Verdict::NeedlessGuess { safe } => {
                paint(BAD, say!(lang, "{safe} was safe", "{safe} era segura"))
            }
        };
        if has_lost {
            verdict += lang.pick("; lost here", "; perdeu aqui");
        }
        let (action, cell) = (translate(&remark.action.to_string(), lang), remark.cell.to_string());
        let (risk, least) = (chance(remark.risk), chance(remark.least_risk));
        table.row([format!("{number}."), action, cell, risk, least, verdict]);
    }
    indent(table)
}

/// The board as it was before a guess. If the guess was a fault, it has the hint of that moment.
fn decisive_board(guess: Judged, view: &View<Mines>, mode: OutputMode) -> Option<String> {
    let Judged { number, remark, .. } = guess;
    let mut before = Round::<Mines>::new(*view.settings(), view.secret()?.clone()).ok()?;
    for turn in &view.turns()[..number - 1] {
        before.play(turn.play).ok()?;
    }
    let hint = (remark.verdict != Verdict::GoodGuess).then(|| before.hint()).flatten();
    let mut marks = hint.as_ref().filter(|hint| hint.risk == 0.0).map_or_else(Marks::new, marks);
    // An open risks its own cell, and a chord the covered cells around it.
    let board = before.view().known();
    let around = board.neighbours(remark.cell).filter(|_| remark.action == Action::Chord);
    let risked =
        around.chain([remark.cell]).filter(|&cell| board.tile(cell) == Some(Tile::Covered));
    marks.extend(risked.map(|cell| (cell, Mark::Guess)));
    let title = say!(mode.lang, "Before move {number}:", "Antes da jogada {number}:");
    let reason = hint.map(|hint| format!("\n{}", reason_text(&hint, board, mode.lang)));
    Some(format!(
        "{title}\n{}{}",
        marked_board(before.view(), &marks, mode),
        reason.unwrap_or_default()
    ))
}
