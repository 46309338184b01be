//! Tables of text whose columns line up in a terminal.

use unicode_width::UnicodeWidthStr;

use super::{Lang, Text};

/// A table of text. `alignments` has one character for each column: `<` left, or `>` right.
pub(crate) struct Table {
    alignments: &'static str,
    rows: Vec<Vec<Text>>,
}

impl Table {
    pub(crate) fn new(alignments: &'static str) -> Self {
        Self { alignments, rows: Vec::new() }
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = Text>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub(crate) fn to_text(&self) -> Text {
        Text::from_fn(|lang| self.lay_out(lang))
    }

    fn lay_out(&self, lang: Lang) -> String {
        let widths = self.widths(lang);
        let lines: Vec<String> =
            self.rows.iter().map(|row| self.line(row, &widths, lang)).collect();
        lines.join("\n")
    }

    /// The width of each column.
    pub(crate) fn widths(&self, lang: Lang) -> Vec<usize> {
        let widest = |column| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell: &Text| width_of(cell.get(lang))).max().unwrap_or(0)
        };
        (0..self.alignments.len()).map(widest).collect()
    }

    /// One row, in columns of these `widths`. The row need not be in the table.
    pub(crate) fn line(&self, row: &[Text], widths: &[usize], lang: Lang) -> String {
        let mut line = String::new();
        for ((cell, width), align) in row.iter().zip(widths).zip(self.alignments.chars()) {
            let cell = cell.get(lang);
            let gap = " ".repeat(width.saturating_sub(width_of(cell)));
            line.extend(if align == '>' { [&gap, cell, "  "] } else { [cell, &gap, "  "] });
        }
        line.trim_end().to_owned()
    }
}

/// The width of `text` in a terminal. Colour codes, which run from ESC to `m`, have no width.
fn width_of(text: &str) -> usize {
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
        assert_eq!(table.lay_out(Lang::English), "日本   1\n\x1b[1ma\x1b[0m     22");
    }
}
