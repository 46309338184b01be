//! What the user typed, before anybody has vouched for it.

use std::ffi::OsString;
use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::failure::{Code, Told};
use super::words::both;
use crate::lang::{Lang, say};
use crate::store::{MAX_NAME_CHARS, is_valid_name};
use crate::table::sanitize;

/// Trimmed text, which displays in quotes and cannot steer a terminal.
#[derive(Clone, PartialEq)]
pub(super) struct Typed {
    text: String,
    is_utf8: bool,
}

impl Typed {
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        Self { text: text.into(), is_utf8: str::from_utf8(bytes).is_ok() }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    /// The text, unless it is not even that.
    pub(super) fn text(&self, lang: Lang) -> Result<&str, &'static str> {
        match self.text.as_str() {
            _ if !self.is_utf8 => {
                Err(lang.pick("That is not UTF-8 text.", "Isso não é texto UTF-8."))
            }
            "" => Err(lang.pick("Nothing was typed.", "Não foi escrito nada.")),
            text => Ok(text),
        }
    }

    /// The whole number, or why it is none. `what` stands for the text in that
    /// message, so that a secret need not be repeated.
    pub(super) fn whole(&self, what: impl fmt::Display, lang: Lang) -> Result<Whole, String> {
        let text = self.text(lang)?;
        text.parse().map_err(|_| {
            if text.replace(['.', ',', ' ', '_'], "").parse::<Whole>().is_ok() {
                say!(
                    lang,
                    "{what} is not a whole number: leave out decimals and separators.",
                    "{what} não é um número inteiro: não use decimais nem separadores.",
                )
            } else {
                say!(lang, "{what} is not a number.", "{what} não é um número.")
            }
        })
    }

    /// A player's name, with its accents in one form however they were typed.
    pub(super) fn name(&self, lang: Lang) -> Result<String, Told> {
        let name: String = self.text.nfc().collect();
        if self.is_utf8 && is_valid_name(&name) {
            return Ok(name);
        }
        Err(Code::BadSettings.told(
            say!(
                lang,
                "{self} cannot be a player's name.",
                "{self} não pode ser o nome de um jogador."
            ),
            say!(
                lang,
                "Give --player 1 to {MAX_NAME_CHARS} characters of UTF-8, with no control character.",
                "Dê a --player 1 a {MAX_NAME_CHARS} carateres UTF-8, sem carateres de controlo.",
            ),
        ))
    }
}

impl From<OsString> for Typed {
    fn from(text: OsString) -> Self {
        Self::from_bytes(text.as_encoded_bytes())
    }
}

impl From<&str> for Typed {
    fn from(text: &str) -> Self {
        Self::from_bytes(text.as_bytes())
    }
}

impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", sanitize(&self.text, 44))
    }
}

/// A whole number of any length. One too long to hold becomes the largest
/// that fits, so that it meets the same refusal as any other past a limit.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Whole(pub(super) i64);

impl Whole {
    pub(super) fn int(self) -> i32 {
        self.0.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// As a number of things, where less than none is none.
    pub(super) fn count(self) -> u32 {
        self.0.clamp(0, u32::MAX.into()) as u32
    }
}

impl FromStr for Whole {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        // The parser reports an overflow before it has seen what follows.
        let is_all_digits = text.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        text.parse().map(Self).or_else(|error| match error.kind() {
            IntErrorKind::PosOverflow if is_all_digits => Ok(Self(i64::MAX)),
            IntErrorKind::NegOverflow if is_all_digits => Ok(Self(i64::MIN)),
            _ => Err(both!("a whole number", "um número inteiro")),
        })
    }
}

/// Parses a count or an id for clap.
pub(super) fn natural(text: &str) -> Result<u64, &'static str> {
    let number = text.parse().ok().and_then(|Whole(number)| number.try_into().ok());
    number.ok_or(both!("a whole number, 0 or more", "um número inteiro, 0 ou mais"))
}
