//! What clap would not parse: a request for help, or a mistake to explain.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::failure::{Code, Told};
use super::manual;
use super::reply::{Outcome, Voice};
use super::typed::Typed;
use super::walk::Place;
use super::words::in_lang;
use crate::lang::{Lang, say};

/// The words of a line, quoted as in a shell.
pub(super) fn split(line: &Typed, lang: Lang) -> Result<Vec<OsString>, Told> {
    let hint = lang.pick("Write it as at a shell prompt.", "Escreva-a como na linha de comandos.");
    let text = line.text(lang).map_err(|why| Code::Usage.told(why, hint))?;
    let words = shlex::split(text).ok_or_else(|| {
        Code::Usage.told(
            say!(lang, "A quote is left open in {line}.", "Há aspas por fechar em {line}."),
            hint,
        )
    })?;
    Ok(words.into_iter().map(Into::into).collect())
}

/// Answers the `words` that `root` gave this error for.
pub(super) fn explain(
    error: &clap::Error,
    root: clap::Command,
    words: &[OsString],
    voice: Voice,
) -> Outcome {
    // After `help`, clap takes even `--lang` for the name of a command.
    let unknown = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    let is_option_of_help = unknown.is_some_and(|name| name.starts_with("--"));
    match error.kind() {
        ErrorKind::InvalidSubcommand if is_option_of_help => Ok(manual::help(root, words, voice)),
        ErrorKind::DisplayHelp => Ok(manual::help(root, words, voice)),
        ErrorKind::DisplayVersion => Ok(voice.reply(
            || serde_json::json!({ "version": env!("CARGO_PKG_VERSION") }),
            |_| error.to_string(),
        )),
        _ => Err(mistake(error, &Place::of(root, words).typed(), voice.lang).into()),
    }
}

/// A usage error, for the command that is typed as `path`.
pub(super) fn mistake(error: &clap::Error, path: &str, lang: Lang) -> Told {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let quoted = |kind| Typed::from(context(kind).as_str());
    let arg = manual::placeholders(&context(ContextKind::InvalidArg), lang);
    let value = quoted(ContextKind::InvalidValue);
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = quoted(ContextKind::InvalidSubcommand);
            say!(lang, "There is no command {name}.", "Não existe o comando {name}.")
        }
        ErrorKind::UnknownArgument => {
            let word = quoted(ContextKind::InvalidArg);
            say!(lang, "{path} does not take {word}.", "{path} não aceita {word}.")
        }
        ErrorKind::MissingRequiredArgument => {
            say!(lang, "{path} needs {arg}.", "{path} precisa de {arg}.")
        }
        ErrorKind::InvalidValue if value.as_str().is_empty() => {
            say!(lang, "{arg} needs a value.", "{arg} precisa de um valor.")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let wanted = error
                .source()
                .map_or_else(|| context(ContextKind::ValidValue), ToString::to_string);
            let wanted = in_lang(&wanted, lang);
            say!(
                lang,
                "{arg} cannot be {value}. It takes {wanted}.",
                "{arg} não pode ser {value}. Aceita {wanted}."
            )
        }
        ErrorKind::TooManyValues => {
            say!(lang, "{arg} does not take {value}.", "{arg} não aceita {value}.")
        }
        ErrorKind::ArgumentConflict => {
            let other = manual::placeholders(&context(ContextKind::PriorArg), lang);
            say!(lang, "{arg} does not go with {other}.", "{arg} não pode ser usado com {other}.")
        }
        ErrorKind::InvalidUtf8 => {
            say!(lang, "An argument is not UTF-8 text.", "Um argumento não é texto UTF-8.")
        }
        _ => say!(lang, "That is not how {path} is used.", "Não é assim que se usa {path}."),
    };
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context).concat();
    let question = match similar.rsplit(", ").next() {
        Some("") | None => String::new(),
        Some(similar) => say!(lang, "Did you mean {similar}? ", "Queria dizer {similar}? "),
    };
    Code::Usage.told(
        message,
        say!(lang, "{question}For help: {path} --help", "{question}Para ajuda: {path} --help"),
    )
}
