//! Constant text in both languages. Clap has room for only one string for each piece of help, so
//! that string holds both languages, and is split when it is shown.

use clap::builder::StyledStr;

use crate::Lang;

/// Joins English and Portuguese text into one string literal, with a control character between.
macro_rules! both {
    ($english:expr, $portuguese:expr $(,)?) => {
        concat!($english, "\u{1f}", $portuguese)
    };
}
pub(crate) use both;

/// One language of a [`both!`] string. Any other string is returned whole.
pub fn in_lang(text: &str, lang: Lang) -> &str {
    text.split_once('\u{1f}').map_or(text, |(english, portuguese)| lang.pick(english, portuguese))
}

/// One language of a piece of clap's help, or an empty string if there is none.
pub fn help_in_lang(help: Option<&StyledStr>, lang: Lang) -> String {
    help.map(|help| in_lang(&help.to_string(), lang).into()).unwrap_or_default()
}
