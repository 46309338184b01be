//! A grid of symbols, as people type it and spreadsheets save it, perhaps under its size.

use super::{NumberedLine, Row, layout_from_rows};
use crate::games::mines::{BadLayout, Layout};

const MINES: &str = "*xXM";
/// The blank stands for an empty field.
const FREE: &str = ".-o·0123456789 ";
/// The symbols that people write for a free cell on purpose, unlike a blank or a count.
const WRITTEN_FREE: &str = ".-o·0";
const SEPARATORS: [char; 2] = [',', ';'];

/// Reads a grid such as `*..` over `.*.`, which may have the line `2 3` above it and `0 0` below.
pub(super) fn read(lines: &[NumberedLine]) -> Result<Layout, BadLayout> {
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

/// The layout of some rows. The symbols that occur in them decide which one is the mine:
/// `*` or a letter as in `*.1`, or else `#` as in `#.1`, or else `1` as in `100`.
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
    // The other rows may be a grid of 0 and 1, under a comment. They are not, if their digits
    // count the `#` around them.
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

/// Splits each line into its cells. All the lines must separate them in the same way: as in
/// `*.*`, in `* . *`, or in `*,,*`.
pub(super) fn split_into_cells(lines: &[NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    let is_stars_and_blanks =
        |line: &NumberedLine| line.text.chars().all(|s| s == '*' || s.is_whitespace());
    let has_blank_cells = lines.iter().all(is_stars_and_blanks);
    let separator = separator_of(lines);
    // A row of free cells is then all blanks, so only an empty line is skipped.
    let keeps_blank_lines = has_blank_cells || separator == Some('\t');
    let is_row =
        |line: &&NumberedLine| !line.text.is_empty() && (keeps_blank_lines || !line.is_blank());
    let lines: Vec<&NumberedLine> = lines.iter().filter(is_row).collect();

    if let Some(separator) = separator {
        return lines.into_iter().map(|line| split_fields(*line, separator)).collect();
    }
    if has_blank_cells {
        return rows_with_blank_cells(&lines);
    }
    // A line such as `3 3` or `# 1` among rows with no blanks is likely not a row at all.
    let has_gaps = |line: &&NumberedLine| line.text.trim().contains(char::is_whitespace);
    if let Some(odd) = lines.iter().copied().find(has_gaps)
        && !lines.iter().all(has_gaps)
        && odd.text.contains(|symbol: char| symbol == '#' || symbol.is_ascii_digit())
    {
        return Err(BadLayout::Ambiguous { line: odd.number });
    }
    Ok(lines.into_iter().map(|line| line.to_row()).collect())
}

/// What stands between the fields of these lines. A tab is only a blank, unless a field is empty.
fn separator_of(lines: &[NumberedLine]) -> Option<char> {
    let has = |symbol: char| lines.iter().any(|line| line.text.contains(symbol));
    let has_empty_field =
        |line: &NumberedLine| line.text.starts_with('\t') || line.text.contains("\t\t");
    let tab = lines.iter().any(has_empty_field).then_some('\t');
    SEPARATORS.into_iter().find(|&separator| has(separator)).or(tab)
}

/// Rows such as `*  *`, in which each blank is a free cell.
fn rows_with_blank_cells(lines: &[&NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    // An editor that strips blanks leaves a row of free cells as an empty line.
    if let Some(pair) = lines.windows(2).find(|pair| pair[1].number > pair[0].number + 1) {
        return Err(BadLayout::Ambiguous { line: pair[0].number + 1 });
    }
    let cell = |symbol| if symbol == '*' { '*' } else { '.' };
    let row = |line: &&NumberedLine| Row {
        line: line.number,
        cells: line.text.chars().map(cell).collect(),
    };
    Ok(lines.iter().map(row).collect())
}

/// A row whose cells stand between separators, perhaps in quotes. An empty one is a free cell.
pub(super) fn split_fields(line: NumberedLine, separator: char) -> Result<Row, BadLayout> {
    let cell = |(col, field): (usize, &str)| {
        let mut symbols = field.trim().trim_matches(['"', '\'']).trim().chars();
        match (symbols.next(), symbols.next()) {
            (_, Some(_)) => Err(BadLayout::LongCell { line: line.number, col }),
            (symbol, None) => Ok(symbol.unwrap_or(' ')),
        }
    };
    let cells = (1..).zip(line.text.split(separator)).map(cell).collect::<Result<_, _>>()?;
    Ok(Row { line: line.number, cells })
}

/// Whether a line starts with `#`, and has a character that no grid has.
pub(super) fn is_text_comment(line: &NumberedLine) -> bool {
    let is_in_grids = |symbol: char| {
        symbol.is_whitespace() || [MINES, FREE, "#,;"].iter().any(|set| set.contains(symbol))
    };
    line.text.trim_start().starts_with('#') && !line.text.chars().all(is_in_grids)
}

/// Whether a comment is much like one of these rows: it has as many fields, as a spreadsheet's
/// `#N/A,0,0` does, or it is about as long and mostly of their cells. To skip it could change the
/// board silently. A line of only `#` is taken for a decoration.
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
