//! Splits a text into lines, and the lines into rows of cells. Layouts and positions both start here.

use crate::games::mines::BadLayout;

/// What may stand between the cells of a row, besides blanks.
pub(super) const SEPARATORS: [char; 2] = [',', ';'];

/// A line of the text, and its number from 1.
#[derive(Clone, Copy)]
pub(super) struct NumberedLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// One row of the board, with a character for each cell, and the line that it came from.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<char>,
}

/// The lines of a text. They may end in LF, CR LF or CR.
pub(super) fn split_lines(text: &str) -> Vec<NumberedLine<'_>> {
    let lines = text.trim_start_matches('\u{feff}').split("\r\n");
    let numbered = (1..).zip(lines.flat_map(|line| line.split(['\n', '\r'])));
    numbered.map(|(number, text)| NumberedLine { number, text }).collect()
}

impl NumberedLine<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The line as a row whose cells stand side by side, or between blanks.
    pub(super) fn to_row(self) -> Row {
        let cells = self.text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        Row { line: self.number, cells }
    }
}

/// Checks that the rows have only these symbols, and all have one length. Returns that length.
pub(super) fn check_rows(rows: &[Row], symbols: &str) -> Result<usize, BadLayout> {
    let expected = rows.first().ok_or(BadLayout::Empty)?.cells.len();
    for &Row { line, ref cells } in rows {
        if let Some(&found) = cells.iter().find(|&&symbol| !symbols.contains(symbol)) {
            return Err(BadLayout::Symbol { line, found });
        }
        if cells.len() != expected {
            return Err(BadLayout::Uneven { line, expected, found: cells.len() });
        }
    }
    Ok(expected)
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

/// The three numbers in `COLSxROWSxMINES`, which is the first line of a `.mine` file.
pub(super) fn parse_mine_header(line: &NumberedLine) -> Option<[usize; 3]> {
    let figures: Option<Vec<usize>> = line.text.trim().split('x').map(|n| n.parse().ok()).collect();
    figures?.try_into().ok()
}
