//! The option `--csv`: tables for a spreadsheet, as CSV (RFC 4180).

use clap::Args;
use csv::{Terminator, Writer, WriterBuilder};
use serde_json::{Map, Value};

use super::app::App;
use super::output::{Error, ErrorCode, Localized, OutputMode, Reply};
use super::parse::Choices;
use crate::text::{Text, text};

const DIALECTS: Choices<Dialect> = Choices {
    parse: |separator| match separator {
        "," => Ok(Dialect::Comma),
        ";" => Ok(Dialect::Semicolon),
        _ => Err(Localized(text!("',' or ';', with the quotes", "',' ou ';', com as plicas"))),
    },
    listed: &[
        (",", Text::new("commas, and decimal points", "vírgulas, e pontos decimais")),
        (";", Text::new("for a Portuguese spreadsheet", "para uma folha de cálculo em português")),
    ],
};

#[derive(Args)]
pub struct CsvArg {
    #[arg(
        long,
        value_name = "SEP",
        value_parser = DIALECTS,
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = ",",
        help = text!(
            "Write CSV; --csv=';' suits a Portuguese spreadsheet",
            "Escreve CSV; --csv=';' serve a uma folha de cálculo em português",
        ),
    )]
    csv: Option<Dialect>,
}

impl CsvArg {
    /// An empty table with these columns, if CSV was asked for.
    pub fn table(
        &self,
        columns: &'static [&'static str],
        mode: OutputMode,
    ) -> Result<Option<Csv>, Error> {
        if self.csv.is_some() && mode.json {
            return Err(Error::new(
                ErrorCode::Usage,
                text!(
                    "--csv does not go with --json, or in a batch.",
                    "--csv não pode ser usado com --json, nem num lote."
                ),
                text!("Leave one of them out.", "Retire um deles."),
            ));
        }
        Ok(self.csv.map(|dialect| Csv::new(columns, dialect)))
    }
}

/// Prints the table exactly as it is, and returns an empty reply.
pub fn print_csv(table: Csv, app: &mut App) -> Reply {
    app.console.print_raw(&table.into_text());
    Reply::default()
}

/// The two kinds of CSV.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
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
    fn new(columns: &'static [&'static str], dialect: Dialect) -> Self {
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

    fn into_text(self) -> String {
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
