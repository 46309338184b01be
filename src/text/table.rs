//! Tables of text whose columns line up in a terminal.

use std::ops::Range;

use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::{Lang, Text};

/// The blanks between two columns.
const GAP: usize = 2;
/// A narrow table breaks a longer word than this, which can only be somebody's name.
const MAX_WORD_WIDTH: usize = 14;

/// A table of text, whose first row has the titles. `alignments` has one character for each column:
/// `<` left, or `>` right.
pub(crate) struct Table {
    alignments: String,
    rows: Vec<Vec<Text>>,
}

impl Table {
    pub(crate) fn new(alignments: &str) -> Self {
        Self { alignments: alignments.into(), rows: Vec::new() }
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = Text>) {
        self.rows.push(cells.into_iter().collect());
    }

    /// The table with a line for each row, however long.
    pub(crate) fn to_text(&self) -> Text {
        self.fit(usize::MAX)
    }

    /// The table on lines of at most `room` characters. Long cells go on in more lines. If that is
    /// not enough, the later half of the columns become a second table.
    pub(crate) fn fit(&self, room: usize) -> Text {
        Text::from_fn(|lang| self.lay_out(room, lang))
    }

    fn lay_out(&self, room: usize, lang: Lang) -> String {
        let widths = self.widths(room, lang);
        // A row is known by its first cell, or by its first two if the first is only a number.
        let first_title = self.rows.first().and_then(|titles| titles.first());
        let keys = if first_title.is_some_and(Text::is_empty) { 2 } else { 1 };
        if total_width(&widths) > room && widths.len() > keys + 1 {
            let middle = (keys + widths.len()).div_ceil(2);
            let half = |columns| self.part(keys, columns).lay_out(room, lang);
            return half(keys..middle) + "\n\n" + &half(middle..widths.len());
        }
        let lines = self.rows.iter().flat_map(|row| self.lines(row, &widths, lang));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// A table of only the first `keys` columns, and some others.
    fn part(&self, keys: usize, others: Range<usize>) -> Self {
        let columns = || (0..keys).chain(others.clone());
        let cells = |row: &Vec<Text>| columns().filter_map(|at| row.get(at).cloned()).collect();
        Self {
            alignments: columns().filter_map(|at| self.alignments.get(at..=at)).collect(),
            rows: self.rows.iter().map(cells).collect(),
        }
    }

    /// The width of each column. While they take more than `room`, the widest that can gives way.
    pub(crate) fn widths(&self, room: usize, lang: Lang) -> Vec<usize> {
        let count = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |column| self.cells(column, lang).map(width_of).max().unwrap_or(0);
        let mut widths: Vec<usize> = (0..count).map(widest).collect();
        if total_width(&widths) <= room {
            return widths;
        }
        let least: Vec<usize> = (0..count).map(|column| self.least_width(column, lang)).collect();
        while total_width(&widths) > room {
            let can_give = (0..count).filter(|&column| widths[column] > least[column]);
            let Some(column) = can_give.max_by_key(|&column| widths[column]) else { break };
            widths[column] -= 1;
        }
        widths
    }

    /// How narrow a column can be. Words may be wrapped, but figures, which are on the right, not.
    fn least_width(&self, column: usize, lang: Lang) -> usize {
        let words = self.cells(column, lang).flat_map(|cell| cell.split(' '));
        let word = words.map(width_of).max().unwrap_or(0).min(MAX_WORD_WIDTH);
        let figures = self.cells(column, lang).skip(1).filter(|_| self.is_right_aligned(column));
        figures.map(width_of).fold(word, usize::max)
    }

    fn cells(&self, column: usize, lang: Lang) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| Some(row.get(column)?.get(lang)))
    }

    fn is_right_aligned(&self, column: usize) -> bool {
        self.alignments.get(column..=column) == Some(">")
    }

    /// One row, in columns of these `widths`. The row need not be in the table.
    pub(crate) fn lines(&self, row: &[Text], widths: &[usize], lang: Lang) -> Vec<String> {
        let cells = row.iter().map(|cell| cell.get(lang));
        if cells.clone().zip(widths).all(|(cell, &width)| width_of(cell) <= width) {
            return vec![self.line(cells, widths)];
        }
        let cells: Vec<Vec<String>> =
            cells.zip(widths).map(|(cell, &width)| wrap_cell(cell, width)).collect();
        let parts =
            |index| cells.iter().map(move |cell| cell.get(index).map_or("", String::as_str));
        let height = cells.iter().map(Vec::len).max().unwrap_or(0);
        (0..height).map(|index| self.line(parts(index), widths)).collect()
    }

    fn line<'a>(&self, cells: impl Iterator<Item = &'a str>, widths: &[usize]) -> String {
        let (mut line, gap) = (String::new(), " ".repeat(GAP));
        for (column, (cell, width)) in cells.zip(widths).enumerate() {
            let fill = " ".repeat(width.saturating_sub(width_of(cell)));
            let is_right = self.is_right_aligned(column);
            line.extend(if is_right { [&fill, cell, &gap] } else { [cell, &fill, &gap] });
        }
        line.trim_end().to_owned()
    }
}

/// The width of a table with these columns.
pub(crate) fn total_width(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + GAP * widths.len().saturating_sub(1)
}

/// The lines of a cell. Each has its own colour codes, so that no colour runs into the next column.
fn wrap_cell(cell: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let (mut lines, mut codes) = (Vec::new(), String::new());
    for part in textwrap::wrap(cell, options) {
        let line = codes.clone() + &part;
        codes.extend(colour_codes(&part));
        lines.push(if codes.is_empty() { line } else { line + "\x1b[0m" });
    }
    lines
}

/// The colour codes in a text. Each runs from ESC to `m`.
fn colour_codes(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('\x1b').filter_map(|(start, _)| text[start..].split_inclusive('m').next())
}

/// The width of `text` in a terminal, where colour codes take no room.
pub(crate) fn width_of(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default().width();
    first + parts.filter_map(|part| Some(part.split_once('m')?.1.width())).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_ignore_colours_and_count_wide_letters_twice() {
        let mut table = Table::new("<>");
        table.row(["日本", "1"].map(Text::from));
        table.row(["\x1b[1ma\x1b[0m", "22"].map(Text::from));
        assert_eq!(table.to_text(), "日本   1\n\x1b[1ma\x1b[0m     22".into());
    }

    #[test]
    fn a_narrow_table_wraps_words_and_then_moves_columns_down() {
        let mut table = Table::new("><><");
        table.row(["", "Name", "Won alone", "Best"].map(Text::from));
        table.row(["1.", "Ana Silva", "3 of 4", "2 attempts"].map(Text::from));
        let wrapped = "    Name      Won  Best\n            alone\n\
                       1.  Ana    3 of 4  2\n    Silva          attempts";
        assert_eq!(table.fit(27), wrapped.into());
        let in_two = "    Name       Won alone\n1.  Ana Silva     3 of 4\n\n\
                      \x20   Name       Best\n1.  Ana Silva  2 attempts";
        assert_eq!(table.fit(26), in_two.into());
    }

    #[test]
    fn each_line_of_a_wrapped_cell_keeps_its_colour_to_itself() {
        let lines = wrap_cell("\x1b[1mab cd\x1b[0m", 2);
        assert_eq!(lines, ["\x1b[1mab\x1b[0m", "\x1b[1mcd\x1b[0m\x1b[0m"]);
    }
}
