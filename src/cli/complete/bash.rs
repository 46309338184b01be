//! Completion for bash. Bash splits words at `=` and `:`, keeps their quotes, and inserts a
//! completion without quoting it. So its script passes the whole line, and this does the work.

use std::ffi::{OsStr, OsString};

use super::sources::Completion;

/// A sentinel for the cursor, so that splitting the line keeps the last word even if it is empty.
const CURSOR: char = '\u{1}';

/// The line up to the cursor, split into words.
pub struct BashLine {
    pub words: Vec<OsString>,
    /// The quote that is still open at the cursor, if any.
    quote: &'static str,
    /// The start of the last word, which bash will not replace.
    kept: String,
}

impl BashLine {
    /// `replaced` is the end of the line that bash will replace with a completion.
    pub fn parse(line: &[OsString], replaced: &OsStr) -> Self {
        let line = line.join(OsStr::new(" "));
        let line = line.to_string_lossy();
        let (words, quote) = split_unfinished(&line);
        let before = line.strip_suffix(&*replaced.to_string_lossy()).unwrap_or(&line);
        let kept = split_unfinished(before).0.pop().unwrap_or_default();
        Self { words: words.into_iter().map(Into::into).collect(), quote, kept }
    }

    /// The text for bash to insert. It is quoted, so that the shell never runs a player's name.
    pub fn insertion(&self, completion: &Completion) -> Option<String> {
        let text = completion.value.strip_prefix(&self.kept)?;
        let (expanded, text) =
            text.split_at_checked(completion.expanded.saturating_sub(self.kept.len()))?;
        let is_special = |letter: char| {
            letter.is_ascii() && !letter.is_alphanumeric() && !"-_.,/=:+".contains(letter)
        };
        let quoted = text.chars().map(|letter| match (self.quote, letter) {
            ("'", '\'') => r"'\''".into(),
            ("\"", '!') => r#""\!""#.into(),
            ("\"", '"' | '$' | '`' | '\\') => format!("\\{letter}"),
            ("", _) if is_special(letter) => format!("\\{letter}"),
            _ => letter.to_string(),
        });
        let quoted = expanded.to_owned() + &quoted.collect::<String>();
        // Bash closes the quote itself, unless the text happens to end with that mark.
        Some(if quoted.ends_with(self.quote) { quoted + self.quote } else { quoted })
    }

    /// The [insertion](Self::insertion), with what bash would add: the closing quote and a space.
    pub fn ending(&self, completion: &Completion) -> Option<String> {
        let text = self.insertion(completion)?;
        // A folder, or a row and its comma, is not yet a whole word.
        if completion.value.ends_with(['/', ',']) {
            return Some(text);
        }
        Some(format!("{text}{} ", if text.ends_with(self.quote) { "" } else { self.quote }))
    }
}

/// Splits a line that may end in the middle of a word. Returns the words and the open quote.
fn split_unfinished(line: &str) -> (Vec<String>, &'static str) {
    let closed = |quote| Some((shlex::split(&format!("{line}{CURSOR}{quote}"))?, quote));
    let (mut words, quote) = ["", "\"", "'"].into_iter().find_map(closed).unwrap_or_default();
    // Inside a comment the cursor is lost, and there is nothing to complete.
    if words.last_mut().and_then(String::pop) != Some(CURSOR) {
        words.clear();
    }
    (words, quote)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_completion_is_quoted_to_suit_the_line() {
        for (line, replaced, value, inserted) in [
            ("q --player ", "", "a b$", r"a\ b\$"),
            ("q --player 'a", "a", "a'b", r"a'\''b"),
            ("q --player \"a", "a", "a$`", r"a\$\`"),
            ("q --level=m", "m", "--level=medio", "medio"),
        ] {
            let line = BashLine::parse(&[line.into()], replaced.as_ref());
            assert_eq!(line.insertion(&Completion::new(value, "")).unwrap(), inserted);
        }
    }
}
