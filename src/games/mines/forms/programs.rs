//! The files of other Minesweeper programs: `.mine` positions, RAWVF replays and `.mbf` boards.

use std::collections::BTreeSet;

use super::{NumberedLine, Row, layout_from_rows};
use crate::games::mines::{BadLayout, Layout, Settings};

/// In a `.mine` file, a flag and each kind of mine. `H` and `h` are covered free cells.
const MINE_FILE_MINES: &str = "FMm?";
const MINE_FILE_FREE: &str = "Hh012345678";
/// The columns, the rows and two bytes for the number of mines.
const MBF_HEADER_BYTES: usize = 4;

/// Reads `COLSxROWSxMINES` and the rows under it. `None` if the text does not start in that way.
pub(super) fn read_mine_file(lines: &[NumberedLine]) -> Option<Result<Layout, BadLayout>> {
    let mut lines = lines.iter().filter(|line| !line.is_blank());
    let header = lines.next()?;
    let [cols, rows, mines] = mine_header(header)?;
    let grid: Vec<Row> = lines.map(|line| line.to_row()).collect();
    let disagrees = BadLayout::Disagrees { line: header.number };
    if !grid.iter().flat_map(|row| &row.cells).any(|&symbol| "FMm?Hh".contains(symbol)) {
        // `1x2x1` is also a row of digits with two mines, if a row of its length follows it.
        let is_row = grid.first().is_some_and(|row| row.cells.len() == header.text.trim().len());
        return (!is_row).then_some(Err(disagrees));
    }
    Some(layout_from_rows(&grid, MINE_FILE_MINES, MINE_FILE_FREE).and_then(|layout| {
        let agrees = Settings::new(rows, cols, mines) == Ok(layout.settings());
        agrees.then_some(layout).ok_or(disagrees)
    }))
}

/// The figures of `COLSxROWSxMINES`, in that order.
pub(super) fn mine_header(line: &NumberedLine) -> Option<[usize; 3]> {
    let figures: Option<Vec<usize>> = line.text.trim().split('x').map(|n| n.parse().ok()).collect();
    figures?.try_into().ok()
}

/// Reads the board of a RAWVF replay. `None` if the text has no line `Board:`.
pub(super) fn read_rawvf(lines: &[NumberedLine]) -> Option<Result<Layout, BadLayout>> {
    let board = lines.iter().position(|line| line.text.trim().eq_ignore_ascii_case("board:"))?;
    let below = lines[board + 1..].iter().filter(|line| !line.is_blank());
    // The events follow, each of several words, and perhaps under `Events:`.
    let is_row = |line: &&NumberedLine| {
        !line.text.trim().contains([' ', ':'])
            || line.text.chars().all(|symbol| "*0 ".contains(symbol))
    };
    let rows: Vec<Row> = below.take_while(is_row).map(|line| line.to_row()).collect();
    Some(layout_from_rows(&rows, "*", "0").and_then(|layout| {
        let wrong = lines[..board].iter().find(|line| disagrees(line, layout.settings()));
        wrong.map_or(Ok(layout), |line| Err(BadLayout::Disagrees { line: line.number }))
    }))
}

/// Whether a `Key: value` line gives a figure that the board does not have.
fn disagrees(line: &NumberedLine, settings: Settings) -> bool {
    let Some((key, value)) = line.text.split_once(':') else { return false };
    let figure = match key.trim().to_ascii_lowercase().as_str() {
        "width" => settings.cols(),
        "height" => settings.rows(),
        "mines" => settings.mines(),
        _ => return false,
    };
    value.trim().parse() != Ok(figure)
}

impl Layout {
    /// Reads an `.mbf` file: a byte each for the columns and the rows, two for the number of mines
    /// (the high one first), and then each mine's column and row, counted from 0.
    ///
    /// # Errors
    /// If it is not that, or the board is past a limit.
    pub fn read_mbf(bytes: &[u8]) -> Result<Self, BadLayout> {
        let wrong_at = |offset: usize| BadLayout::Byte { byte: offset + 1 };
        let [cols, rows, high, low, places @ ..] = bytes else { return Err(wrong_at(bytes.len())) };
        let (cols, rows) = (usize::from(*cols), usize::from(*rows));
        let mines = usize::from(u16::from_be_bytes([*high, *low]));
        if places.len() != 2 * mines {
            return Err(wrong_at(MBF_HEADER_BYTES + places.len().min(2 * mines)));
        }
        let settings = Settings::new(rows, cols, mines).map_err(BadLayout::Settings)?;
        let mut mined = BTreeSet::new();
        for (index, place) in places.chunks_exact(2).enumerate() {
            let (col, row) = (usize::from(place[0]), usize::from(place[1]));
            if col >= cols || row >= rows || !mined.insert(row * cols + col) {
                return Err(wrong_at(MBF_HEADER_BYTES + 2 * index));
            }
        }
        Ok(Self::of(settings, mined))
    }
}
