//! Usage errors. Clap words its own only in English, so they are worded again here.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::command_path::CommandPath;
use super::portuguese_names::{VALUE_NAMES, simplified, translate};
use super::to_english::each_to_english;
use super::values::UserText;
use super::verb::Group;
use crate::Lang;
use crate::cli::frontends::info::GameInfo;
use crate::cli::output::{Error, ErrorCode, Localized};
use crate::text::{Text, text};

/// How alike two words must be, from 0 to 1, for one to be taken for a mistyped other.
const MIN_SIMILARITY: f64 = 0.8;

/// Splits a line of `batch` or `play` into words, with the quoting rules of a shell.
pub fn split_words(line: &UserText) -> Result<Vec<OsString>, Error> {
    let message = match (line.why_unreadable(), shlex::split(line.as_str())) {
        (None, Some(words)) if cfg!(windows) && has_lost_a_backslash(line.as_str(), &words) => {
            return Err(backslash_error(line));
        }
        (None, Some(words)) => return Ok(words.into_iter().map(OsString::from).collect()),
        (None, None) => {
            text!(
                "A quote is left open in {line}, or it ends with a backslash.",
                "A linha {line} tem aspas por fechar ou acaba numa barra invertida."
            )
        }
        (Some(why), _) => why,
    };
    let hint = text!("Write it as at a shell prompt.", "Escreva-a como na linha de comandos.");
    Err(Error::new(ErrorCode::Usage, message, hint))
}

/// Whether splitting a line took a `\` away from before a name, as it does in the path `sub\a.txt`.
fn has_lost_a_backslash(line: &str, words: &[String]) -> bool {
    let starts_a_name = |part: &&str| {
        part.starts_with(|letter: char| letter.is_alphanumeric() || "._".contains(letter))
    };
    let count = |text: &str| text.split('\\').skip(1).filter(starts_a_name).count();
    count(line) > count(&words.join(" "))
}

fn backslash_error(line: &UserText) -> Error {
    Error::new(
        ErrorCode::Usage,
        text!(
            "In {line}, \\ escapes the next character.",
            "Em {line}, \\ é um carácter de escape."
        ),
        text!("In a path, write / instead.", "Num caminho, use / em vez disso."),
    )
}

/// Words an error from clap about the command at `path`. `typed` has the words as the user typed
/// them, before they were put into English.
pub fn usage_error(
    error: &clap::Error,
    path: &CommandPath,
    game: &GameInfo,
    typed: &[OsString],
) -> Error {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let quoted = |kind| UserText::new(context(kind));
    let name = path.full_name();
    let arg = argument_name(&context(ContextKind::InvalidArg));
    let mut similar = None;
    let value = quoted(ContextKind::InvalidValue);
    // A command such as `history` needs no verb, so a stray word after it may not be meant as one.
    let word = context(ContextKind::InvalidArg) + &context(ContextKind::InvalidSubcommand);
    let kind = match error.kind() {
        ErrorKind::InvalidSubcommand if path.verb.group() == Group::AllGames => {
            ErrorKind::UnknownArgument
        }
        kind => kind,
    };
    let message = match kind {
        ErrorKind::InvalidSubcommand => {
            let word = as_typed(&word, typed);
            similar = similar_command(word.as_str(), path);
            text!("There is no command {word}.", "Não existe o comando {word}.")
        }
        ErrorKind::UnknownArgument => {
            let word = as_typed(&word, typed);
            let flags = path.options().map(|(flag, _)| flag).chain(["--help".into()]);
            similar = similar_name(word.as_str(), flags.collect())
                .or_else(|| similar_command(word.as_str(), path));
            text!("{name} does not take {word}.", "{name} não aceita {word}.", name)
        }
        ErrorKind::MissingRequiredArgument => {
            // An example that has the missing option is the best one.
            let missing = context(ContextKind::InvalidArg);
            let flag = missing.split(' ').next().unwrap_or_default();
            let mut examples = path.examples(game);
            let best =
                examples.iter().position(|example| example.get(Lang::English).contains(flag));
            let best = best.or(examples.iter().position(|example| *example != name));
            let example = examples.swap_remove(best.unwrap_or(0));
            text!(
                "{name} needs {arg}, as in: {example}",
                "{name} precisa de {arg}, como em: {example}",
                name,
                arg,
                example
            )
        }
        ErrorKind::InvalidValue if value.as_str().is_empty() => {
            text!("{arg} needs a value.", "{arg} precisa de um valor.", arg)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let wanted = match error.source().and_then(|source| source.downcast_ref()) {
                Some(Localized(wanted)) => wanted.clone(),
                None => translate(&context(ContextKind::ValidValue)),
            };
            text!(
                "{arg} cannot be {value}. It takes {wanted}.",
                "{arg} não pode ser {value}. Aceita {wanted}.",
                arg,
                wanted
            )
        }
        ErrorKind::TooManyValues => {
            text!("{arg} does not take {value}.", "{arg} não aceita {value}.", arg)
        }
        ErrorKind::ArgumentConflict if error.get(ContextKind::PriorArg).is_none() => {
            text!("{arg} does not go before the verb.", "{arg} não pode vir antes do comando.", arg)
        }
        ErrorKind::ArgumentConflict => {
            let other = argument_name(&context(ContextKind::PriorArg));
            text!(
                "{arg} does not go with {other}.",
                "{arg} não pode ser usado com {other}.",
                arg,
                other
            )
        }
        ErrorKind::InvalidUtf8 => {
            text!("An argument is not UTF-8 text.", "Um dos argumentos não está em UTF-8.")
        }
        _ => text!("That is not how {name} is used.", "Não é assim que se usa {name}.", name),
    };
    let is_stray_word = kind == ErrorKind::UnknownArgument && !word.starts_with('-');
    let mut advice = stray_word_advice(&word, path).only_if(is_stray_word);
    if let Some(word) = similar.filter(|_| advice.is_empty()) {
        advice = text!("Did you mean {word}? ", "Queria dizer {word}? ", word);
    }
    let help = text!("For help: {name} --help", "Para obter ajuda: {name} --ajuda", name);
    Error::new(ErrorCode::Usage, message, advice + help)
}

