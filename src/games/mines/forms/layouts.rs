//! Reads a layout: a grid of symbols, nested lists, or the file of another Minesweeper program.

use std::collections::BTreeSet;

use super::rows::{
    NumberedLine, Row, SEPARATORS, check_rows, parse_mine_header, split_fields, split_into_cells,
    split_lines,
};
use crate::games::mines::{BadLayout, Layout, Settings};

/// The symbols for a mine in a grid.
const MINES: &str = "*xXM";
/// The symbols for a free cell in a grid. The blank stands for an empty field, as in `*,,*`.
const FREE: &str = ".-o·0123456789 ";
/// The symbols that people write for a free cell on purpose, unlike a blank or a count.
const WRITTEN_FREE: &str = ".-o·0";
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
    /// | a grid | `*`, `x`, `X` or `M` for a mine, and `.`, `-`, `o`, `·` or a digit for a free cell. If the grid has none of those four symbols, `#` is a mine. In a grid of only `0` and `1`, `1` is a mine. Blanks, commas or semicolons may separate the cells |
    /// | with a size | `ROWS COLS` above a grid, and perhaps `0 0` below it |
    /// | nested lists | `[[0,1],[0,0]]` |
    /// | `.mine` | `COLSxROWSxMINES`, then rows in which `F`, `M`, `m` and `?` are mines |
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
        // The plain form comes first, so that it always means what `parse` takes it to mean.
        if let Ok(layout) = text.parse() {
            return Ok(layout);
        }
        let lines = split_lines(text);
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

/// Makes a layout from rows in which each cell is one of the `mines` or one of the `free` symbols.
fn layout_from_rows(rows: &[Row], mines: &str, free: &str) -> Result<Layout, BadLayout> {
    let cols = check_rows(rows, &format!("{mines}{free}"))?;
    let cells = rows.iter().flat_map(|row| &row.cells).enumerate();
    let mined: Vec<usize> =
        cells.filter(|(_, symbol)| mines.contains(**symbol)).map(|(index, _)| index).collect();
    let settings = Settings::new(rows.len(), cols, mined.len()).map_err(BadLayout::Settings)?;
    Ok(Layout::of(settings, mined))
}

/// Reads a grid such as `*..` over `.*.`, which may have the line `2 3` above it and `0 0` below.
fn read_grid(lines: &[NumberedLine]) -> Result<Layout, BadLayout> {
    let is_content = |line: &NumberedLine| !line.is_blank() && !is_text_comment(line);
    let Some(first) = lines.iter().position(is_content) else { return read_rows(lines) };
    let Some(size) = parse_size(lines[first].text) else { return read_rows(lines) };

    let below = &lines[first + 1..];
    let last = below.iter().rposition(|line| !line.is_blank());
    let end_mark = last.filter(|&last| parse_size(below[last].text) == Some((0, 0)));
    let agrees = |layout: &Layout| (layout.settings().rows(), layout.settings().cols()) == size;
    let mut reading = read_rows(below);
    // `0 0` ends the grid, unless the grid needs it as its last row.
    if let Some(end) = end_mark
        && !reading.as_ref().is_ok_and(agrees)
    {
        reading = read_rows(&below[..end]);
    }
    if reading.as_ref().is_ok_and(agrees) {
        return reading;
    }
    // The first line is not the size, so it is a row, or else something is wrong.
    match (read_rows(lines), reading) {
        (Ok(layout), _) => Ok(layout),
        (Err(_), Ok(_)) => Err(BadLayout::Disagrees { line: lines[first].number }),
        (Err(_), Err(error_below)) => Err(error_below),
    }
}

/// Two whole numbers, and nothing else.
fn parse_size(text: &str) -> Option<(usize, usize)> {
    let [rows, cols] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    Some((rows.parse().ok()?, cols.parse().ok()?))
}

/// Reads a grid with no size line, and skips its comments.
fn read_rows(lines: &[NumberedLine]) -> Result<Layout, BadLayout> {
    let starts_with_hash = |line: &&NumberedLine| line.text.trim_start().starts_with('#');
    let has_mine = |line: &NumberedLine| line.text.contains(|symbol| MINES.contains(symbol));
    // `#` is a mine only if nothing else is. Otherwise it starts a comment.
    let hash_is_comment = lines.iter().filter(|line| !starts_with_hash(line)).any(has_mine);
    let (comments, lines): (Vec<NumberedLine>, Vec<NumberedLine>) =
        lines.iter().partition(|line| {
            starts_with_hash(line) && (hash_is_comment || has_mine(line) || is_text_comment(line))
        });
    let rows = split_into_cells(&lines)?;
    let layout = layout_of_symbols(&rows)?;
    let comment = comments.iter().find(|comment| could_be_a_row(comment, &rows));
    let doubtful = comment.map(|comment| comment.number).or_else(|| stray_separator(&rows));
    doubtful.map_or(Ok(layout), |line| Err(BadLayout::Ambiguous { line }))
}

