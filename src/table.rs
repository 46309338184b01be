//! Text for a terminal: tables whose columns line up, and users' text made safe to print.

use std::fmt;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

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

/// The width of `text` in a terminal. Colour codes, which run from ESC to `m`, have no width.
fn width_of(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default().width();
    first + parts.filter_map(|part| Some(part.split_once('m')?.1.width())).sum::<usize>()
}

/// Makes a user's text safe to print. It is cut to `width` columns, and a character that would
/// control the terminal or change the direction of the text is written as an escape.
pub(crate) fn sanitize(text: &str, width: usize) -> String {
    let mut safe = String::new();
    let mut used = 0;
    for letter in text.chars() {
        let is_unsafe = letter.is_control()
            || matches!(letter, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let escaped = is_unsafe.then(|| letter.escape_default().to_string());
        used += escaped.as_ref().map_or_else(|| letter.width().unwrap_or(0), String::len);
        if used > width {
            safe.pop();
            safe.push('…');
            break;
        }
        safe += escaped.as_deref().unwrap_or(letter.encode_utf8(&mut [0; 4]));
    }
    safe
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

    #[test]
    fn unsafe_text_is_escaped_and_long_text_is_cut() {
        assert_eq!(sanitize("a\x1b\u{202e}", 20), r"a\u{1b}\u{202e}");
        assert_eq!([sanitize("abcd", 4), sanitize("abcde", 4)], ["abcd", "abc…"]);
    }
}
