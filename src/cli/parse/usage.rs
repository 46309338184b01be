//! Usage errors. Clap words its own only in English, so they are worded again here.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::values::UserText;
use crate::cli::output::{ErrorCode, UserError, in_lang, translate_placeholders};
use crate::{Lang, say};

/// Splits a line of `batch` or `play` into words, with the quoting rules of a shell.
pub fn split_words(line: &UserText, lang: Lang) -> Result<Vec<OsString>, UserError> {
    let message = match (line.why_unreadable(lang), shlex::split(line.as_str())) {
        (None, Some(words)) => return Ok(words.into_iter().map(OsString::from).collect()),
        (None, None) => {
            say!(
                lang,
                "A quote is left open in {line}, or it ends with a backslash.",
                "Há aspas por fechar em {line}, ou acaba numa barra invertida."
            )
        }
        (Some(why), _) => why.into(),
    };
    let hint = lang.pick("Write it as at a shell prompt.", "Escreva-a como na linha de comandos.");
    Err(UserError::new(ErrorCode::Usage, message, hint))
}

/// Words an error from clap. `path` is the full name of the command, such as `quente mines new`.
pub fn usage_error(error: &clap::Error, path: &str, lang: Lang) -> UserError {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let quoted = |kind| UserText::new(context(kind));
    let arg = translate_placeholders(&context(ContextKind::InvalidArg), lang);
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
            let from_parser = error.source().map(ToString::to_string);
            let wanted = from_parser.unwrap_or_else(|| context(ContextKind::ValidValue));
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
            let other = translate_placeholders(&context(ContextKind::PriorArg), lang);
            say!(lang, "{arg} does not go with {other}.", "{arg} não pode ser usado com {other}.")
        }
        ErrorKind::InvalidUtf8 => {
            say!(lang, "An argument is not UTF-8 text.", "Um argumento não é texto UTF-8.")
        }
        _ => say!(lang, "That is not how {path} is used.", "Não é assim que se usa {path}."),
    };
    // Clap lists its best suggestion last.
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context).concat();
    let question = match similar.rsplit(", ").next() {
        Some("") | None => String::new(),
        Some(similar) => say!(lang, "Did you mean {similar}? ", "Queria dizer {similar}? "),
    };
    let help = say!(lang, "For help: {path} --help", "Para ajuda: {path} --help");
    UserError::new(ErrorCode::Usage, message, question + &help)
}