/// The line of an empty row, or of an empty last column, in a grid that writes out all its other
/// free cells. A spreadsheet may have added those separators, as in `*,0,` over `0,0,`.
fn stray_separator(rows: &[Row]) -> Option<usize> {
    let is_empty = |row: &&Row| row.cells.iter().all(|&symbol| symbol == ' ');
    let has_empty_column = rows.iter().all(|row| row.cells.last() == Some(&' '));
    let width = rows.first()?.cells.len() - usize::from(has_empty_column);
    let mut others = rows.iter().filter(|row| !is_empty(row)).flat_map(|row| &row.cells[..width]);
    let writes_free_cells = others.clone().any(|symbol| WRITTEN_FREE.contains(*symbol));
    let stray = if has_empty_column { rows.first() } else { rows.iter().find(is_empty) };
    stray.filter(|_| writes_free_cells && others.all(|&symbol| symbol != ' ')).map(|row| row.line)
}

/// The layout of some rows. The symbols in them decide which one is the mine.
///
/// It is `*` or a letter if they have one, as in `*.1`. If not, it is `#`, as in `#.1`. If they have
/// no `#` either, it is `1`, as in `100`.
fn layout_of_symbols(rows: &[Row]) -> Result<Layout, BadLayout> {
    let symbols = || rows.iter().flat_map(|row| row.cells.iter().copied());
    if symbols().any(|symbol| MINES.contains(symbol)) {
        return layout_from_rows(rows, MINES, FREE);
    }
    let Some(with_hash) = rows.iter().find(|row| row.cells.contains(&'#')) else {
        let free = if symbols().any(|symbol| symbol == '1') { "0 " } else { FREE };
        return layout_from_rows(rows, "1", free);
    };
    let layout = layout_from_rows(rows, "#", FREE)?;
    // A row with `#` could also be a comment above a grid of 0 and 1. That is ruled out only if each
    // digit is the correct count of the `#` around it.
    let others = || rows.iter().filter(|row| !row.cells.contains(&'#')).flat_map(|row| &row.cells);
    let is_binary =
        others().all(|&symbol| "01 ".contains(symbol)) && others().any(|&symbol| symbol == '1');
    let is_wrong_count = |(index, symbol): (usize, char)| {
        symbol.to_digit(10).is_some_and(|count| count != u32::from(layout.adjacent(index)))
    };
    if is_binary && symbols().enumerate().any(is_wrong_count) {
        return Err(BadLayout::Ambiguous { line: with_hash.line });
    }
    Ok(layout)
}

/// Whether a line starts with `#`, and has a character that no grid has.
fn is_text_comment(line: &NumberedLine) -> bool {
    let is_in_grids = |symbol: char| {
        symbol.is_whitespace() || [MINES, FREE, "#,;"].iter().any(|set| set.contains(symbol))
    };
    line.text.trim_start().starts_with('#') && !line.text.chars().all(is_in_grids)
}

/// Whether a comment looks like one of these rows, so that skipping it could change the board.
///
/// It does if it has the same number of fields, as `#N/A,0,0` from a spreadsheet may. It also does if
/// it is about as long as a row, and most of its symbols are cells. A line of only `#` is a decoration.
fn could_be_a_row(comment: &NumberedLine, rows: &[Row]) -> bool {
    let width = rows.first().map_or(0, |row| row.cells.len());
    let symbols = comment.to_row().cells;
    let is_cell = |symbol: &&char| {
        "#*.".contains(**symbol) || rows.iter().any(|row| row.cells.contains(symbol))
    };
    let has_as_many_fields = width > 1 && comment.text.split(SEPARATORS).count() == width;
    has_as_many_fields
        || (symbols.len().abs_diff(width) <= 1
            && symbols.iter().any(|&symbol| symbol != '#')
            && 2 * symbols.iter().filter(is_cell).count() > symbols.len())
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
