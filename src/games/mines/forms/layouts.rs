//! Reads a layout: a grid of symbols, nested lists, or the file of another Minesweeper program.

use std::collections::BTreeSet;

use super::grids::{is_text_comment, layout_from_rows, layout_of_symbols, read_grid};
use super::rows::{
    NumberedLine, Row, is_tab_separated, mine_file_rows, parse_mine_header, split_fields,
    split_lines,
};
use crate::games::mines::{BadLayout, Layout, Settings};

/// The symbols for a mine in a `.mine` file: a flag, and each kind of mine.
const MINE_FILE_MINES: &str = "FMm?";
/// The symbols for a free cell in a `.mine` file. `H` and `h` are covered.
const MINE_FILE_FREE: &str = "Hh012345678";
/// An `.mbf` file starts with a byte for the columns, one for the rows and two for the mines.
const MBF_HEADER_BYTES: usize = 4;

impl Layout {
    /// Reads a layout from a text in any of these forms.
    ///
    /// | Form | Looks like |
    /// |---|---|
    /// | a grid | `*`, `x`, `X` or `M` for a mine, and `.`, `-`, `o`, `·` or a digit for a free cell. If the grid has none of those four symbols, `#` is a mine. In a grid of only `0` and `1`, `1` is a mine. Blanks, tabs, commas or semicolons may separate the cells |
    /// | with a size | `ROWS COLS` or `ROWS COLS MINES` above a grid, and perhaps `0 0` below it |
    /// | nested lists | `[[0,1],[0,0]]` |
    /// | `.mine` | `COLSxROWSxMINES`, then rows in which `F`, `M`, `m` and `?` are mines, and perhaps some notes |
    /// | RAWVF | `Key: value` lines, `Board:`, and then rows of `*` and `0` |
    ///
    /// ```
    /// use quente_e_frio::mines::Layout;
    ///
    /// assert_eq!(Layout::read("[[0,1],[0,0]]")?, Layout::read("2 2\n1x\n11")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is in none of them, or the board is past a limit.
    pub fn read(text: &str) -> Result<Self, BadLayout> {
        let lines = split_lines(text);
        // The plain form comes first, so that it means what `parse` takes it to mean. The exception
        // is a grid with tabs, because `parse` would not see its empty fields.
        let mut rows = lines.clone();
        rows.retain(|line| !line.is_blank() && !line.starts_with_hash());
        if !is_tab_separated(&rows)
            && let Ok(layout) = text.parse()
        {
            return Ok(layout);
        }
        read_nested_lists(&lines)
            .or_else(|| read_rawvf(&lines))
            .or_else(|| read_mine_file(&lines))
            .unwrap_or_else(|| read_grid(&lines))
    }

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

/// Reads nested lists such as `[[0,1],[0,0]]`, on one line or on several. `None` if the text does not
/// start with a list.
fn read_nested_lists(lines: &[NumberedLine]) -> Option<Result<Layout, BadLayout>> {
    let first = lines.iter().position(|line| !line.is_blank() && !is_text_comment(line))?;
    let is_list = lines[first].text.trim_start().starts_with('[');
    is_list.then(|| layout_of_symbols(&inner_lists(&lines[first..])?))
}

/// Each inner list as a row.
fn inner_lists(lines: &[NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    let (mut rows, mut items) = (Vec::new(), String::new());
    // The line on which each list that is still open began.
    let mut open: Vec<usize> = Vec::new();
    let mut is_finished = false;
    for line in lines {
        for symbol in line.text.chars() {
            match (symbol, &open[..]) {
                ('[', [] | [_]) if !is_finished => open.push(line.number),
                (']', &[_, number]) => {
                    rows.push(list_to_row(NumberedLine { number, text: &items })?);
                    items.clear();
                    open.pop();
                }
                (']', [_]) => (open, is_finished) = (Vec::new(), true),
                (_, [_, _]) if symbol != '[' => items.push(symbol),
                (',', [_]) => {}
                _ if symbol.is_whitespace() => {}
                _ => return Err(BadLayout::Symbol { line: line.number, found: symbol }),
            }
        }
    }
    open.last().map_or(Ok(rows), |&line| Err(BadLayout::Unclosed { line }))
}

/// The items of one list as a row. They may end with a comma, as in Python. They may also have only
/// blanks between them, as NumPy prints them.
fn list_to_row(items: NumberedLine) -> Result<Row, BadLayout> {
    let text = items.text.trim();
    let text = if text.contains(',') {
        text.strip_suffix(',').unwrap_or(text).to_owned()
    } else {
        text.split_whitespace().collect::<Vec<_>>().join(",")
    };
    split_fields(NumberedLine { text: &text, ..items }, ',')
}

/// Reads `COLSxROWSxMINES` and the rows under it. `None` if the text does not start in that way.
fn read_mine_file(lines: &[NumberedLine]) -> Option<Result<Layout, BadLayout>> {
    let mut lines = lines.iter().filter(|line| !line.is_blank());
    let header = lines.next()?;
    let [cols, rows, mines] = parse_mine_header(header)?;
    let grid = mine_file_rows(lines, rows);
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

/// Reads the board of a RAWVF replay. `None` if the text has no line `Board:`.
fn read_rawvf(lines: &[NumberedLine]) -> Option<Result<Layout, BadLayout>> {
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
