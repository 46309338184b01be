//! Fixed text in both languages. Clap holds one string for each piece of help,
//! so that string has both, and is split only when it is shown.

use clap::builder::StyledStr;

use crate::lang::Lang;

/// The English and the Portuguese as one literal.
macro_rules! both {
    ($english:expr, $portuguese:expr $(,)?) => {
        concat!($english, "\u{1f}", $portuguese)
    };
}
pub(super) use both;

/// One side of a [`both!`]. Other text is the same in either language.
pub(super) fn in_lang(text: &str, lang: Lang) -> &str {
    text.split_once('\u{1f}').map_or(text, |(english, portuguese)| lang.pick(english, portuguese))
}

/// A piece of clap's help, if there is one, in one language.
pub(super) fn help_in(help: Option<&StyledStr>, lang: Lang) -> String {
    help.map(|help| in_lang(&help.to_string(), lang).into()).unwrap_or_default()
}

/// `a`, `a and b`, `a, b and c`.
pub(super) fn list(items: &[String], lang: Lang) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {} {last}", most.join(", "), lang.pick("and", "e"))
        }
        _ => items.concat(),
    }
}

/// A chance as a percentage, which is 0 or 100 only if it is certain.
pub(super) fn percent(chance: f64, lang: Lang) -> String {
    if chance == 0.0 || chance == 1.0 {
        return format!("{}%", chance * 100.0);
    }
    format!("{}%", lang.decimal(Some((chance * 100.0).clamp(0.1, 99.9))))
}
