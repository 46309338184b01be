//! Minesweeper in the saved files and in JSON replies.

use serde::Serialize;

use super::board::symbol;
use super::clock;
use crate::cli::front::{Json, Shown};
use crate::game::Turn;
use crate::games::mines::{Action, Cell, Mines, Secret};

/// An action's name, which is its verb too.
pub(super) fn verb(action: Action) -> &'static str {
    match action {
        Action::Open => "open",
        Action::Flag => "flag",
        Action::Unflag => "unflag",
        Action::Chord => "chord",
    }
}

#[derive(Serialize)]
struct TurnJson {
    action: &'static str,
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

pub(super) fn pair(cell: &Cell) -> [u16; 2] {
    [cell.row, cell.col]
}

impl Json for Mines {
    fn turn_json(Turn { play, answer }: &Turn<Self>) -> impl Serialize {
        TurnJson {
            action: verb(play.action),
            row: play.cell.row,
            col: play.cell.col,
            adjacent: answer.adjacent,
        }
    }

    fn progress_json(Shown { meta, view }: &Shown<Self>) -> impl Serialize {
        let (rows, cols) = (view.settings().rows() as u16, view.settings().cols() as u16);
        let row = |row| (1..=cols).map(|col| symbol(view, Cell::new(row, col))).collect();
        ProgressJson {
            seconds: clock::seconds(meta),
            mines_left: view.known().mines_left(),
            board: (1..=rows).map(row).collect(),
        }
    }

    fn secret_json(secret: &Secret) -> impl Serialize {
        secret.layout().map(|layout| layout.mines().map(|cell| pair(&cell)).collect::<Vec<_>>())
    }
}
