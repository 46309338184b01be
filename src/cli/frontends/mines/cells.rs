//! The cells of a move: naming them, reading them from the user's words, and offering them to TAB.

use std::collections::BTreeSet;

use super::errors::{not_a_cell_error, off_the_board_error};
use crate::cli::args::verb::Verb;
use crate::cli::args::{ClampedInt, UserText};
use crate::cli::output::Error;
use crate::mines::{Action, Board, Cell, Move, Settings};
use crate::text::parse::parse_pair;
use crate::text::{Text, list_of, text};

/// A cell in a sentence. In Portuguese, `3,5` is a decimal number, so the cell is `L3C5` there:
/// *linha* 3, *coluna* 5.
pub fn cell_text(Cell { row, col }: Cell) -> Text {
    text!("{row},{col}", "L{row}C{col}")
}

/// Some cells in a sentence, such as `3,5 and 3,6`.
pub fn cells_text(cells: &[Cell]) -> Text {
    list_of(cells.iter().copied().map(cell_text))
}

/// Reads either `ROW COL`, or one or more `ROW,COL`, as a move for each cell.
pub fn parse_moves(
    action: Action,
    words: &[UserText],
    settings: &Settings,
) -> Result<Vec<Move>, Error> {
    // In `play`, the whole line arrives as one word.
    let words: Vec<&str> = words.iter().flat_map(|word| word.as_str().split_whitespace()).collect();
    let is_number = |word: &str| word.parse::<ClampedInt>().is_ok();
    let cells = match words[..] {
        [row, col] if is_number(row.trim_end_matches(',')) && !col.contains(',') => {
            vec![UserText::new(format!("{},{col}", row.trim_end_matches(',')))]
        }
        [] => vec![UserText::new("")],
        _ => words.iter().map(UserText::new).collect(),
    };
    cells.iter().map(|cell| Ok(Move { action, cell: parse_cell(cell, settings)? })).collect()
}

/// Reads `ROW,COL`, or a cell as [`cell_text`] writes it. A negative or huge number is reported as
/// off the board.
pub fn parse_cell(text: &UserText, settings: &Settings) -> Result<Cell, Error> {
    let pair = text.as_str().strip_prefix(['L', 'l']).map(|rest| rest.replacen(['C', 'c'], ",", 1));
    let numbers = parse_pair(pair.as_deref().unwrap_or(text.as_str()));
    let (ClampedInt(row), ClampedInt(col)) = numbers.ok_or_else(|| not_a_cell_error(text))?;
    match (row.try_into(), col.try_into()) {
        (Ok(row), Ok(col)) => Ok(Cell::new(row, col)),
        _ => Err(off_the_board_error(text.into(), settings)),
    }
}

/// What TAB offers after a verb: first the rows where that move is legal, and then the columns of
/// the row that was chosen. After a comma it offers whole cells.
pub fn complete_cell(board: &Board, verb: Verb, earlier: &[&str], prefix: &str) -> Vec<String> {
    let action = match verb {
        Verb::Flag => Action::Flag,
        Verb::Unflag => Action::Unflag,
        Verb::Chord => Action::Chord,
        _ => Action::Open,
    };
    let legal = board.cells().filter(|&cell| board.check(Move { action, cell }).is_ok());
    let in_row = |row: &str| {
        let row = row.parse().ok();
        move |cell: &Cell| Some(cell.row) == row
    };
    let are_cells = earlier.iter().all(|word| word.contains(','));
    match (earlier, prefix.split_once(',')) {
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
