//! The option `--csv` of the reports.

use clap::Args;

use crate::cli::app::App;
use crate::cli::output::csv::{Csv, Dialect};
use crate::cli::output::{Error, OutputMode, Reply, both};
use crate::cli::parse::Choices;

const DIALECTS: Choices<Dialect> = Choices {
    parse: |separator| match separator {
        "," => Ok(Dialect::Comma),
        ";" => Ok(Dialect::Semicolon),
        _ => Err(both!("',' or ';', with the quotes", "',' ou ';', com as plicas")),
    },
    listed: &[
        [",", both!("commas, and decimal points", "vírgulas, e pontos decimais")],
        [";", both!("for a Portuguese spreadsheet", "para uma folha de cálculo em português")],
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
        help = both!(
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
            return Err(Error::CsvWithJson);
        }
        Ok(self.csv.map(|dialect| Csv::new(columns, dialect)))
    }
}

/// Prints the table exactly as it is, and returns an empty reply.
pub fn print_csv(table: Csv, app: &mut App) -> Reply {
    app.console.print_raw(&table.into_text());
    Reply::default()
}
