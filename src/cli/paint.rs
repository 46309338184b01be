//! Colours and line lengths. Text is always painted, and the console strips
//! what it may not show, so colour can only repeat what the words say.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use textwrap::{Options, WordSeparator, WordSplitter};

pub(super) const WIDTH: usize = 80;

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const COMMAND: Style = AnsiColor::Cyan.on_default();
pub(super) const ACCENT: Style = Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(208))));

pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Breaks long lines between words. An indented line is a table or a command
/// to copy, and stays whole.
pub(super) fn wrap(text: &str) -> String {
    let options = Options::new(WIDTH)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let wrap = |line: &str| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, &options) }
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

/// Sets lines in from the margin.
pub(super) fn indent(text: impl Display) -> String {
    textwrap::indent(&text.to_string(), "  ")
}

/// Joins the parts that are not empty, with a blank line between them.
pub(super) fn paragraphs<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}
