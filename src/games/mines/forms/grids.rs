//! Reads a layout that is a grid of symbols, with its comments and its size line.

use super::rows::{NumberedLine, Row, SEPARATORS, check_rows, split_into_cells};
use crate::games::mines::{BadLayout, Layout, Settings};

/// The symbols for a mine in a grid.
const MINES: &str = "*xXM";
/// The symbols for a free cell in a grid. The blank stands for an empty field, as in `*,,*`.
const FREE: &str = ".-o·0123456789 ";

/// Makes a layout from rows in which each cell is one of the `mines` or one of the `free` symbols.
pub(super) fn layout_from_rows(rows: &[Row], mines: &str, free: &str) -> Result<Layout, BadLayout> {
    let cols = check_rows(rows, &format!("{mines}{free}"))?;
    let cells = rows.iter().flat_map(|row| &row.cells).enumerate();
    let mined: Vec<usize> =
        cells.filter(|(_, symbol)| mines.contains(**symbol)).map(|(index, _)| index).collect();
    let settings = Settings::new(rows.len(), cols, mined.len()).map_err(BadLayout::Settings)?;
    Ok(Layout::of(settings, mined))
}

/// A line above a grid that gives its size, and perhaps its mines.
#[derive(Clone, Copy, PartialEq)]
struct Size {
    rows: usize,
    cols: usize,
    mines: Option<usize>,
}

impl Size {
    /// The line that may end a grid that has a size.
    const END: Self = Self { rows: 0, cols: 0, mines: None };

    /// Reads a line of two or three whole numbers, such as `2 3`, `2,3,1` or `2x3`.
    fn parse(line: &NumberedLine) -> Option<Self> {
        let is_gap = |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(&symbol);
        let text = line.text.to_lowercase().replace(" x ", "x");
        let words = text.split(is_gap).filter(|word| !word.is_empty());
        let numbers = words.flat_map(|word| word.split('x')).map(|number| number.parse().ok());
        match numbers.collect::<Option<Vec<usize>>>()?[..] {
            [rows, cols] => Some(Self { rows, cols, mines: None }),
            [rows, cols, mines] => Some(Self { rows, cols, mines: Some(mines) }),
            _ => None,
        }
    }

    fn agrees_with(self, settings: Settings) -> bool {
        (self.rows, self.cols) == (settings.rows(), settings.cols())
            && self.mines.is_none_or(|mines| mines == settings.mines())
    }
}

/// Reads a grid such as `*..` over `.*.`, which may have the line `2 3` above it and `0 0` below.
pub(super) fn read_grid(lines: &[NumberedLine]) -> Result<Layout, BadLayout> {
    let whole = read_rows(lines);
    let is_content = |line: &NumberedLine| !line.is_blank() && !is_text_comment(line);
    let Some(first) = lines.iter().position(is_content) else { return whole };
    let Some(size) = Size::parse(&lines[first]).filter(|size| size.rows > 0 && size.cols > 0)
    else {
        return whole;
    };

    // The first line is the size, or else a row of counts, as `1 1` is over `* 1`.
    let line = lines[first].number;
    let is_counts = |layout: &Layout| shows_counts(&lines[first..], layout);
    match (read_under_size(&lines[first + 1..], size), whole) {
        (Ok(layout), whole) if size.agrees_with(layout.settings()) => match whole {
            Ok(whole) if is_counts(&whole) => Err(BadLayout::Ambiguous { line }),
            _ => Ok(layout),
        },
        // A line that gives the right width, and has the wrong counts, is a size with a mistake.
        (_, Ok(whole))
            if [size.rows, size.cols].contains(&whole.settings().cols()) && !is_counts(&whole) =>
        {
            Err(BadLayout::Disagrees { line })
        }
        (_, Ok(whole)) => Ok(whole),
        (Ok(_), Err(_)) => Err(BadLayout::Disagrees { line }),
        (Err(error_below), Err(_)) => Err(error_below),
    }
}

