//! Reads a source, in the encoding that a student's editor saved it in.

use std::path::Path;
use std::{fs, io};

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::languages::Language;
use super::source::Source;

/// The limit for all the sources of a submission. Their tokens take many times this memory.
pub const MAX_CODE_MIB: u64 = 8;

/// Windows saves a source in its own encoding, or with a byte-order mark. Java refuses both, so
/// this saves it again as plain UTF-8.
pub fn read_and_mend(copy: &Path, file: &Path, language: &Language) -> io::Result<Source> {
    let bytes = fs::read(copy.join(file))?;
    let source = read(&bytes, file, language);
    let is_old_encoding = encoding_rs::Encoding::for_bom(&bytes).is_none();
    if source.text.as_bytes() != bytes && !(is_old_encoding && source.allows_old_encoding) {
        fs::write(copy.join(file), &source.text)?;
    }
    Ok(source)
}

pub fn read(bytes: &[u8], file: &Path, language: &Language) -> Source {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let text = encoding.decode(bytes).0.into();
    let mut source =
        Source { path: file.into(), proper_path: file.into(), text, ..Source::default() };
    (language.read)(&mut source);
    source
}
