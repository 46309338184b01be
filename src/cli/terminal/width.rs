//! How long a line may be, and how to fit text to that.
//!
//! The terminal is measured each time, because its window may change size in the middle of a round.
//! Commands and paths are never broken, so that they can be copied.

use std::io;

use terminal_size::{Height, Width, terminal_size_of};
use textwrap::{Options, WordSeparator, WordSplitter};

use super::style::indent;
use crate::text::table::{Table, width_of};
use crate::text::{MAX_WIDTH, Text};

/// A narrower terminal gets lines of this width, because tables would not be readable.
const MIN_WIDTH: usize = 50;
/// How far [`indent`] moves a line.
pub const INDENT: usize = 2;

/// The width of standard output: that of its terminal, within limits, or 80 in a pipe.
pub fn width() -> usize {
    columns(terminal_size_of(io::stdout())).unwrap_or(MAX_WIDTH)
}

/// The same for standard error.
pub fn stderr_width() -> usize {
    columns(terminal_size_of(io::stderr())).unwrap_or(MAX_WIDTH)
}

fn columns(size: Option<(Width, Height)>) -> Option<usize> {
    size.map(|(Width(columns), _)| usize::from(columns).clamp(MIN_WIDTH, MAX_WIDTH))
}

/// A table that fits the terminal. In a pipe, each row stays on one line, for `grep` and the like.
pub fn fit(table: &Table) -> Text {
    table.fit(table_room())
}

/// Like [`fit`], with an indent.
pub fn fit_indented(table: &Table) -> Text {
    indent(table.fit(table_room() - INDENT))
}

fn table_room() -> usize {
    columns(terminal_size_of(io::stdout())).unwrap_or(usize::MAX)
}

/// Some items side by side, with an indent. Those that do not fit go on in the next line, whole.
pub fn fit_items(items: &[Text], gap: &str) -> Text {
    let room = width() - INDENT;
    indent(Text::from_fn(|lang| {
        let mut lines: Vec<String> = Vec::new();
        for item in items.iter().map(|item| item.get(lang)) {
            match lines.last_mut() {
                Some(line) if width_of(line) + gap.len() + width_of(item) <= room => {
                    line.extend([gap, item]);
                }
                _ => lines.push(item.into()),
            }
        }
        lines.join("\n")
    }))
}

/// Breaks long lines between words. An indented line is a table, a drawing or something to copy,
/// and stays whole.
pub fn wrap(text: &str, width: usize) -> String {
    let options = Options::new(width)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let wrap = |line: &str| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, &options) }
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}
