//! Colours and layout of text. Text always has its ANSI colour codes, and the console removes them
//! when colour is off. So the words alone must say everything.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::text::Text;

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
