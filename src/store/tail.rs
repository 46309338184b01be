//! The end of the history, which an interrupted save or a cut can leave in the middle of a line.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use serde::de::IgnoredAny;

use super::envelope::MAX_BYTES;
use super::lines::{RawLine, ReverseLines};

#[derive(Clone, Copy, Default)]
pub(super) struct Tail {
    /// The size of the file.
    pub(super) size: u64,
    /// The offset at which its last complete line ends. Anything after it is a part of a line.
    pub(super) end: u64,
    lacks_newline: bool,
}

impl Tail {
    pub(super) fn of(mut file: &File) -> io::Result<Self> {
        let size = file.metadata()?.len();
        let mut last = [b'\n'];
        if size > 0 {
            file.seek(SeekFrom::Start(size - 1))?;
            file.read_exact(&mut last)?;
        }
        let whole = Self { size, end: size, lacks_newline: false };
        if last == [b'\n'] {
            return Ok(whole);
        }
        Ok(match ReverseLines::new(file, size, MAX_BYTES).next()? {
            Some(RawLine { offset, text: Some(text) }) if is_partial_write(text) => {
                Self { end: offset, ..whole }
            }
            _ => Self { lacks_newline: true, ..whole },
        })
    }

    /// The newline to put before more lines, if the last complete line has none.
    pub(super) fn missing_newline(self) -> &'static [u8] {
        if self.lacks_newline { b"\n" } else { b"" }
    }
}

/// Whether a last line looks like an interrupted write: the start of a JSON object, perhaps
/// followed by the zero bytes that a power cut can leave.
fn is_partial_write(text: &[u8]) -> bool {
    // In a file that was saved as UTF-16, this is the second half of the last newline.
    if text == b"\0" {
        return false;
    }
    let written = text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    // The parser reports a final minus sign as bad syntax, and not as an early end.
    let start = text[..written].strip_suffix(b"-").unwrap_or(&text[..written]);
    match serde_json::from_slice::<IgnoredAny>(start) {
        Ok(_) => false,
        Err(error) => error.is_eof() && start.first().is_none_or(|&byte| byte == b'{'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_proper_start_of_a_line_is_a_partial_write() {
        let line = r#"{"id":-12,"player":"Zé\n","moves":[1,null,true]}"#.as_bytes();
        for length in 0..line.len() {
            assert!(is_partial_write(&line[..length]), "{length}");
            assert!(is_partial_write(&[&line[..length], b"\0\0"].concat()), "{length}");
        }
        for other in [line, b"[1,", b"noise", b"{noise", b"\0"] {
            assert!(!is_partial_write(other));
        }
    }
}
