//! Minesweeper in JSON replies.

use serde::Serialize;

use super::face::symbol;
use super::figures::{seconds_since_start, three_bv, time_played};
use crate::cli::game::{GameJson, RoundView};
use crate::mines::{Cell, Mines, Remark, Secret, Verdict};
use crate::{Turn, View};

#[derive(Serialize)]
struct TurnJson {
    action: String,
    row: u16,
    col: u16,
    adjacent: Option<u8>,
}

#[derive(Serialize)]
struct ProgressJson {
    seconds: u64,
    time_ms: Option<u64>,
    three_bv: Option<usize>,
    mines_left: i32,
    board: Vec<String>,
}

#[derive(Serialize)]
struct RemarkJson {
    action: String,
    row: u16,
    col: u16,
    risk: f64,
    least_risk: f64,
    exact: bool,
    verdict: &'static str,
    safe: Option<[u16; 2]>,
}

pub fn cell_json(cell: Cell) -> [u16; 2] {
    [cell.row, cell.col]
}

/// The board as scripts and bots read it: a string for each row, with a character for each cell.
pub fn board_rows(view: &View<Mines>) -> Vec<String> {
    let (rows, cols) = (view.settings().rows() as u16, view.settings().cols() as u16);
    let row = |row| (1..=cols).map(|col| symbol(view, Cell::new(row, col))).collect();
    (1..=rows).map(row).collect()
}

impl GameJson for Mines {
    fn turn_json(Turn { play, answer }: &Turn<Self>) -> impl Serialize {
        let Cell { row, col } = play.cell;
        TurnJson { action: play.action.to_string(), row, col, adjacent: answer.adjacent }
    }

    fn progress_json(round: &RoundView<Self>) -> impl Serialize {
        let view = round.view;
        ProgressJson {
            seconds: seconds_since_start(round.meta),
            time_ms: time_played(round),
            three_bv: three_bv(view),
            mines_left: view.known().mines_left(),
            board: board_rows(view),
        }
    }

    fn secret_json(secret: &Secret) -> impl Serialize {
        secret.layout().map(|layout| layout.mines().map(cell_json).collect::<Vec<_>>())
    }

    fn remark_json(remark: &Remark) -> impl Serialize {
        let Remark { cell: Cell { row, col }, action, risk, least_risk, exact, verdict } = *remark;
        let (verdict, safe) = match verdict {
            Verdict::Safe => ("safe", None),
            Verdict::GoodGuess => ("good-guess", None),
            Verdict::PoorGuess => ("poor-guess", None),
            Verdict::NeedlessGuess { safe } => ("needless-guess", Some(cell_json(safe))),
        };
        RemarkJson { action: action.to_string(), row, col, risk, least_risk, exact, verdict, safe }
    }
}
