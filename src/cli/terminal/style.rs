//! Colours and layout of text. Text always has its ANSI colour codes, and the console removes them
//! when colour is off. So the words alone must say everything.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::text::Text;

/// The width that text is wrapped to.
pub const WIDTH: usize = 80;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub const COMMAND: Style = AnsiColor::Cyan.on_default();
pub const ACCENT: Style = Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(208))));

/// Puts the codes of a style around some text.
pub fn paint(style: Style, text: impl Into<Text>) -> Text {
    text.into().map(|text| styled(style, text))
}

/// Like [`paint`], for a drawing, which has no language.
pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The text without its colour codes.
pub fn without_colour(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Breaks long lines between words. An indented line is a table or a command
/// to copy, and stays whole.
pub fn wrap(text: &str) -> String {
    wrap_to(text, WIDTH)
}

/// Like [`wrap`], for another width.
pub fn wrap_to(text: &str, width: usize) -> String {
    let options = Options::new(width)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let wrap = |line: &str| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, &options) }
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

/// Indents each line by two spaces.
pub fn indent(text: Text) -> Text {
    text.map(|text| textwrap::indent(text, "  "))
}

/// Joins the parts that are not empty, with a blank line between them.
pub fn paragraphs(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::join(parts.into_iter().filter(|part| !part.is_empty()), "\n\n")
}

/// Joins the parts that are not empty, each on its own line.
pub fn lines(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::join(parts.into_iter().filter(|part| !part.is_empty()), "\n")
}
