//! Reads the text that users bring, whichever system saved it: scripts, layouts, and saved files
//! under repair.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use encoding_rs::{DecoderResult, UTF_16BE, UTF_16LE};

/// Stands for a part that cannot be decoded. It is not valid UTF-8, and in Windows-1252 it is a
/// control character, so it can never be mistaken for a letter.
const UNREADABLE: u8 = 0x81;

/// The encodings that the first bytes of a text can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// UTF-8, or an older encoding that also contains ASCII, such as Windows-1252.
    Utf8,
    Utf16Le,
    Utf16Be,
    Utf32,
}

impl Encoding {
    /// Uses the byte-order mark. If there is none, it looks for the zero bytes that UTF-16 and
    /// UTF-32 put beside each ASCII letter.
    pub(crate) fn detect(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Self::Utf32,
            [1..=255, 0, 0, 0, 1..=255, 0, 0, 0, ..] | [0, 0, 0, 1..=255, 0, 0, 0, 1..=255, ..] => {
                Self::Utf32
            }
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }
}

/// The cause inside the I/O error for a text in UTF-32, which [`Decoder`] does not read.
#[derive(Debug, thiserror::Error)]
#[error("it is in UTF-32")]
pub(crate) struct IsUtf32;

impl IsUtf32 {
    pub(crate) fn is_cause_of(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|cause| cause.is::<Self>())
    }
}

/// A reader that turns UTF-8 or UTF-16, with lines that end in LF, CR LF or CR, into UTF-8 with
/// LF. A byte-order mark stays, as the character U+FEFF.
///
/// What is not valid in its encoding comes out as invalid UTF-8, so that the caller can refuse
/// that line and go on. A line is given as soon as it ends, because a program may be waiting for
/// the answer to it.
pub(crate) struct Decoder<R> {
    source: R,
    /// `None` until enough bytes have been read to tell.
    encoding: Option<Encoding>,
    utf16: Option<encoding_rs::Decoder>,
    /// The bytes that are read but not decoded, and those that are decoded but not given out.
    input: Vec<u8>,
    output: VecDeque<u8>,
    /// True if the last byte was a CR, so that an LF now is a part of the same line end.
    follows_cr: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        let (input, output) = (Vec::new(), VecDeque::new());
        Self { source, encoding: None, utf16: None, input, output, follows_cr: false }
    }

    /// Moves the input to the output, unless the encoding is still unknown.
    fn decode(&mut self, is_last: bool) -> io::Result<()> {
        let has_line = self.input.ends_with(b"\n") || self.input.ends_with(b"\r");
        if self.encoding.is_none() && (self.input.len() >= 4 || has_line || is_last) {
            self.encoding = Some(Encoding::detect(&self.input));
        }
        let text = match self.encoding {
            None => return Ok(()),
            Some(Encoding::Utf8) => std::mem::take(&mut self.input),
            Some(Encoding::Utf16Le) => self.decode_utf16(UTF_16LE, is_last),
            Some(Encoding::Utf16Be) => self.decode_utf16(UTF_16BE, is_last),
            Some(Encoding::Utf32) => return Err(io::Error::new(ErrorKind::InvalidData, IsUtf32)),
        };
        if !self.follows_cr && !text.contains(&b'\r') {
            self.output.extend(text);
            return Ok(());
        }
        for byte in text {
            if !(self.follows_cr && byte == b'\n') {
                self.output.push_back(if byte == b'\r' { b'\n' } else { byte });
            }
            self.follows_cr = byte == b'\r';
        }
        Ok(())
    }

    fn decode_utf16(&mut self, encoding: &'static encoding_rs::Encoding, is_last: bool) -> Vec<u8> {
        let new_decoder = || encoding.new_decoder_without_bom_handling();
        let mut decoder = self.utf16.take().unwrap_or_else(new_decoder);
        let (mut text, mut rest, mut buffer) = (Vec::new(), &self.input[..], [0; 4096]);
        loop {
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(rest, &mut buffer, is_last);
            rest = &rest[read..];
            text.extend(&buffer[..written]);
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => text.push(UNREADABLE),
            }
        }
        self.input.clear();
        // A decoder must not be used after its last input, and a terminal may give more later.
        self.utf16 = (!is_last).then_some(decoder);
        text
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut has_ended = buffer.is_empty();
        while self.output.is_empty() && !has_ended {
            let count = self.source.read(buffer)?;
            has_ended = count == 0;
            self.input.extend(&buffer[..count]);
            self.decode(has_ended)?;
        }
        self.output.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Decodes `bytes`, which arrive in two parts.
    fn decode(bytes: &[u8], split: usize) -> Vec<u8> {
        let mut text = Vec::new();
        Decoder::new(bytes[..split].chain(&bytes[split..])).read_to_end(&mut text).unwrap();
        text
    }

    #[test]
    fn every_encoding_gives_the_same_text_wherever_the_input_is_split() {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}João\r\n🙂\r\r\nb\n\rc");
            let utf16 =
                |to_bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to_bytes).collect();
            let encoded: [Vec<u8>; 3] =
                [text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
            for bytes in encoded {
                for split in 0..=bytes.len() {
                    assert_eq!(
                        decode(&bytes, split),
                        format!("{mark}João\n🙂\n\nb\n\nc").as_bytes()
                    );
                }
            }
        }
    }

    #[test]
    fn half_a_character_of_utf16_spoils_only_its_own_place() {
        assert_eq!(decode(b"a\0\n\0\x3d\xd8\n\0b\0c", 4), b"a\n\x81\nb\x81");
    }

    #[test]
    fn a_short_first_line_is_given_without_reading_further() {
        let mut decoder = Decoder::new(b"q\n".chain(&b"later"[..]));
        assert_eq!(decoder.read(&mut [0; 100]).unwrap(), 2);
    }
}
