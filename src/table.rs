//! Tables of text whose columns line up in a terminal.

use std::fmt;

use crate::text::width_of;

/// A table of text. `alignments` has one character for each column: `<` left, or `>` right.
pub(crate) struct Table {
    alignments: &'static str,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(alignments: &'static str) -> Self {
        Self { alignments, rows: Vec::new() }
    }

    pub(crate) fn row<T: Into<String>>(&mut self, cells: impl IntoIterator<Item = T>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |column| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell: &String| width_of(cell)).max().unwrap_or(0)
        };
        let widths: Vec<usize> = (0..self.alignments.len()).map(widest).collect();
        for (index, row) in self.rows.iter().enumerate() {
            let mut line = String::new();
            for ((cell, width), align) in row.iter().zip(&widths).zip(self.alignments.chars()) {
                let gap = " ".repeat(width - width_of(cell));
                line.extend(if align == '>' { [&gap, cell, "  "] } else { [cell, &gap, "  "] });
            }
            write!(f, "{}{}", if index > 0 { "\n" } else { "" }, line.trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_ignore_colours_and_count_wide_letters_twice() {
        let mut table = Table::new("<>");
        table.row(["日本", "1"]);
        table.row(["\x1b[1ma\x1b[0m", "22"]);
        assert_eq!(table.to_string(), "日本   1\n\x1b[1ma\x1b[0m     22");
    }
}
