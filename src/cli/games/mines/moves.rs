//! The four moves of Minesweeper: reading their cells, and offering them to TAB.

use std::collections::BTreeSet;

use clap::{Args, Subcommand};

use super::data::verb;
use super::refusals::{not_a_cell, off_the_board};
use crate::cli::failure::Told;
use crate::cli::typed::{Typed, Whole};
use crate::cli::words::both;
use crate::games::mines::{Action, Board, Cell, Move, Settings};
use crate::lang::Lang;

#[derive(Subcommand)]
#[command(defer = true)]
pub(in crate::cli) enum Moves {
    #[command(aliases = ["abrir", "o"], after_help = "5 5\n1,1 1,9", about = both!("Open cells", "Abre casas"))]
    Open(Cells),

    #[command(aliases = ["marcar", "f"], after_help = "1 2", about = both!(
        "Mark cells as mines",
        "Marca casas com uma bandeira",
    ))]
    Flag(Cells),

    #[command(aliases = ["desmarcar", "u"], after_help = "1 2", about = both!("Take flags off", "Tira bandeiras"))]
    Unflag(Cells),

    #[command(aliases = ["limpar", "c"], after_help = "2 2", about = both!(
        "Open around a number that has all its flags",
        "Abre à volta de um número que já tem as suas bandeiras",
    ))]
    Chord(Cells),
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Cells {
    #[arg(required = true, value_name = "CELL", allow_negative_numbers = true, help = both!(
        "ROW COL, or one or more ROW,COL, counted from 1",
        "LINHA COLUNA, ou uma ou mais LINHA,COLUNA, a contar de 1",
    ))]
    pub(super) words: Vec<Typed>,
}

impl Moves {
    /// The moves that the words name.
    pub(super) fn read(&self, settings: &Settings, lang: Lang) -> Result<Vec<Move>, Told> {
        let (action, Cells { words }) = match self {
            Self::Open(cells) => (Action::Open, cells),
            Self::Flag(cells) => (Action::Flag, cells),
            Self::Unflag(cells) => (Action::Unflag, cells),
            Self::Chord(cells) => (Action::Chord, cells),
        };
        let line = words.iter().map(Typed::as_str).collect::<Vec<_>>().join(" ");
        let cells = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [row, col] if !row.trim_end_matches(',').contains(',') && !col.contains(',') => {
                vec![format!("{},{col}", row.trim_end_matches(','))]
            }
            [] => vec![String::new()],
            ref cells => cells.iter().map(|&cell| cell.into()).collect(),
        };
        let read =
            |text: &String| Ok(Move { action, cell: cell(&text.as_str().into(), settings, lang)? });
        cells.iter().map(read).collect()
    }
}

/// Reads `ROW,COL`.
pub(super) fn cell(typed: &Typed, settings: &Settings, lang: Lang) -> Result<Cell, Told> {
    let numbers = typed
        .as_str()
        .split_once(',')
        .and_then(|(row, col)| Some((row.parse().ok()?, col.parse().ok()?)));
    let (Whole(row), Whole(col)) = numbers.ok_or_else(|| not_a_cell(typed, lang))?;
    match (row.try_into(), col.try_into()) {
        (Ok(row), Ok(col)) => Ok(Cell::new(row, col)),
        _ => Err(off_the_board(&typed.to_string(), settings, lang)),
    }
}

/// The rows in which a move is legal, then that row's columns; or whole cells, once there is a comma.
pub(super) fn offers(board: &Board, name: &str, earlier: &[&str], typed: &str) -> Vec<String> {
    let actions = [Action::Open, Action::Flag, Action::Unflag, Action::Chord];
    let Some(action) = actions.into_iter().find(|&action| verb(action) == name) else {
        return Vec::new();
    };
    let legal = board.cells().filter(|&cell| board.check(Move { action, cell }).is_ok());
    let in_row = |row: &str| {
        let row = row.parse().ok();
        move |cell: &Cell| Some(cell.row) == row
    };
    let are_cells = earlier.iter().all(|word| word.contains(','));
    match (earlier, typed.split_once(',')) {
        (_, Some((row, _))) if are_cells => {
            let cells = legal.filter(in_row(row)).map(|cell| cell.to_string());
            cells.filter(|cell| !earlier.contains(&cell.as_str())).collect()
        }
        _ if are_cells => {
            let comma = if earlier.is_empty() { "" } else { "," };
            let rows: BTreeSet<u16> = legal.map(|cell| cell.row).collect();
            rows.iter().map(|row| format!("{row}{comma}")).collect()
        }
        ([row], None) => legal.filter(in_row(row)).map(|cell| cell.col.to_string()).collect(),
        _ => Vec::new(),
    }
}
