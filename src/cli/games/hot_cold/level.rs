//! The names of the levels.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::cli::choices::Choices;
use crate::cli::words::both;
use crate::games::hot_cold::Level;

const LISTED: [[&str; 2]; 4] = [
    ["facil", both!("1–100, in 10 attempts", "1–100, em 10 tentativas")],
    ["medio", both!("1–500, in 20 attempts", "1–500, em 20 tentativas")],
    ["dificil", both!("1–1000, in 40 attempts", "1–1000, em 40 tentativas")],
    ["all", both!("every level", "todos os níveis")],
];
pub(super) const ONE: Choices<Level> = Choices { parse, listed: LISTED.split_at(3).0 };
pub(super) const FILTER: Choices<Levels> = Choices { parse: parse_filter, listed: &LISTED };

/// The name without its accent, as in JSON and the saved files.
pub(in crate::cli) fn key(level: Level) -> &'static str {
    match level {
        Level::Easy => "facil",
        Level::Medium => "medio",
        Level::Hard => "dificil",
    }
}

pub(in crate::cli) fn parse(text: &str) -> Result<Level, &'static str> {
    match fold(text).as_str() {
        "1" | "facil" | "easy" => Ok(Level::Easy),
        "2" | "medio" | "medium" => Ok(Level::Medium),
        "3" | "dificil" | "hard" => Ok(Level::Hard),
        _ => {
            Err(both!("facil, medio or dificil (1, 2 or 3)", "facil, medio ou dificil (1, 2 ou 3)"))
        }
    }
}

/// One level, or `None` for all of them.
#[derive(Clone, Copy, Default)]
pub(in crate::cli) struct Levels(pub(in crate::cli) Option<Level>);

pub(in crate::cli) fn parse_filter(text: &str) -> Result<Levels, &'static str> {
    match fold(text).as_str() {
        "0" | "all" | "todos" => Ok(Levels(None)),
        _ => parse(text).map(Some).map(Levels).map_err(|_| {
            both!(
                "facil, medio, dificil or all (1, 2, 3 or 0)",
                "facil, medio, dificil ou todos (1, 2, 3 ou 0)"
            )
        }),
    }
}

fn fold(text: &str) -> String {
    text.trim()
        .nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
        .collect()
}
