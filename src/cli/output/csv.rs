//! The option `--csv`: tables for a spreadsheet, as CSV (RFC 4180).

use clap::Args;
use csv::{Terminator, WriterBuilder};
use serde_json::{Map, Value};

use super::file_errors::display_path;
use super::out_file::{OutArg, Output, Target};
use super::{CommandResult, Error, ErrorCode, Localized};
use crate::cli::app::App;
use crate::cli::args::Choices;
use crate::cli::args::portuguese_names::VALUE_NAMES;
use crate::text::{Text, text};

const DIALECTS: Choices<Dialect> = Choices {
    parse: parse_dialect,
    listed: &[
        (
            "comma",
            Text::new("commas, and decimal points", "com vírgulas a separar e ponto decimal"),
        ),
        (
            "semicolon",
            Text::new("for a Portuguese spreadsheet", "para uma folha de cálculo em português"),
        ),
    ],
};

fn parse_dialect(text: &str) -> Result<Dialect, Localized> {
    // Windows's cmd does not take the quotes off `';'`.
    let name = text.trim_matches('\'').to_lowercase();
    match VALUE_NAMES.english(&name).unwrap_or(&name) {
        "comma" | "," => Ok(Dialect::Comma),
        "semicolon" | ";" => Ok(Dialect::Semicolon),
        _ => Err(Localized(text!("comma or semicolon", "virgula ou ponto-e-virgula"))),
    }
}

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
            "Write CSV; --csv=semicolon suits a Portuguese spreadsheet",
            "Escreve em CSV; use --csv=ponto-e-virgula para uma folha de cálculo em português",
        ),
    )]
    csv: Option<Dialect>,

    #[command(flatten)]
    out: OutArg,
}

impl CsvArg {
    /// An empty table with these columns, if CSV was asked for.
    pub fn table(&self, columns: &'static [&'static str], app: &App) -> Result<Option<Csv>, Error> {
        let Some(dialect) = self.csv else {
            return self.out.path().map_or(Ok(None), |_| Err(out_without_csv_error()));
        };
        let out = self.out.target(app)?;
        if out.is_none() && app.mode.json {
            return Err(csv_with_json_error());
        }
        Ok(Some(Csv::new(columns, dialect, out)))
    }
}

fn out_without_csv_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!("Here --out writes only CSV.", "Aqui, --destino só grava em CSV."),
        text!("Add --csv, or --csv=semicolon.", "Acrescente --csv, ou --csv=ponto-e-virgula."),
    )
}

fn csv_with_json_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!(
            "--csv does not go with --json, or in a batch.",
            "--csv não pode ser usado com --json, nem num lote."
        ),
        text!(
            "Leave one of them out, or add --out FILE.",
            "Retire um deles, ou acrescente --destino FICHEIRO."
        ),
    )
}

/// The two kinds of CSV.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Comma,
    /// For a Portuguese spreadsheet: semicolons and decimal commas.
    Semicolon,
}

/// A table whose rows are JSON objects, so that its columns have the names and values of the JSON.
pub struct Csv {
    /// The lines that have not been taken yet.
    text: String,
    columns: &'static [&'static str],
    dialect: Dialect,
    /// The file of `--out`. Without one, the table is printed.
    pub out: Option<Target>,
    pub rows: u64,
}

impl Csv {
    /// A table with only its header.
    fn new(columns: &'static [&'static str], dialect: Dialect, out: Option<Target>) -> Self {
        // A byte-order mark tells a spreadsheet that the text is UTF-8. A script that reads commas
        // from a pipe would take it for a part of the first column's name.
        let start = if out.is_some() || dialect == Dialect::Semicolon { "\u{feff}" } else { "" };
        let mut csv = Self { text: start.into(), columns, dialect, out, rows: 0 };
        csv.write(columns.iter().map(ToString::to_string));
        csv
    }

    /// Adds a row. A column that the object lacks stays empty, and its other keys are left out.
    pub fn row(&mut self, object: &Value) {
        let dialect = self.dialect;
        self.rows += 1;
        self.write(self.columns.iter().map(|&column| match &object[column] {
            // This text is ours, and a spreadsheet should read it as a time.
            Value::String(time) if column == "ended_local" => time.clone(),
            value => field(value, dialect),
        }));
    }

    fn write(&mut self, fields: impl Iterator<Item = String>) {
        let delimiter = if self.dialect == Dialect::Comma { b',' } else { b';' };
        let mut builder = WriterBuilder::new();
        builder.delimiter(delimiter).terminator(Terminator::CRLF).buffer_capacity(256);
        let mut line = builder.from_writer(Vec::new());
        // This cannot fail, because it writes to memory.
        let _ = line.write_record(fields);
        self.text += &String::from_utf8_lossy(&line.into_inner().unwrap_or_default());
    }

    /// Takes the lines so far, to write a long table in parts.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// Writes the table to its file, or else prints it exactly as it is.
    pub fn finish(&self, app: &mut App) -> CommandResult {
        let mut output = Output::create(self.out.clone())?;
        output.write(&self.text, &mut app.console)?;
        output.finish(self.rows, app)
    }

    /// Like [`Self::finish`], for a table that cannot be made again from the saved rounds. If its
    /// file cannot be written, the table is kept in another, and the error names that one.
    pub fn finish_or_keep(&self, app: &mut App) -> CommandResult {
        let result = self.finish(app);
        let (Err(error), Some(target)) = (&result, &self.out) else { return result };
        let Ok(kept) = target.save_elsewhere(&self.text) else {
            // No disk takes it, so the screen is the last place left.
            if !app.mode.json {
                app.console.print_raw(&self.text);
            }
            return result;
        };
        let path = display_path(&kept);
        let hint = text!("The results are in {path}", "Os resultados ficaram em {path}");
        let error = Error::new(ErrorCode::Io, error.message.clone(), hint);
        Err(error.with_detail("kept_in", kept.to_string_lossy()))
    }
}

fn field(value: &Value, dialect: Dialect) -> String {
    match value {
        Value::Null => String::new(),
        Value::Number(number) if dialect == Dialect::Semicolon => {
            number.to_string().replace('.', ",")
        }
        Value::String(text) => escape_for_spreadsheet(text),
        Value::Object(settings) => pairs(settings),
        other => other.to_string(),
    }
}

/// Escapes text against formula injection. It puts an apostrophe where a spreadsheet would see a
/// formula, or would turn text into a number or a date, as it does `007`. A formula may also follow
/// a separator, because a file that is opened with the wrong one is cut there, whatever its quotes
/// say.
fn escape_for_spreadsheet(text: &str) -> String {
    let is_in_a_word = |letter: char| letter.is_alphabetic() && !"eE".contains(letter);
    let is_number = text.contains(char::is_numeric) && !text.contains(is_in_a_word);
    let mut marked = String::new();
    for piece in text.split_inclusive([',', ';', '\t']) {
        let start =
            piece.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        if start.starts_with(['=', '+', '-', '@']) || (is_number && marked.is_empty()) {
            marked.push('\'');
        }
        marked += piece;
    }
    marked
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
            assert_eq!(escape_for_spreadsheet(text), format!("'{text}"));
        }
        for text in ["Ana", "3B", "e", "a=1", "Zé; \"o\" Bom", "2030-01-31T12:00:00Z", ""] {
            assert_eq!(escape_for_spreadsheet(text), text);
        }
        assert_eq!(escape_for_spreadsheet("a;=1+1,\"@b\t -c"), "a;'=1+1,'\"@b\t' -c");
    }
}
