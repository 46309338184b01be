//! `mines hint`, and the marks that show a hint on the board.

use serde::Serialize;

use super::board::{board, risk_map};
use super::face::{Mark, Marks};
use super::json::cell_json;
use super::reason::reason_text;
use crate::View;
use crate::cli::app::App;
use crate::cli::output::{CommandResult, OutputMode, both, in_lang};
use crate::cli::terminal::style::{FAINT, paint, paragraphs};
use crate::cli::verbs;
use crate::mines::{Action, Hint, Mines, Reason, Risks, Tile};

pub const MAP_HELP: &str =
    both!("Draw each cell's chance of a mine", "Desenha a probabilidade de mina em cada casa");

#[derive(Serialize)]
pub struct HintJson<'a> {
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
    let json = hint_json(&hint, &reason, risks.as_ref());
    let has_flag = view.known().tile(hint.open) == Some(Tile::Flag);
    let action = if has_flag { Action::Unflag } else { Action::Open };
    let play = format!("{action} {} {}", hint.open.row, hint.open.col);
    let mut reply = verbs::hint_reply::<Mines>(&play, &reason, json, app.mode);
    if !app.mode.json {
        reply.body = paragraphs([drawing(&hint, risks.as_ref(), view, app.mode), reply.body]);
    }
    Ok(reply)
}

pub fn hint_json<'a>(hint: &Hint, reason: &'a str, risks: Option<&'a Risks>) -> HintJson<'a> {
    HintJson {
        open: cell_json(hint.open),
        risk: hint.risk,
        safe: hint.safe.iter().copied().map(cell_json).collect(),
        mines: hint.mines.iter().copied().map(cell_json).collect(),
        exact: hint.exact,
        reason,
        risks: risks.map(|risks| risks.rows.as_slice()),
        risks_exact: risks.map(|risks| risks.exact),
    }
}

/// The map of `risks` if there is one, or else the board with the marks of the hint.
pub fn drawing(hint: &Hint, risks: Option<&Risks>, view: &View<Mines>, mode: OutputMode) -> String {
    match risks {
        Some(risks) => risk_map(risks, view, mode.lang),
        None => marked_board(view, &marks(hint), mode),
    }
}

/// The numbers that a hint uses, the cells that they prove on the way, and the cell to open.
pub fn marks(hint: &Hint) -> Marks {
    let mut marks = Marks::new();
    if let Reason::Numbers(numbers) = &hint.reason {
        marks.extend(numbers.iter().map(|&cell| (cell, Mark::Used)));
    }
    for step in &hint.steps {
        marks.extend(step.mines.iter().map(|&cell| (cell, Mark::Risk(1.0))));
        marks.extend(step.safe.iter().map(|&cell| (cell, Mark::Risk(0.0))));
    }
    marks.insert(hint.open, if hint.risk == 0.0 { Mark::Risk(0.0) } else { Mark::Guess });
    marks
}

/// The board, and a line that explains the kinds of mark that are on it.
pub fn marked_board(view: &View<Mines>, marks: &Marks, mode: OutputMode) -> String {
    let kinds = [
        (Mark::Used, both!("> a number that is used", "> um número usado")),
        (Mark::Risk(1.0), both!("** a mine", "** uma mina")),
        (Mark::Risk(0.0), both!("ok a safe cell", "ok uma casa segura")),
        (Mark::Guess, both!("?? the guess", "?? a aposta")),
    ];
    let shown = kinds.iter().filter(|(kind, _)| marks.values().any(|mark| mark == kind));
    let legend: Vec<&str> = shown.map(|(_, meaning)| in_lang(meaning, mode.lang)).collect();
    format!("{}\n{}", board(view, marks, mode.has_tiles), paint(FAINT, legend.join(" · ")))
}
