//! Splits a text into lines, and the lines into rows of cells. Layouts and positions both start here.

use crate::games::mines::BadLayout;

/// What may stand between the cells of a row, besides blanks.
pub(super) const SEPARATORS: [char; 2] = [',', ';'];

/// The symbols for a cell in a `.mine` file.
pub(super) const MINE_FILE_SYMBOLS: &str = "012345678#HhMm?xX*F";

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
///
/// A Markdown fence around the whole text counts as empty lines. So does the `sep=;` that a
/// spreadsheet may put first.
pub(super) fn split_lines(text: &str) -> Vec<NumberedLine<'_>> {
    let lines = text.trim_start_matches('\u{feff}').split("\r\n");
    let numbered = (1..).zip(lines.flat_map(|line| line.split(['\n', '\r'])));
    let mut lines: Vec<_> = numbered.map(|(number, text)| NumberedLine { number, text }).collect();

    let is_fence = |line: &NumberedLine| line.text.trim().starts_with("```");
    let is_sep = |line: &NumberedLine| line.text.trim_start_matches('"').starts_with("sep=");
    let mut filled = lines.iter_mut().filter(|line| !line.is_blank());
    match (filled.next(), filled.next_back()) {
        (Some(first), Some(last)) if is_fence(first) && is_fence(last) => {
            (first.text, last.text) = ("", "");
        }
        (Some(first), _) if is_sep(first) => first.text = "",
        _ => {}
    }
    lines
}

impl NumberedLine<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub(super) fn starts_with_hash(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    /// The line without a tab after its last cell, which a program may print after every cell.
    pub(super) fn without_last_tab(self) -> Self {
        let text = self.text.strip_suffix('\t').filter(|_| !self.is_blank());
        Self { text: text.unwrap_or(self.text), ..self }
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
    // A line such as `3 3` or `# 1` among rows with no blanks is likely not a row at all. A title
    // is certainly not one, and `check_rows` will say so.
    let is_title = |line: &&NumberedLine| {
        line.text.contains(|symbol: char| symbol.is_alphabetic() && !"oxXMHF".contains(symbol))
    };
    let has_gaps = |line: &&NumberedLine| line.text.trim().contains(char::is_whitespace);
    if let Some(odd) = lines.iter().copied().find(has_gaps)
        && !lines.iter().all(has_gaps)
        && !lines.first().is_some_and(is_title)
        && odd.text.contains(|symbol: char| symbol == '#' || symbol.is_ascii_digit())
    {
        return Err(BadLayout::Ambiguous { line: odd.number });
    }
    Ok(lines.into_iter().map(|line| line.to_row()).collect())
}

/// What stands between the fields of these lines.
fn separator_of(lines: &[NumberedLine]) -> Option<char> {
    let has = |symbol: char| lines.iter().any(|line| line.text.contains(symbol));
    let tab = is_tab_separated(lines).then_some('\t');
    SEPARATORS.into_iter().find(|&separator| has(separator)).or(tab)
}

/// Whether tabs stand between single cells. A tab beside a longer row, as in `*..`, is only a blank.
pub(super) fn is_tab_separated(lines: &[NumberedLine]) -> bool {
    lines.iter().any(|line| line.text.contains('\t'))
        && lines.iter().all(|&line| split_fields(line, '\t').is_ok())
}

/// Rows such as `*  *`, in which each blank is a free cell.
fn rows_with_blank_cells(lines: &[&NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    // An editor that strips blanks leaves a row of free cells as an empty line.
    if let Some(pair) = lines.windows(2).find(|pair| pair[1].number > pair[0].number + 1) {
        return Err(BadLayout::Ambiguous { line: pair[0].number + 1 });
    }
    // A tab stays, and is refused, because it could stand for any number of cells.
    let cell = |symbol| if matches!(symbol, '*' | '\t') { symbol } else { '.' };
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

/// The rows in the lines under the header of a `.mine` file, which says that there are `count`.
/// Programs write notes after them. A line of only cells is no note, but a row too many.
pub(super) fn mine_file_rows<'a>(
    lines: impl Iterator<Item = &'a NumberedLine<'a>>,
    count: usize,
) -> Vec<Row> {
    let is_row = |(index, row): &(usize, Row)| {
        *index < count || row.cells.iter().all(|&symbol| MINE_FILE_SYMBOLS.contains(symbol))
    };
    lines.map(|line| line.to_row()).enumerate().take_while(is_row).map(|(_, row)| row).collect()
}
