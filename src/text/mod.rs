//! Text for people. It is written in both languages, and one is chosen when it is printed.

#[cfg(feature = "cli")]
pub(crate) mod encoding;
pub(crate) mod parse;
pub(crate) mod table;

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::{Add, AddAssign};

use unicode_width::UnicodeWidthChar;

/// The longest line of text, in columns.
pub(crate) const MAX_WIDTH: usize = 80;

/// The language of text meant for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    English,
    /// European Portuguese.
    Portuguese,
}

/// A text in English and in Portuguese. Make one with [`text!`], and join two with `+`.
///
/// A number, a name or any other value that has `Display` converts into a `Text` that is the same
/// in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    english: Cow<'static, str>,
    portuguese: Cow<'static, str>,
}

/// Makes a [`Text`], as `format!` makes a `String`. A missing translation does not compile.
///
/// A `Text` that goes inside another must be listed after the two strings, so that each string
/// gets its own language: `text!("{left} left", "restam {left}", left)`.
macro_rules! text {
    ($english:literal, $portuguese:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Each listed name becomes a `Text`. It is a variable already, or comes with its value.
        $(
            $(let $name = $value;)?
            let $name = $crate::text::Text::from($name.clone());
        )*
        $crate::text::Text::from_fn(|lang| match lang {
            $crate::Lang::English => format!($english $(, $name = $name.get(lang))*),
            $crate::Lang::Portuguese => format!($portuguese $(, $name = $name.get(lang))*),
        })
    }};
}
pub(crate) use text;

impl Text {
    /// For a constant, where [`text!`] cannot be used.
    pub(crate) const fn new(english: &'static str, portuguese: &'static str) -> Self {
        Self { english: Cow::Borrowed(english), portuguese: Cow::Borrowed(portuguese) }
    }

    /// Calls `write` once for each language.
    pub(crate) fn from_fn(write: impl Fn(Lang) -> String) -> Self {
        Self { english: write(Lang::English).into(), portuguese: write(Lang::Portuguese).into() }
    }

    /// The parts, with a separator between them.
    pub(crate) fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        parts.into_iter().reduce(|joined, part| joined + separator + part).unwrap_or_default()
    }

    /// The text in one language.
    pub(crate) fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.english,
            Lang::Portuguese => &self.portuguese,
        }
    }

    /// Makes the same change in both languages.
    pub(crate) fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self::from_fn(|lang| change(self.get(lang)))
    }

    /// This text if the condition holds, or else an empty one.
    pub(crate) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.english.is_empty() && self.portuguese.is_empty()
    }
}

impl<T: Display> From<T> for Text {
    fn from(value: T) -> Self {
        let text = value.to_string();
        Self { english: text.clone().into(), portuguese: text.into() }
    }
}

impl<T: Into<Text>> AddAssign<T> for Text {
    fn add_assign(&mut self, other: T) {
        let other = other.into();
        self.english.to_mut().push_str(&other.english);
        self.portuguese.to_mut().push_str(&other.portuguese);
    }
}

impl<T: Into<Text>> Add<T> for Text {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        self += other;
        self
    }
}

/// A number with its noun, such as `1 mine` or `2 mines`.
pub(crate) fn counted(number: u64, singular: Text, plural: Text) -> Text {
    Text::from(number) + " " + if number == 1 { singular } else { plural }
}

/// `1 attempt`, `2 attempts` and so on.
pub(crate) fn count_attempts(number: impl Into<u64>) -> Text {
    counted(number.into(), text!("attempt", "tentativa"), text!("attempts", "tentativas"))
}

/// `1 round`, `2 rounds` and so on.
pub(crate) fn count_rounds(number: u64) -> Text {
    counted(number, text!("round", "partida"), text!("rounds", "partidas"))
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn list_of(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { Text::join(items, ", ") + text!(" and ", " e ") + last }
}

/// A list of the first `most` items, and how many more there are.
pub(crate) fn short_list_of(mut items: impl Iterator<Item = Text>, most: usize) -> Text {
    let mut listed: Vec<Text> = items.by_ref().take(most).collect();
    let more = items.count();
    listed.extend((more > 0).then(|| text!("{more} more", "mais {more}")));
    list_of(listed)
}

/// A number with this many decimal places. Portuguese has a decimal comma.
pub(crate) fn with_places(number: f64, places: usize) -> Text {
    let english = format!("{number:.places$}");
    Text { portuguese: english.replace('.', ",").into(), english: english.into() }
}

/// A number with two decimal places.
pub(crate) fn two_places(number: f64) -> Text {
    with_places(number, 2)
}

/// A number with one decimal place, or a dash for `None`.
pub(crate) fn one_place_or_dash(number: Option<f64>) -> Text {
    number.map_or_else(|| "–".into(), |number| with_places(number, 1))
}

/// A time to the tenth of a second, such as `12.3 s`. Like a stopwatch, it never rounds up.
pub(crate) fn tenths_text(milliseconds: u64) -> Text {
    let (seconds, tenths) = (milliseconds / 1000, milliseconds / 100 % 10);
    text!("{seconds}.{tenths} s", "{seconds},{tenths} s")
}

/// Makes a user's text safe to print. It is cut to `width` columns, and control characters and
/// bidirectional overrides are escaped.
pub(crate) fn sanitize(text: &str, width: usize) -> String {
    let (mut safe, mut used) = (String::new(), 0);
    // The length of the longest start of `safe` that leaves a column for the ellipsis.
    let mut cut_at = 0;
    for character in text.chars() {
        if is_unsafe(character) {
            let escape = character.escape_default();
            used += escape.len();
            safe.extend(escape);
        } else {
            used += character.width().unwrap_or(0);
            safe.push(character);
        }
        if used > width {
            safe.truncate(cut_at);
            return safe + "…";
        }
        if used < width {
            cut_at = safe.len();
        }
    }
    safe
}

fn is_unsafe(character: char) -> bool {
    let is_separator_or_bidi = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || is_separator_or_bidi
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_inside_another_is_in_the_same_language() {
        let (name, list) = ("Ana", list_of([count_attempts(1_u32), two_places(0.5)]));
        let text = text!("{name} has {list}", "{name} tem {list}", list);
        assert_eq!(text.get(Lang::English), "Ana has 1 attempt and 0.50");
        assert_eq!(text.get(Lang::Portuguese), "Ana tem 1 tentativa e 0,50");
    }

    #[test]
    fn unsafe_text_is_escaped_and_long_text_is_cut() {
        assert_eq!(sanitize("a\x1b\u{202e}\u{61c}", 30), r"a\u{1b}\u{202e}\u{61c}");
        assert_eq!([sanitize("abcd", 4), sanitize("abcde", 4)], ["abcd", "abc…"]);
    }

    #[test]
    fn a_cut_splits_no_escape_and_no_letter_from_its_accent() {
        assert_eq!(sanitize("a\x1bb", 7), "a…");
        assert_eq!(sanitize("abe\u{301}c", 3), "ab…");
    }
}
