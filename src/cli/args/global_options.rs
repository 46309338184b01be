//! The options that every command takes, and the environment variables behind them.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anstream::ColorChoice;
use clap::builder::EnumValueParser;
use clap::{Args, ValueEnum, ValueHint};

use super::portuguese_names::VALUE_NAMES;
use super::to_english::{Bilingual, to_english};
use super::values::Choices;
use crate::Lang;
use crate::text::{Text, text};

const LANGS: Choices<Lang> = Choices {
    parse: |locale| Ok(lang_of_locale(locale.as_ref())),
    listed: &[("pt", Text::new("Portuguese", "português")), ("en", Text::new("English", "inglês"))],
};

#[derive(Args)]
pub struct GlobalOptions {
    #[arg(long, global = true, help = text!(
        "Answer with one line of JSON, and never prompt",
        "Responde com uma linha de JSON, sem fazer perguntas",
    ))]
    pub json: bool,

    #[arg(long, global = true, value_name = "LANG", value_parser = LANGS, help = text!(
        "The language: pt or en",
        "A língua: pt ou en",
    ))]
    pub lang: Option<Lang>,

    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath, help = text!(
        "Keep the rounds in this folder",
        "Guarda as partidas nesta pasta",
    ))]
    pub data_dir: Option<PathBuf>,

    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        value_parser = Bilingual(EnumValueParser::<ColourWhen>::new()),
        help = text!(
            "When to use colour: auto, always or never",
            "Quando usar cor: auto, sempre ou nunca",
        ),
    )]
    color: Option<ColourWhen>,

    #[arg(long, global = true, help = text!(
        "After a move or status, exit with 0 if the round is won, 10 if it goes on, else 11",
        "Após uma jogada ou o comando estado, sai com 0 se a partida está ganha, 10 se continua e \
         11 nos outros casos",
    ))]
    pub exit_status: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ColourWhen {
    #[value(help = text!("on a terminal", "num terminal"))]
    Auto,
    #[value(help = text!("in a pipe too", "também fora de um terminal"))]
    Always,
    #[value(help = text!("plain text", "texto simples"))]
    Never,
}

impl GlobalOptions {
    /// Finds these options in a line that clap cannot parse, because it has a mistake or is half
    /// typed. An error or a completion must still follow `--json` and `--lang`.
    pub fn scan_leniently(words: &[OsString]) -> Self {
        let words = to_english(words);
        let words = words.split(|word| word == "--").next().unwrap_or_default();
        let value = |flag: &str| {
            let value_at = |index: usize| match words[index].to_str()?.strip_prefix(flag)? {
                "" => words.get(index + 1).cloned(),
                joined => joined.strip_prefix('=').map(OsString::from),
            };
            (0..words.len()).rev().find_map(value_at)
        };
        let colour =
            |when: &str| ColourWhen::from_str(VALUE_NAMES.english(when).unwrap_or(when), false);
        Self {
            json: words.iter().any(|word| word == "--json"),
            lang: value("--lang").as_deref().map(lang_of_locale),
            data_dir: value("--data-dir").map(PathBuf::from),
            color: value("--color").and_then(|when| colour(when.to_str()?).ok()),
            exit_status: false,
        }
    }

    /// The language from `--lang`, or else from the environment.
    pub fn lang_or_locale(&self) -> Lang {
        let chosen = || env_var("QUENTE_LANG").as_deref().map(lang_of_locale);
        self.lang.or_else(chosen).unwrap_or_else(system_lang)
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

/// The system's language, chosen as gettext does. `LANGUAGE` is a list of preferences such as
/// `gl:pt:en`. It comes before the locale, unless that is `C`, which turns translations off.
fn system_lang() -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(env_var);
    let locale = match locale {
        // Windows and macOS keep the user's languages in their own settings.
        None if cfg!(any(windows, target_os = "macos")) => {
            let mut preferred = sys_locale::get_locales();
            return preferred.find_map(|locale| known_lang(&locale)).unwrap_or(Lang::English);
        }
        Some(locale) if locale != "C" && locale != "POSIX" => locale,
        _ => return Lang::English,
    };
    let list = env_var("LANGUAGE").unwrap_or(locale);
    list.to_string_lossy().split(':').find_map(known_lang).unwrap_or(Lang::English)
}

/// The language of a locale such as `pt_PT.UTF-8`, or of a name. English stands in for any other.
fn lang_of_locale(locale: &OsStr) -> Lang {
    known_lang(&locale.to_string_lossy()).unwrap_or(Lang::English)
}

fn known_lang(locale: &str) -> Option<Lang> {
    let locale = locale.to_lowercase();
    if locale.starts_with("pt") || locale.starts_with("portugu") {
        return Some(Lang::Portuguese);
    }
    locale.starts_with("en").then_some(Lang::English)
}
