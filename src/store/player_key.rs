//! When two spellings of a name are one player.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// A name after Unicode case folding, so that every spelling of one player has the same key. Case,
/// Unicode form, surrounding blanks and invisible characters do not count. Accents do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerKey(String);

impl PlayerKey {
    pub(crate) fn of(name: &str) -> Self {
        if name.is_ascii() {
            return Self(name.trim().to_ascii_lowercase());
        }
        let visible = name.chars().filter(|&letter| !is_invisible(letter));
        let folded: String = visible.nfkd().default_case_fold().nfkd().collect();
        Self(folded.trim().into())
    }
}

pub(crate) fn is_visible(letter: char) -> bool {
    !letter.is_whitespace()
        && !is_invisible(letter)
        && letter.width().is_some_and(|width| width > 0)
}

/// Unicode's "default ignorable" characters, such as the zero-width space, and the empty Braille
/// cell. Having no width is not the test, because an accent has none either.
fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_that_look_alike_are_one_player() {
        for (a, b) in [
            ("José", "JOSE\u{301}"),
            ("Ana", "\u{200b} ana\u{a0}"),
            ("Ana", "A\u{ad}nａ\u{fe0f}"),
            ("Straße", "STRASSE"),
            ("ΟΔΟΣ", "οδος"),
        ] {
            assert_eq!(PlayerKey::of(a), PlayerKey::of(b));
        }
        for (a, b) in [("José", "Jose"), ("Ana Rita", "AnaRita"), ("가", "고")] {
            assert_ne!(PlayerKey::of(a), PlayerKey::of(b));
        }
    }
}
