//! Any bytes are decoded as the standard library would decode them, in whatever parts they arrive.

#![no_main]

use std::io::Read;

// The module is private, so its source is compiled in here.
#[allow(dead_code)]
#[path = "../../src/decoder.rs"]
mod decoder;

use decoder::{Decoder, Encoding};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first part has the eight bytes that tell the encoding. The last byte says where it ends.
    let split = bytes.len().min(8 + usize::from(bytes.last().copied().unwrap_or(0)));
    let mut text = Vec::new();
    let result = Decoder::new(bytes[..split].chain(&bytes[split..])).read_to_end(&mut text);

    let from_utf16 = |to_unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(to_unit).collect();
        String::from_utf16(&units).ok().filter(|_| bytes.len().is_multiple_of(2))
    };
    let expected = match Encoding::detect(bytes) {
        Encoding::Utf8 => String::from_utf8(bytes.into()).ok(),
        Encoding::Utf16Le => from_utf16(u16::from_le_bytes),
        Encoding::Utf16Be => from_utf16(u16::from_be_bytes),
        Encoding::Utf32 => return assert!(result.is_err()),
    };
    result.unwrap();
    let expected = expected.map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
    assert_eq!(String::from_utf8(text).ok(), expected);
});