/// Advice for a word that the command does not take. It is empty unless a common mistake explains
/// it.
fn stray_word_advice(word: &str, path: &CommandPath) -> Text {
    let has_csv = path.option("--csv").is_some();
    let option = match VALUE_NAMES.english(word).unwrap_or(word) {
        ";" | "semicolon" if has_csv => translate("--csv=semicolon"),
        "," | "comma" if has_csv => translate("--csv=comma"),
        _ => return path.verb.row().stray_word_advice,
    };
    text!("Write {option}. ", "Escreva {option}. ", option)
}

/// An argument as help shows it. Clap writes `<CELL>...` for what help calls `CELL`.
fn argument_name(from_clap: &str) -> Text {
    translate(&from_clap.replace(['<', '>', '[', ']', '.'], ""))
}

/// The command or option that the user typed, and that clap saw as `english`.
fn as_typed(english: &str, typed: &[OsString]) -> UserText {
    let name = |word: &OsString| word.to_string_lossy().split('=').next().map(String::from);
    let index = each_to_english(typed)
        .iter()
        .position(|word| word.as_ref().and_then(name).as_deref() == Some(english));
    UserText::new(index.and_then(|index| name(&typed[index])).unwrap_or(english.into()))
}

/// The command under `path` that `word` may be a mistake for.
pub fn similar_command(word: &str, path: &CommandPath) -> Option<Text> {
    // An alias of one letter is like too many words.
    let aliases = |verb| path.aliases(verb).filter(|alias| alias.len() > 1);
    let names = path.subcommands().flat_map(|verb| [verb.name()].into_iter().chain(aliases(verb)));
    similar_name(word, names.map(String::from).collect())
}

/// The one of the `english` names that `word` is like, in either language.
fn similar_name(word: &str, english: Vec<String>) -> Option<Text> {
    // The dashes would make all options alike.
    let bare = |name: &str| name.trim_start_matches('-').to_owned();
    let spellings = english.iter().flat_map(|name| {
        [Lang::English, Lang::Portuguese].map(|lang| (bare(translate(name).get(lang)), name))
    });
    let (name, similarity) = closest(&bare(word), spellings)?;
    (similarity >= MIN_SIMILARITY).then(|| translate(name))
}

/// The item whose spelling is most like `word`, and how alike they are, from 0 to 1. Case and
/// accents do not count.
pub fn closest<T>(word: &str, items: impl Iterator<Item = (String, T)>) -> Option<(T, f64)> {
    let word = simplified(word);
    let scored =
        items.map(|(spelling, item)| (item, strsim::jaro_winkler(&word, &simplified(&spelling))));
    // Of two that are as near, `min_by` takes the first.
    scored.min_by(|(_, a), (_, b)| b.total_cmp(a))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_backslash_that_splitting_drops_from_a_path_is_lost() {
        let is_lost = |line: &str| has_lost_a_backslash(line, &shlex::split(line).unwrap());
        for line in [r"import sub\a.jsonl", r"import ..\..\é", r"import 'a\b' c\d"] {
            assert!(is_lost(line), "{line}");
        }
        for line in [r"import 'sub\a'", r#"import "sub\a""#, r"import sub\\a", r"x Ana\ Rita"] {
            assert!(!is_lost(line), "{line}");
        }
    }
}
