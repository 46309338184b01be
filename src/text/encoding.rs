//! Turns the text that users bring into UTF-8 with Unix line ends.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark. Other bytes pass as they are, so
/// that the caller can refuse one line and go on. It waits for the first three bytes.
pub(crate) fn decode(source: impl Read) -> impl Read {
    with_unix_line_ends(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source))
}

/// Turns each CR LF, and each lone CR, into LF. A line is given as soon as it ends, because a
/// program may be waiting for the answer to it.
pub(crate) fn with_unix_line_ends(source: impl Read) -> impl Read {
    UnixLineEnds { source, follows_cr: false }
}

struct UnixLineEnds<R> {
    source: R,
    /// True if the last byte was a CR, so that an LF now is a part of the same line end.
    follows_cr: bool,
}

impl<R: Read> Read for UnixLineEnds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        if count == 0 || !(self.follows_cr || buffer[..count].contains(&b'\r')) {
            return Ok(count);
        }
        let mut kept = 0;
        for index in 0..count {
            let byte = buffer[index];
            if !(self.follows_cr && byte == b'\n') {
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += 1;
            }
            self.follows_cr = byte == b'\r';
        }
        // A count of 0 would mean that the text has ended.
        if kept == 0 { self.read(buffer) } else { Ok(kept) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_end_counts_once_wherever_the_input_is_split() {
        let bytes = b"a\r\n\r\r\nb\n\rc\r\n";
        for split in 0..=bytes.len() {
            let text = with_unix_line_ends(bytes[..split].chain(&bytes[split..]));
            assert_eq!(io::read_to_string(text).unwrap(), "a\n\n\nb\n\nc\n");
        }
    }
}
