//! Bash cuts a line at `=` and `:`, leaves its quotes in, and inserts an offer
//! just as it is. So its script passes the raw line, and this does the rest.

use std::ffi::{OsStr, OsString};

use super::offer::Offer;

/// Stands for the cursor, so that the last word is there even if it is empty.
const CURSOR: char = '\u{1}';

pub(super) struct Line {
    pub(super) words: Vec<OsString>,
    /// The quote that is still open at the cursor, if any.
    quote: &'static str,
    /// The start of the last word, which bash will not replace.
    kept: String,
}

impl Line {
    /// `replaced` is the end of the line that an offer will take the place of.
    pub(super) fn split(line: &[OsString], replaced: &OsStr) -> Self {
        let line = line.join(OsStr::new(" "));
        let line = line.to_string_lossy();
        let (words, quote) = up_to_cursor(&line);
        let before = line.strip_suffix(&*replaced.to_string_lossy()).unwrap_or(&line);
        let kept = up_to_cursor(before).0.pop().unwrap_or_default();
        Self { words: words.into_iter().map(Into::into).collect(), quote, kept }
    }

    /// The text to insert. It is quoted, so that a name stays a name.
    pub(super) fn reply(&self, offer: &Offer) -> Option<String> {
        let text = offer.value.strip_prefix(&self.kept)?;
        let quoted = text.char_indices().map(|(place, letter)| match (self.quote, letter) {
            ("'", '\'') => r"'\''".into(),
            ("\"", '!') => r#""\!""#.into(),
            ("\"", '"' | '$' | '`' | '\\') => format!("\\{letter}"),
            ("", '~') if offer.is_path && place == 0 => letter.into(),
            ("", _)
                if letter.is_ascii()
                    && !letter.is_alphanumeric()
                    && !"-_.,/=:+".contains(letter) =>
            {
                format!("\\{letter}")
            }
            _ => letter.to_string(),
        });
        let quoted: String = quoted.collect();
        // Bash closes the quote itself, unless the text happens to end with that mark.
        Some(if quoted.ends_with(self.quote) { quoted + self.quote } else { quoted })
    }
}

/// The words of a line that may end in the middle of one, and its open quote.
fn up_to_cursor(line: &str) -> (Vec<String>, &'static str) {
    let closed = |quote| Some((shlex::split(&format!("{line}{CURSOR}{quote}"))?, quote));
    let (mut words, quote) = ["", "\"", "'"].into_iter().find_map(closed).unwrap_or_default();
    // Inside a comment the cursor is lost, and there is nothing to complete.
    if words.last_mut().and_then(String::pop) != Some(CURSOR) {
        words.clear();
    }
    (words, quote)
}
