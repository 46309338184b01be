//! What the coach of Minesweeper says: reasons, the map of risks, and reviews.

use anstyle::{Ansi256Color, AnsiColor};

use super::board::{glyph, grid};
use super::data::verb;
use crate::cli::paint::{BAD, CAUTION, GOOD, indent, paint};
use crate::cli::words::{list, percent};
use crate::games::mines::{Board, Cell, Hint, Mines, Reason, Remark, Tile};
use crate::lang::{Lang, say};
use crate::table::Table;
use crate::view::View;

/// A proof can rest on dozens of numbers, which nobody would read.
const NUMBERS_NAMED: usize = 8;

pub(super) fn reason(hint: &Hint, board: &Board, lang: Lang) -> String {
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

/// The board with each covered cell's risk, in green through yellow to red.
pub(super) fn heat_map(
    risks: &[Vec<Option<f64>>],
    exact: bool,
    view: &View<Mines>,
    lang: Lang,
) -> String {
    const HEAT: [u8; 10] = [151, 187, 223, 222, 216, 215, 209, 209, 203, 203];
    let on = |colour: u8| AnsiColor::Black.on(Ansi256Color(colour));
    let map = grid(view.settings(), 3, |cell| {
        let text = match risks[usize::from(cell.row) - 1][usize::from(cell.col) - 1] {
            None => paint(glyph(view, cell).0, format!(" {}", glyph(view, cell).1)),
            Some(0.0) => paint(on(78), "ok"),
            Some(1.0) => paint(on(167), "**"),
            Some(risk) => {
                let percent = ((risk * 100.0).round() as usize).clamp(1, 99);
                paint(on(HEAT[percent / 10]), format!("{percent:02}"))
            }
        };
        format!(" {text}")
    });
    let key = lang.pick(
        "ok safe · ** mine · 01–99 chance of a mine, in per cent",
        "ok segura · ** mina · 01–99 probabilidade de mina, em percentagem",
    );
    let estimate = if exact { "" } else { lang.pick(" (estimated)", " (estimada)") };
    format!("{map}\n\n{key}{estimate}")
}

pub(super) fn review(remarks: &[Remark], lost: bool, lang: Lang) -> String {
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
