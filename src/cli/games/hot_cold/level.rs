//! The values of `--level`.

use clap::Args;

use crate::cli::output::both;
use crate::cli::output::names::without_accents;
use crate::cli::parse::Choices;
use crate::hot_cold::Level;

const LISTED: [[&str; 2]; 4] = [
    ["facil", both!("1–100, in 10 attempts", "1–100, em 10 tentativas")],
    ["medio", both!("1–500, in 20 attempts", "1–500, em 20 tentativas")],
    ["dificil", both!("1–1000, in 40 attempts", "1–1000, em 40 tentativas")],
    ["all", both!("every level", "todos os níveis")],
];
pub const LEVELS: Choices<Level> = Choices { parse: parse_level, listed: LISTED.split_at(3).0 };
pub const LEVELS_OR_ALL: Choices<LevelFilter> =
    Choices { parse: parse_level_filter, listed: &LISTED };

#[derive(Args, Default, PartialEq)]
pub struct LevelArg {
    #[arg(long, value_name = "LEVEL", value_parser = LEVELS, help = both!(
        "facil (1–100, the default), medio (1–500) or dificil (1–1000)",
        "facil (1–100, por omissão), medio (1–500) ou dificil (1–1000)",
    ))]
    pub level: Option<Level>,
}

impl LevelArg {
    /// The level that was given, or else the easiest.
    pub fn get(&self) -> Level {
        self.level.unwrap_or(Level::Easy)
    }
}

/// One level, or `None` for all of them.
#[derive(Clone, Copy)]
pub struct LevelFilter(pub Option<Level>);

/// The name without its accent, as in JSON and the saved files.
pub fn ascii_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "facil",
        Level::Medium => "medio",
        Level::Hard => "dificil",
    }
}

pub fn parse_level(text: &str) -> Result<Level, &'static str> {
    let expected =
        both!("facil, medio or dificil (1, 2 or 3)", "facil, medio ou dificil (1, 2 ou 3)");
    normalize(text).parse().map_err(|_| expected)
}

fn parse_level_filter(text: &str) -> Result<LevelFilter, &'static str> {
    let expected = both!(
        "facil, medio, dificil or all (1, 2, 3 or 0)",
        "facil, medio, dificil ou todos (1, 2, 3 ou 0)"
    );
    match normalize(text).as_str() {
        "0" | "all" | "todos" => Ok(LevelFilter(None)),
        name => name.parse().map(Some).map(LevelFilter).map_err(|_| expected),
    }
}

/// The text in lower case, without accents or surrounding blanks.
fn normalize(text: &str) -> String {
    without_accents(text.trim()).to_lowercase()
}
