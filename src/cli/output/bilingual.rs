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

/// Translates the upper-case words that stand for values, such as `DIR` in `--data-dir <DIR>`.
pub fn translate_placeholders(text: &str, lang: Lang) -> String {
    let is_separator = |letter: char| !letter.is_ascii_uppercase();
    let mut translated = String::new();
    for part in text.split_inclusive(is_separator) {
        let (word, separator) = part.split_at(part.find(is_separator).unwrap_or(part.len()));
        let portuguese = match word {
            "CELL" => "CASA",
            "CODE" => "CÓDIGO",
            "COMMAND" => "COMANDO",
            "DIR" => "PASTA",
            "FILE" => "FICHEIRO",
            "GAME" => "JOGO",
            "LANG" => "LÍNGUA",
            "LEVEL" => "NÍVEL",
            "NAME" => "NOME",
            "NUMBER" => "NÚMERO",
            "OPTIONS" => "OPÇÕES",
            "RULE" => "REGRA",
            "WHEN" => "QUANDO",
            other => other,
        };
        translated.extend([lang.pick(word, portuguese), separator]);
    }
    translated
}
