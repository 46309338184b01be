//! The hints and reviews of Minesweeper.

use serde::Serialize;

use super::board::risk_map;
use super::json::cell_json;
use crate::cli::app::App;
use crate::cli::output::{CommandResult, translate};
use crate::cli::terminal::style::{BAD, CAUTION, GOOD, indent, paint, paragraphs};
use crate::cli::verbs;
use crate::mines::{Action, Board, Cell, Hint, Mines, Reason, Remark, Risks, Tile};
use crate::table::Table;
use crate::{Lang, Status, say};

/// The most numbers that a hint names. A proof can use dozens, and nobody would read them all.
const MAX_NUMBERS_NAMED: usize = 8;
/// A review criticises a guess whose risk exceeds the lowest risk by more than this.
const RISK_MARGIN: f64 = 0.02;

#[derive(Serialize)]
struct HintJson<'a> {
    open: [u16; 2],
    risk: f64,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    exact: bool,
    reason: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    risks: Option<&'a [Vec<Option<f64>>]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    risks_exact: Option<bool>,
}

/// The handler of `quente mines hint`.
pub fn hint(with_map: bool, app: &mut App) -> CommandResult {
    let (stored, hint) = verbs::take_hint::<Mines>(app)?;
    let (view, lang) = (stored.round.view(), app.lang());
    let reason = reason_text(&hint, view.known(), lang);
    let risks = with_map.then(|| Risks::of(*view.settings(), view.known()));
    let json = HintJson {
        open: cell_json(hint.open),
        risk: hint.risk,
        safe: hint.safe.iter().copied().map(cell_json).collect(),
        mines: hint.mines.iter().copied().map(cell_json).collect(),
        exact: hint.exact,
        reason: &reason,
        risks: risks.as_ref().map(|risks| risks.rows.as_slice()),
        risks_exact: risks.as_ref().map(|risks| risks.exact),
    };
    let has_flag = view.known().tile(hint.open) == Some(Tile::Flag);
    let action = if has_flag { Action::Unflag } else { Action::Open };
    let play = format!("{action} {} {}", hint.open.row, hint.open.col);
    let mut reply = verbs::hint_reply::<Mines>(&play, &reason, json, app.mode);
    if let Some(risks) = risks.filter(|_| !app.mode.json) {
        reply.body = paragraphs([risk_map(&risks, view, lang), reply.body]);
    }
    Ok(reply)
}

/// Why the hint's cell is the best to open.
pub fn reason_text(hint: &Hint, board: &Board, lang: Lang) -> String {
    let (cell, risk) = (hint.open, percent(hint.risk, lang));
    let mut reason = match &hint.reason {
        Reason::FirstMove => say!(
            lang,
            "The first cell is always safe, and {cell} is a good place to start.",
            "A primeira casa é sempre segura, e {cell} é um bom ponto de partida.",
        ),
        Reason::Numbers(cells) if cells.len() == 1 => {
            let number = name_numbers(cells, board, lang);
            say!(lang, "{cell} is safe: {number} proves it.", "{cell} é segura: prova-o {number}.")
        }
        Reason::Numbers(cells) => say!(
            lang,
            "{cell} is safe: {numbers} together prove it.",
            "{cell} é segura: provam-no, em conjunto, {numbers}.",
            numbers = name_numbers(cells, board, lang),
        ),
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

/// Names the numbers in a proof, such as `the 1 at 3,4 and the 2 at 3,5`.
fn name_numbers(cells: &[Cell], board: &Board, lang: Lang) -> String {
    let named = |cell: &Cell| {
        let Tile::Open(number) = board.tile(*cell)? else { return None };
        Some(say!(lang, "the {number} at {cell}", "o {number} em {cell}"))
    };
    let mut names: Vec<String> = cells.iter().take(MAX_NUMBERS_NAMED).filter_map(named).collect();
    let more = cells.len() - names.len();
    names.extend((more > 0).then(|| say!(lang, "{more} more", "mais {more}")));
    lang.list(&names)
}

pub fn review_table(remarks: &[Remark], status: Status, lang: Lang) -> String {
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
            (risk, least) if risk > least + RISK_MARGIN => {
                paint(CAUTION, lang.pick("a safer guess was there", "havia uma aposta mais segura"))
            }
            _ => lang.pick("a forced guess", "aposta forçada").into(),
        };
        if status == Status::Lost && number == remarks.len() {
            verdict += lang.pick("; lost here", "; perdeu aqui");
        }
        let (action, cell) = (translate(&remark.action.to_string(), lang), remark.cell.to_string());
        let (risk, least) = (chance(remark.risk), chance(remark.least_risk));
        table.row([format!("{number}."), action, cell, risk, least, verdict]);
    }
    if remarks.is_empty() { String::new() } else { indent(table) }
}

/// A chance as a percentage, shown as 0% or 100% only if it is certain.
fn percent(chance: f64, lang: Lang) -> String {
    if chance == 0.0 || chance == 1.0 {
        return format!("{}%", chance * 100.0);
    }
    format!("{}%", lang.decimal(Some((chance * 100.0).clamp(0.1, 99.9))))
}
