//! The version of the file format, and how a file of a later version is told from a damaged one.

use serde::Deserialize;
use serde_json::error::Category;

use super::error::Flaw;
use crate::decoder::Encoding;

/// The version of the file format. Every earlier version is read too.
pub(super) const FORMAT: u64 = 2;

/// Parses a JSON object that has a `format` key. The error is the flaw and its line number.
pub(super) fn parse_versioned<'a, T: Deserialize<'a>>(
    text: &'a [u8],
    format_of: impl Fn(&T) -> u64,
) -> Result<T, (Flaw, u64)> {
    #[derive(Deserialize)]
    struct FormatOnly {
        format: u64,
    }

    let (flaw, line) = match serde_json::from_slice(text) {
        Ok(parsed) if (1..=FORMAT).contains(&format_of(&parsed)) => return Ok(parsed),
        Ok(_) => (Flaw::WrongShape, 1),
        Err(error) if Encoding::detect(text) != Encoding::Utf8 => (Flaw::NotUtf8, error.line()),
        Err(error) => match error.classify() {
            Category::Eof => (Flaw::Truncated, error.line()),
            _ if str::from_utf8(text).is_err() => (Flaw::NotUtf8, error.line()),
            Category::Data => (Flaw::WrongShape, error.line()),
            Category::Syntax | Category::Io => (Flaw::NotJson, error.line()),
        },
    };
    // A later format may have any shape, and must not be reported as damage.
    match serde_json::from_slice(text) {
        Ok(FormatOnly { format }) if format > FORMAT => Err((Flaw::NewerFormat(format), 1)),
        _ => Err((flaw, line as u64)),
    }
}
