//! What the coach of Minesweeper says.

use serde::Serialize;

use super::board::board;
use super::data::{pair, verb};
use crate::cli::front::Advice;
use crate::cli::paint::{BAD, CAUTION, GOOD, indent, paint, paragraphs};
use crate::cli::words::{list, percent};
use crate::game::Status;
use crate::games::mines::{Action, Board, Cell, Hint, Mines, Reason, Remark, Tile};
use crate::lang::{Lang, say};
use crate::round::View;
use crate::table::Table;

/// A proof can rest on dozens of numbers, which nobody would read.
const NUMBERS_NAMED: usize = 8;

#[derive(Serialize)]
struct HintJson {
    open: [u16; 2],
    risk: f64,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    exact: bool,
}

#[derive(Serialize)]
struct RemarkJson {
    action: &'static str,
    row: u16,
    col: u16,
    risk: f64,
    least_risk: f64,
    exact: bool,
}

impl Advice for Mines {
    fn hint_json(hint: &Hint) -> impl Serialize {
        let [safe, mines] = [&hint.safe, &hint.mines].map(|cells| cells.iter().map(pair).collect());
        HintJson { open: pair(&hint.open), risk: hint.risk, safe, mines, exact: hint.exact }
    }

    fn remark_json(&Remark { cell, action, risk, least_risk, exact }: &Remark) -> impl Serialize {
        RemarkJson { action: verb(action), row: cell.row, col: cell.col, risk, least_risk, exact }
    }

    fn reason_text(hint: &Hint, view: &View<Self>, lang: Lang) -> String {
        reason(hint, view.known(), lang)
    }

    fn hinted_move(hint: &Hint, view: &View<Self>) -> String {
        let action = if view.known().tile(hint.open) == Some(Tile::Flag) {
            Action::Unflag
        } else {
            Action::Open
        };
        format!("{} {} {}", verb(action), hint.open.row, hint.open.col)
    }

    fn review_text(remarks: &[Remark], view: &View<Self>, lang: Lang) -> String {
        paragraphs([board(view), review(remarks, view.status() == Status::Lost, lang)])
    }
}

fn reason(hint: &Hint, board: &Board, lang: Lang) -> String {
    let (cell, risk) = (hint.open, percent(hint.risk, lang));
    let mut reason = match &hint.reason {
        Reason::FirstMove => say!(
            lang,
            "The first cell is always safe, and {cell} is a good place to start.",
            "A primeira casa é sempre segura, e {cell} é um bom ponto de partida.",
        ),
        Reason::Numbers(cells) if cells.len() == 1 => {
            let number = numbers(cells, board, lang);
            say!(lang, "{cell} is safe: {number} proves it.", "{cell} é segura: prova-o {number}.")
        }
        Reason::Numbers(cells) => {
            let numbers = numbers(cells, board, lang);
            say!(
                lang,
                "{cell} is safe: {numbers} together prove it.",
                "{cell} é segura: provam-no, em conjunto, {numbers}."
            )
        }
        Reason::MineCount => say!(
            lang,
            "{cell} is safe: with a mine there, the total of mines could not be met.",
            "{cell} é segura: com uma mina aí, o total de minas não batia certo.",
        ),
        Reason::FiftyFifty => say!(
            lang,
            "{cell} is a 50/50 that nothing can settle, so it is best taken now.",
            "{cell} é um 50/50 que nada vai resolver, por isso é melhor arriscar já.",
        ),
        Reason::Endgame { win } => say!(
            lang,
            "No cell is certain. {cell} has a risk of {risk}, and the best chance of winning: {win}.",
            "Nenhuma casa é certa. {cell} tem um risco de {risk}, e a melhor hipótese de ganhar: {win}.",
            win = percent(*win, lang),
        ),
        Reason::BestGuess { least_risk } if percent(*least_risk, lang) != risk => say!(
            lang,
            "No cell is certain. {cell} has a risk of {risk}. The least is {least}, but this cell tells more.",
            "Nenhuma casa é certa. {cell} tem um risco de {risk}. O menor é {least}, mas esta casa diz mais.",
            least = percent(*least_risk, lang),
        ),
        Reason::BestGuess { .. } => say!(
            lang,
            "No cell is certain. {cell} has the least risk, {risk}, and the best way on.",
            "Nenhuma casa é certa. {cell} tem o menor risco, {risk}, e a melhor continuação.",
        ),
    };
    if !hint.exact {
        reason += lang.pick(" That is an estimate.", " É uma estimativa.");
    }
    if board.tile(cell) == Some(Tile::Flag) {
        reason += lang
            .pick(" Take its flag off, then open it.", " Tire-lhe a bandeira, e depois abra-a.");
    }
    reason
}

fn numbers(cells: &[Cell], board: &Board, lang: Lang) -> String {
    let named = |cell: &Cell| match board.tile(*cell) {
        Some(Tile::Open(number)) => {
            Some(say!(lang, "the {number} at {cell}", "o {number} em {cell}"))
        }
        _ => None,
    };
    let mut names: Vec<String> = cells.iter().take(NUMBERS_NAMED).filter_map(named).collect();
    let more = cells.len() - names.len();
    names.extend((more > 0).then(|| say!(lang, "{more} more", "mais {more}")));
    list(&names, lang)
}

fn review(remarks: &[Remark], lost: bool, lang: Lang) -> String {
    let mut table = Table::new("><<>><");
    table.row(
        lang.pick(["", "Move", "", "Risk", "Least", ""], ["", "Jogada", "", "Risco", "Mínimo", ""]),
    );
    for (number, remark) in (1..).zip(remarks) {
        let chance =
            |chance| format!("{}{}", if remark.exact { "" } else { "~" }, percent(chance, lang));
        let mut verdict = match (remark.risk, remark.least_risk) {
            (0.0, _) => paint(GOOD, lang.pick("safe", "segura")),
            (_, 0.0) => paint(BAD, lang.pick("a safe cell was there", "havia uma casa segura")),
            (risk, least) if risk > least + 0.02 => {
                paint(CAUTION, lang.pick("a safer guess was there", "havia uma aposta mais segura"))
            }
            _ => lang.pick("a forced guess", "aposta forçada").into(),
        };
        if lost && number == remarks.len() {
            verdict += lang.pick("; lost here", "; perdeu aqui");
        }
        let (action, cell) = (verb(remark.action).into(), remark.cell.to_string());
        table.row([
            format!("{number}."),
            action,
            cell,
            chance(remark.risk),
            chance(remark.least_risk),
            verdict,
        ]);
    }
    if remarks.is_empty() { String::new() } else { indent(table) }
}
