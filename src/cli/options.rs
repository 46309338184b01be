//! The options that every command takes.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anstream::ColorChoice;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, ValueHint};

use super::choices::Choices;
use super::system;
use super::words::both;
use crate::lang::Lang;

const LANGS: Choices<Lang> = Choices {
    parse: |locale| Ok(lang_of(locale.as_ref())),
    listed: &[["pt", both!("Portuguese", "português")], ["en", both!("English", "inglês")]],
};

#[derive(Args, Default)]
#[group(skip)]
pub(super) struct Options {
    #[arg(long, global = true, help = both!(
        "Answer with one line of JSON, and never prompt",
        "Responde com uma linha de JSON, sem fazer perguntas",
    ))]
    pub(super) json: bool,

    #[arg(long, global = true, value_name = "LANG", value_parser = LANGS, help = both!(
        "The language: pt or en",
        "A língua: pt ou en",
    ))]
    lang: Option<Lang>,

    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath, help = both!(
        "Keep the rounds in this folder",
        "Guarda os jogos nesta pasta",
    ))]
    pub(super) data_dir: Option<PathBuf>,

    #[arg(long, global = true, value_name = "WHEN", help = both!(
        "When to use colour: auto, always or never",
        "Quando usar cor: auto, always ou never",
    ))]
    color: Option<Colour>,

    #[arg(long, global = true, help = both!(
        "Exit with 0 if the round is won, 10 if it goes on, else 11",
        "Sai com 0 se o jogo está ganho, 10 se continua, senão 11",
    ))]
    pub(super) exit_status: bool,
}

#[derive(Clone, Copy)]
struct Colour(ColorChoice);

impl ValueEnum for Colour {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self(ColorChoice::Auto), Self(ColorChoice::Always), Self(ColorChoice::Never)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self.0 {
            ColorChoice::Auto => ("auto", both!("on a terminal", "num terminal")),
            ColorChoice::Never => ("never", both!("plain text", "texto simples")),
            _ => ("always", both!("in a pipe too", "também fora de um terminal")),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl Options {
    /// Picks the options out of a line that clap refuses, or that is half typed.
    pub(super) fn glean(words: &[OsString]) -> Self {
        let words = words.split(|word| word == "--").next().unwrap_or_default();
        let value = |flag: &str| {
            let value_at = |place: usize| match words[place].to_str()?.strip_prefix(flag)? {
                "" => words.get(place + 1).cloned(),
                joined => joined.strip_prefix('=').map(OsString::from),
            };
            (0..words.len()).rev().find_map(value_at)
        };
        Self {
            json: words.iter().any(|word| word == "--json"),
            lang: value("--lang").as_deref().map(lang_of),
            data_dir: value("--data-dir").map(PathBuf::from),
            color: value("--color").and_then(|when| Colour::from_str(when.to_str()?, false).ok()),
            exit_status: false,
        }
    }

    /// The language that the line itself asks for.
    pub(super) fn chosen_lang(&self) -> Option<Lang> {
        self.lang
    }

    pub(super) fn lang(&self) -> Lang {
        let names = ["QUENTE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"];
        let set = || names.into_iter().find_map(system::variable).as_deref().map(lang_of);
        self.chosen_lang().or_else(set).unwrap_or(Lang::English)
    }

    pub(super) fn colour(&self) -> ColorChoice {
        self.color.map_or(ColorChoice::Auto, |Colour(choice)| choice)
    }
}

fn lang_of(locale: &OsStr) -> Lang {
    let start = locale.as_encoded_bytes().get(..2).unwrap_or_default();
    if start.eq_ignore_ascii_case(b"pt") { Lang::Portuguese } else { Lang::English }
}
