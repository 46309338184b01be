//! The types of the values that users type: text, numbers and choices from a list.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::Seed;
use crate::cli::output::file_errors::unknown_encoding;
use crate::cli::output::{Error, ErrorCode, Localized};
use crate::text::{Text, sanitize, text};

/// Text from the user, trimmed but not checked. It displays in quotes, and safe to print.
#[derive(Clone, PartialEq)]
pub struct UserText {
    text: String,
    is_utf8: bool,
}

impl UserText {
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        let text = String::from_utf8_lossy(bytes.as_ref());
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        // UTF-16 and UTF-32 put zero bytes beside each letter, and may otherwise pass for UTF-8.
        let is_utf8 = str::from_utf8(bytes.as_ref()).is_ok_and(|text| !text.contains('\0'));
        Self { text: text.into(), is_utf8 }
    }

    /// Some words as one text, with a blank between them.
    pub fn join(words: &[Self]) -> Self {
        let text = words.iter().map(Self::as_str).collect::<Vec<_>>().join(" ");
        Self { is_utf8: words.iter().all(Self::is_utf8), ..Self::new(text) }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_utf8(&self) -> bool {
        self.is_utf8
    }

    /// A message for the user if the text is empty or is not valid UTF-8.
    pub fn why_unreadable(&self) -> Option<Text> {
        if !self.is_utf8 {
            return Some(unknown_encoding());
        }
        self.text.is_empty().then(|| text!("Nothing was typed.", "Não foi escrito nada."))
    }
}

impl From<OsString> for UserText {
    fn from(text: OsString) -> Self {
        Self::new(text.as_encoded_bytes())
    }
}

/// The most columns of a user's text that a message quotes.
const MAX_QUOTED_WIDTH: usize = 44;

impl fmt::Display for UserText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", sanitize(&self.text, MAX_QUOTED_WIDTH))
    }
}

/// A whole number of any length. One that is too big is clamped, so it gets the same error as any
/// other number that is out of range.
#[derive(Clone, Copy, PartialEq)]
pub struct ClampedInt(pub i64);

impl ClampedInt {
    pub fn to_i32(self) -> i32 {
        self.0.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// As a count. A negative number gives 0.
    pub fn to_u32(self) -> u32 {
        self.0.clamp(0, u32::MAX.into()) as u32
    }

    pub fn to_usize(self) -> usize {
        self.to_u32() as usize
    }
}

impl FromStr for ClampedInt {
    type Err = Localized;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        // `parse` reports an overflow at once, even if a letter comes later.
        let is_all_digits = text.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        text.parse().map(Self).or_else(|error| match error.kind() {
            IntErrorKind::PosOverflow if is_all_digits => Ok(Self(i64::MAX)),
            IntErrorKind::NegOverflow if is_all_digits => Ok(Self(i64::MIN)),
            _ => Err(Localized(text!("a whole number", "um número inteiro"))),
        })
    }
}

/// Parses a count or an id. The error says what is expected.
pub fn parse_count(text: &str) -> Result<u64, Localized> {
    let number = text.parse().ok().and_then(|ClampedInt(number)| number.try_into().ok());
    number.ok_or_else(|| {
        Localized(text!("a whole number, 0 or more", "um número inteiro, 0 ou mais"))
    })
}

pub fn seed_from(ClampedInt(number): ClampedInt) -> Result<Seed, Error> {
    u64::try_from(number).ok().and_then(Seed::new).ok_or_else(|| {
        Error::new(
            ErrorCode::BadSettings,
            text!(
                "A seed is from 0 to {max}.",
                "A semente tem de estar entre 0 e {max}.",
                max = Seed::MAX
            ),
            text!("Choose another, or leave --seed out.", "Escolha outra, ou retire --semente."),
        )
    })
}

/// A clap parser for an option that accepts many spellings, but lists only its main values.
#[derive(Clone)]
pub struct Choices<T> {
    /// Its error says what is expected.
    pub parse: fn(&str) -> Result<T, Localized>,
    /// What TAB offers: each value, and its description.
    pub listed: &'static [(&'static str, Text)],
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Choices<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            self.listed.iter().map(|(name, help)| PossibleValue::new(name).help(help.clone())),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_number_is_clamped_unless_a_letter_follows_it() {
        let parse = |text: &str| text.parse::<ClampedInt>().ok().map(ClampedInt::to_i32);
        assert_eq!(parse(" +7 "), Some(7));
        assert_eq!(parse("99999999999999999999"), Some(i32::MAX));
        assert_eq!(parse("-99999999999999999999"), Some(i32::MIN));
        assert_eq!(parse("99999999999999999999x"), None);
    }
}
