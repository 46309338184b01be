//! Minesweeper in JSON replies.

use serde::Serialize;

use super::board::symbol;
use super::text::elapsed_seconds;
use crate::Turn;
use crate::cli::game::{GameJson, RoundView};
use crate::mines::{Cell, Mines, Remark, Secret};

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
}

pub fn cell_json(cell: Cell) -> [u16; 2] {
    [cell.row, cell.col]
}

impl GameJson for Mines {
    fn turn_json(Turn { play, answer }: &Turn<Self>) -> impl Serialize {
        let Cell { row, col } = play.cell;
        TurnJson { action: play.action.to_string(), row, col, adjacent: answer.adjacent }
    }

    fn progress_json(RoundView { meta, view }: &RoundView<Self>) -> impl Serialize {
        let (rows, cols) = (view.settings().rows() as u16, view.settings().cols() as u16);
        let row = |row| (1..=cols).map(|col| symbol(view, Cell::new(row, col))).collect();
        ProgressJson {
            seconds: elapsed_seconds(meta).unwrap_or(0),
            mines_left: view.known().mines_left(),
            board: (1..=rows).map(row).collect(),
        }
    }

    fn secret_json(secret: &Secret) -> impl Serialize {
        secret.layout().map(|layout| layout.mines().map(cell_json).collect::<Vec<_>>())
    }

    fn remark_json(remark: &Remark) -> impl Serialize {
        let Remark { cell: Cell { row, col }, action, risk, least_risk, exact } = *remark;
        RemarkJson { action: action.to_string(), row, col, risk, least_risk, exact }
    }
}
