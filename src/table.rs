//! Columns of text that line up, whatever the width of their letters.

use std::fmt;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Rows of cells. The pattern has a `<` or a `>` for each column's alignment.
pub(crate) struct Table {
    pattern: &'static str,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(pattern: &'static str) -> Self {
        Self { pattern, rows: Vec::new() }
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
        let widths: Vec<usize> = (0..self.pattern.len()).map(widest).collect();
        for (index, row) in self.rows.iter().enumerate() {
            let mut line = String::new();
            for ((cell, width), align) in row.iter().zip(&widths).zip(self.pattern.chars()) {
                let gap = " ".repeat(width - width_of(cell));
                line.extend(if align == '>' { [&gap, cell, "  "] } else { [cell, &gap, "  "] });
            }
            write!(f, "{}{}", if index > 0 { "\n" } else { "" }, line.trim_end())?;
        }
        Ok(())
    }
}

/// The columns that `text` takes. Its colours, from an escape to an `m`, take none.
fn width_of(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default().width();
    first + parts.filter_map(|part| Some(part.split_once('m')?.1.width())).sum::<usize>()
}

/// Somebody's text, made safe to show: no longer than `width` columns, and
/// with whatever would steer a terminal, or reorder a line, written as an escape.
pub(crate) fn sanitize(text: &str, width: usize) -> String {
    let mut tamed = String::new();
    let mut used = 0;
    for letter in text.chars() {
        let steers = letter.is_control()
            || matches!(letter, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let escaped = steers.then(|| letter.escape_default().to_string());
        used += escaped.as_ref().map_or_else(|| letter.width().unwrap_or(0), String::len);
        if used > width {
            tamed.pop();
            tamed.push('…');
            break;
        }
        tamed += escaped.as_deref().unwrap_or(letter.encode_utf8(&mut [0; 4]));
    }
    tamed
}
