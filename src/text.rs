//! Text for a terminal: how wide it is, and how a user's text is made safe to print.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width of `text` in a terminal. Colour codes, which run from ESC to `m`, have no width.
pub(crate) fn width_of(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default().width();
    first + parts.filter_map(|part| Some(part.split_once('m')?.1.width())).sum::<usize>()
}

/// Makes a user's text safe to print. It is cut to `width` columns, and a character that would
/// control the terminal or change the direction of the text is written as an escape.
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
    let breaks_or_turns_the_line = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || breaks_or_turns_the_line
}

#[cfg(test)]
mod tests {
    use super::*;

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
