//! Tables for a spreadsheet, as CSV (RFC 4180).

use csv::{Terminator, Writer, WriterBuilder};
use serde_json::{Map, Value};

/// The two kinds of CSV.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Comma,
    /// For a Portuguese spreadsheet: semicolons and decimal commas. A byte-order mark tells it
    /// that the text is UTF-8.
    Semicolon,
}

/// A table whose rows are JSON objects, so that its columns have the names and values of the JSON.
pub struct Csv {
    writer: Writer<Vec<u8>>,
    columns: &'static [&'static str],
    dialect: Dialect,
}

impl Csv {
    /// A table with only its header.
    pub fn new(columns: &'static [&'static str], dialect: Dialect) -> Self {
        let (delimiter, start) = match dialect {
            Dialect::Comma => (b',', ""),
            Dialect::Semicolon => (b';', "\u{feff}"),
        };
        let mut builder = WriterBuilder::new();
        builder.delimiter(delimiter).terminator(Terminator::CRLF);
        let mut csv = Self { writer: builder.from_writer(start.into()), columns, dialect };
        csv.write(columns.iter().map(ToString::to_string));
        csv
    }

    /// Adds a row. A column that the object lacks stays empty, and its other keys are left out.
    pub fn row(&mut self, object: &Value) {
        let dialect = self.dialect;
        self.write(self.columns.iter().map(|&column| field(&object[column], dialect)));
    }

    fn write(&mut self, fields: impl Iterator<Item = String>) {
        // This cannot fail: it writes to memory, and every row has the same length.
        let _ = self.writer.write_record(fields);
    }

    pub fn into_text(self) -> String {
        String::from_utf8(self.writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

fn field(value: &Value, dialect: Dialect) -> String {
    match value {
        Value::Null => String::new(),
        Value::Number(number) if dialect == Dialect::Semicolon => {
            number.to_string().replace('.', ",")
        }
        // An apostrophe is how a spreadsheet is told that a cell is text.
        Value::String(text) if is_formula_or_number(text) => format!("'{text}"),
        Value::String(text) => text.clone(),
        Value::Object(settings) => pairs(settings),
        other => other.to_string(),
    }
}

/// Whether a spreadsheet would run this text, or turn it into a number or a date, as it does `007`.
fn is_formula_or_number(text: &str) -> bool {
    let is_in_a_word = |letter: char| letter.is_alphabetic() && !"eE".contains(letter);
    text.trim_start().starts_with(['=', '+', '-', '@'])
        || (text.contains(char::is_numeric) && !text.contains(is_in_a_word))
}

/// An object in one cell, such as `level=medio`.
fn pairs(object: &Map<String, Value>) -> String {
    let pair = |(key, value)| format!("{key}={}", field(value, Dialect::Comma));
    object.iter().map(pair).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_text_that_a_spreadsheet_would_change_is_marked() {
        for text in ["=1+1", " =A1", "+Ana", "-x", "@Rui", "007", "1e3", "12/5", "50%"] {
            assert!(is_formula_or_number(text), "{text}");
        }
        for text in ["Ana", "3B", "e", "a=1", "Zé; \"o\" Bom", "2030-01-31T12:00:00Z", ""] {
            assert!(!is_formula_or_number(text), "{text}");
        }
    }
}