/// Reads the lines under a size. `0 0` ends them, unless the grid needs it as its last row.
fn read_under_size(lines: &[NumberedLine], size: Size) -> Result<Layout, BadLayout> {
    let reading = read_rows(lines);
    let agrees = reading.as_ref().is_ok_and(|layout| size.agrees_with(layout.settings()));
    match lines.iter().rposition(|line| !line.is_blank()) {
        Some(last) if !agrees && Size::parse(&lines[last]) == Some(Size::END) => {
            read_rows(&lines[..last])
        }
        _ => reading,
    }
}

/// Whether each free cell of a grid shows the number of mines around it.
fn shows_counts(lines: &[NumberedLine], layout: &Layout) -> bool {
    let mut lines = lines.to_vec();
    lines.retain(|line| !is_text_comment(line));
    let cells = split_layout(&lines).into_iter().flatten().flat_map(|row| row.cells);
    let area = layout.settings().rows() * layout.settings().cols();
    (0..area).zip(cells).all(|(index, symbol)| {
        layout.is_mine(index)
            || symbol.to_digit(10).unwrap_or(0) == u32::from(layout.adjacent(index))
    })
}

/// Splits the lines into cells. A tab at the end of a row is followed by an empty field, as a comma
/// is, unless the grid writes out all its free cells.
fn split_layout(lines: &[NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    let trimmed: Vec<NumberedLine> = lines.iter().map(|line| line.without_last_tab()).collect();
    let rows = split_into_cells(&trimmed)?;
    let cells: String = rows.iter().flat_map(|row| &row.cells).collect();
    let has_written_free = lines.iter().any(|line| line.text.contains(is_written_free));
    if has_written_free && !cells.contains(' ') { Ok(rows) } else { split_into_cells(lines) }
}

/// Whether people write this for a free cell on purpose, unlike a blank or a count.
fn is_written_free(symbol: char) -> bool {
    ".-o·0".contains(symbol)
}

/// Reads a grid with no size line, and skips its comments.
fn read_rows(lines: &[NumberedLine]) -> Result<Layout, BadLayout> {
    let has_mine = |line: &NumberedLine| line.text.contains(|symbol| MINES.contains(symbol));
    // `#` is a mine only if nothing else is. Otherwise it starts a comment.
    let hash_is_comment = lines.iter().filter(|line| !line.starts_with_hash()).any(has_mine);
    let (comments, lines): (Vec<NumberedLine>, Vec<NumberedLine>) =
        lines.iter().partition(|line| {
            line.starts_with_hash() && (hash_is_comment || has_mine(line) || is_text_comment(line))
        });
    let rows = split_layout(&lines)?;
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
    let writes_free_cells = others.clone().copied().any(is_written_free);
    let stray = if has_empty_column { rows.first() } else { rows.iter().find(is_empty) };
    stray.filter(|_| writes_free_cells && others.all(|&symbol| symbol != ' ')).map(|row| row.line)
}

/// The layout of some rows. The symbols in them decide which one is the mine.
///
/// It is `*` or a letter if they have one, as in `*.1`. If not, it is `#`, as in `#.1`. If they have
/// no `#` either, it is `1`, as in `100`.
pub(super) fn layout_of_symbols(rows: &[Row]) -> Result<Layout, BadLayout> {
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
pub(super) fn is_text_comment(line: &NumberedLine) -> bool {
    let is_in_grids = |symbol: char| {
        symbol.is_whitespace() || [MINES, FREE, "#,;"].iter().any(|set| set.contains(symbol))
    };
    line.starts_with_hash() && !line.text.chars().all(is_in_grids)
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
    let fields = comment.text.split(|symbol| symbol == '\t' || SEPARATORS.contains(&symbol));
    let has_as_many_fields = width > 1 && fields.count() == width;
    has_as_many_fields
        || (symbols.len().abs_diff(width) <= 1
            && symbols.iter().any(|&symbol| symbol != '#')
            && 2 * symbols.iter().filter(is_cell).count() > symbols.len())
}
