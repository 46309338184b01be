//! The options that every command takes, and the environment variables behind them.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anstream::ColorChoice;
use clap::{Args, ValueEnum, ValueHint};

use super::values::Choices;
use crate::Lang;
use crate::cli::output::both;

const LANGS: Choices<Lang> = Choices {
    parse: |locale| Ok(lang_of_locale(locale.as_ref())),
    listed: &[["pt", both!("Portuguese", "português")], ["en", both!("English", "inglês")]],
};

#[derive(Args)]
pub struct GlobalOptions {
    #[arg(long, global = true, help = both!(
        "Answer with one line of JSON, and never prompt",
        "Responde com uma linha de JSON, sem fazer perguntas",
    ))]
    pub json: bool,

    #[arg(long, global = true, value_name = "LANG", value_parser = LANGS, help = both!(
        "The language: pt or en",
        "A língua: pt ou en",
    ))]
    pub lang: Option<Lang>,

    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath, help = both!(
        "Keep the rounds in this folder",
        "Guarda os jogos nesta pasta",
    ))]
    pub data_dir: Option<PathBuf>,

    #[arg(long, global = true, value_name = "WHEN", help = both!(
        "When to use colour: auto, always or never",
        "Quando usar cor: auto, always ou never",
    ))]
    color: Option<ColourWhen>,

    #[arg(long, global = true, help = both!(
        "Exit with 0 if the round is won, 10 if it goes on, else 11",
        "Sai com 0 se o jogo está ganho, 10 se continua, senão 11",
    ))]
    pub exit_status: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ColourWhen {
    #[value(help = both!("on a terminal", "num terminal"))]
    Auto,
    #[value(help = both!("in a pipe too", "também fora de um terminal"))]
    Always,
    #[value(help = both!("plain text", "texto simples"))]
    Never,
}

impl GlobalOptions {
    /// Finds these options in a line that clap cannot parse, because it has a mistake or is half
    /// typed. An error or a completion must still follow `--json` and `--lang`.
    pub fn scan_leniently(words: &[OsString]) -> Self {
        let words = words.split(|word| word == "--").next().unwrap_or_default();
        let value = |flag: &str| {
            let value_at = |index: usize| match words[index].to_str()?.strip_prefix(flag)? {
                "" => words.get(index + 1).cloned(),
                joined => joined.strip_prefix('=').map(OsString::from),
            };
            (0..words.len()).rev().find_map(value_at)
        };
        Self {
            json: words.iter().any(|word| word == "--json"),
            lang: value("--lang").as_deref().map(lang_of_locale),
            data_dir: value("--data-dir").map(PathBuf::from),
            color: value("--color")
                .and_then(|when| ColourWhen::from_str(when.to_str()?, false).ok()),
            exit_status: false,
        }
    }

    /// The language from `--lang`, or else from the environment.
    pub fn lang_or_locale(&self) -> Lang {
        let names = ["QUENTE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"];
        let from_env = || names.into_iter().find_map(env_var).as_deref().map(lang_of_locale);
        self.lang.or_else(from_env).unwrap_or(Lang::English)
    }

    pub fn colour(&self) -> ColorChoice {
        match self.color {
            None | Some(ColourWhen::Auto) => ColorChoice::Auto,
            Some(ColourWhen::Always) => ColorChoice::Always,
            Some(ColourWhen::Never) => ColorChoice::Never,
        }
    }
}

/// An environment variable, or `None` if it is unset or empty.
pub fn env_var(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Portuguese for a locale that starts with `pt`, and English for any other.
fn lang_of_locale(locale: &OsStr) -> Lang {
    let start = locale.as_encoded_bytes().get(..2).unwrap_or_default();
    if start.eq_ignore_ascii_case(b"pt") { Lang::Portuguese } else { Lang::English }
}
