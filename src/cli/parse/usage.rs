//! Usage errors. Clap words its own only in English, so they are worded again here.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::command_path::CommandPath;
use super::portuguese::to_english;
use super::values::UserText;
use crate::cli::output::names::without_accents;
use crate::cli::output::{ErrorCode, UserError, in_lang, translate};
use crate::{Lang, say};

/// How alike two words must be, from 0 to 1, for one to be taken for a mistyped other.
const MIN_SIMILARITY: f64 = 0.8;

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

/// Words an error from clap about the command at `path`. `typed` has the words as the user typed
/// them, before they were put into English.
pub fn usage_error(
    error: &clap::Error,
    path: &CommandPath,
    typed: &[OsString],
    lang: Lang,
) -> UserError {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let quoted = |kind| UserText::new(context(kind));
    let name = path.full_name(lang);
    let arg = argument_name(&context(ContextKind::InvalidArg), lang);
    let mut similar = None;
    let value = quoted(ContextKind::InvalidValue);
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = as_typed(&context(ContextKind::InvalidSubcommand), typed);
            similar = similar_command(word.as_str(), path, lang);
            say!(lang, "There is no command {word}.", "Não existe o comando {word}.")
        }
        ErrorKind::UnknownArgument => {
            let word = as_typed(&context(ContextKind::InvalidArg), typed);
            let flags = path.options().map(|(flag, _)| flag).chain(["--help".into()]);
            similar = similar_name(word.as_str(), flags.collect(), lang);
            say!(lang, "{name} does not take {word}.", "{name} não aceita {word}.")
        }
        ErrorKind::MissingRequiredArgument => {
            let example = path.examples(lang).swap_remove(0);
            say!(
                lang,
                "{name} needs {arg}, as in: {example}",
                "{name} precisa de {arg}, como em: {example}"
            )
        }
        ErrorKind::InvalidValue if value.as_str().is_empty() => {
            say!(lang, "{arg} needs a value.", "{arg} precisa de um valor.")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let from_parser = error.source().map(ToString::to_string);
            let wanted =
                from_parser.unwrap_or_else(|| translate(&context(ContextKind::ValidValue), lang));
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
            let other = argument_name(&context(ContextKind::PriorArg), lang);
            say!(lang, "{arg} does not go with {other}.", "{arg} não pode ser usado com {other}.")
        }
        ErrorKind::InvalidUtf8 => {
            say!(lang, "An argument is not UTF-8 text.", "Um argumento não é texto UTF-8.")
        }
        _ => say!(lang, "That is not how {name} is used.", "Não é assim que se usa {name}."),
    };
    let is_stray_word = error.kind() == ErrorKind::UnknownArgument && !arg.starts_with('-');
    let advice = match similar {
        Some(word) => say!(lang, "Did you mean {word}? ", "Queria dizer {word}? "),
        None if is_stray_word => stray_word_advice(&arg, path, lang),
        None => String::new(),
    };
    let help = say!(lang, "For help: {name} --help", "Para ajuda: {name} --ajuda");
    UserError::new(ErrorCode::Usage, message, advice + &help)
}

/// Advice for a word that the command does not take. It is empty unless a common mistake explains it.
fn stray_word_advice(word: &str, path: &CommandPath, lang: Lang) -> String {
    match path.command.get_name() {
        _ if matches!(word, ";" | ",") && path.option("--csv").is_some() => {
            say!(lang, "Write --csv='{word}'. ", "Escreva --csv='{word}'. ")
        }
        "contest" => say!(
            lang,
            "Put a command of several words in quotes. ",
            "Ponha entre plicas um comando de várias palavras. "
        ),
        "export" => say!(
            lang,
            "To write a file, put > before its name. ",
            "Para escrever um ficheiro, ponha > antes do nome. "
        ),
        _ => String::new(),
    }
}

/// An argument as help shows it. Clap writes `<CELL>...` for what help calls `CELL`.
fn argument_name(from_clap: &str, lang: Lang) -> String {
    translate(&from_clap.replace(['<', '>', '[', ']', '.'], ""), lang)
}

/// The command or option that the user typed, and that clap saw as `english`.
fn as_typed(english: &str, typed: &[OsString]) -> UserText {
    let name = |word: &OsString| word.to_string_lossy().split('=').next().map(String::from);
    let index = to_english(typed).iter().position(|word| name(word).as_deref() == Some(english));
    UserText::new(index.and_then(|index| name(&typed[index])).unwrap_or(english.into()))
}

/// The command under `path` that `word` may be a mistake for.
pub fn similar_command(word: &str, path: &CommandPath, lang: Lang) -> Option<String> {
    let names = path.subcommands().flat_map(|verb| verb.get_name_and_visible_aliases());
    similar_name(word, names.map(String::from).collect(), lang)
}

/// The one of the `english` names that `word` is like, in either language. It is given in `lang`.
fn similar_name(word: &str, english: Vec<String>, lang: Lang) -> Option<String> {
    // The dashes would make all options alike.
    let bare = |name: &str| name.trim_start_matches('-').to_owned();
    let spellings = english.iter().flat_map(|name| {
        [Lang::English, Lang::Portuguese].map(|lang| (bare(&translate(name, lang)), name))
    });
    let (name, similarity) = closest(&bare(word), spellings)?;
    (similarity >= MIN_SIMILARITY).then(|| translate(name, lang))
}

/// The item whose spelling is most like `word`, and how alike they are, from 0 to 1. Case and
/// accents do not count.
pub fn closest<T>(word: &str, items: impl Iterator<Item = (String, T)>) -> Option<(T, f64)> {
    let plain = |text: &str| without_accents(text).to_lowercase();
    let word = plain(word);
    let scored =
        items.map(|(spelling, item)| (item, strsim::jaro_winkler(&word, &plain(&spelling))));
    // Of two that are as near, `min_by` takes the first.
    scored.min_by(|(_, a), (_, b)| b.total_cmp(a))
}
