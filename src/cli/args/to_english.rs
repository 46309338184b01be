//! Teaches clap Portuguese: the names of commands, options and values, and help in two languages.
//! Both sets of names are accepted, whatever the user's language is.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, StyledStr, TypedValueParser};

use super::portuguese_names::{OPTION_NAMES, VALUE_NAMES};
use super::verb::Verb;
use crate::Lang;
use crate::hot_cold::HotCold;
use crate::store::Stored;
use crate::text::Text;

/// The options that have a value and may come before the command.
const GLOBAL_OPTIONS_WITH_VALUE: [&str; 3] = ["--lang", "--data-dir", "--color"];

/// Puts the commands and options among `words` into English, and leaves the values as they are.
/// So in `novo --jogador dica`, the player is still called `dica`. The one change to a value is a
/// blank before a leading `-`. The word `hot-cold` before a verb is left out, since that game has
/// its verbs at the top level.
pub fn to_english(words: &[OsString]) -> Vec<OsString> {
    each_to_english(words).into_iter().flatten().collect()
}

/// Like [`to_english`], with `None` in the place of a word that is left out.
pub fn each_to_english(words: &[OsString]) -> Vec<Option<OsString>> {
    let mut english: Vec<Option<OsString>> = words.iter().cloned().map(Some).collect();
    // The last verb is `None` after a word that is no verb, and after that all words are values.
    let (mut last_option, mut last_verb) = (String::new(), Some(Verb::Quente));
    for (word, english) in words.iter().zip(&mut english) {
        let option_before = std::mem::take(&mut last_option);
        let Some(text) = word.to_str() else { continue };
        let expects_command = last_verb.is_some_and(Verb::takes_verb);
        if text == "--" || (text == "__complete" && expects_command) {
            break;
        }
        let is_name = ["--player", "--as"].contains(&option_before.as_str()) && text != "-h";
        if text.starts_with("--") {
            let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
            last_option = format!("{}{value}", OPTION_NAMES.english(name).unwrap_or(name));
            *english = Some(last_option.as_str().into());
        } else if text.starts_with('-')
            && (is_name || (last_verb == Some(Verb::Solve) && text.contains(':')))
        {
            // Clap would take the name `-x`, or the answer `-5:higher`, for an option. A blank
            // stops that, and is then trimmed.
            *english = Some(format!(" {text}").into());
        } else if !expects_command || GLOBAL_OPTIONS_WITH_VALUE.contains(&option_before.as_str()) {
            // It is a value.
        } else if matches!(last_verb, Some(Verb::Quente | Verb::Help))
            && VALUE_NAMES.english(text).unwrap_or(text) == HotCold::NAME
        {
            *english = None;
        } else if matches!(last_verb, Some(Verb::History | Verb::Players))
            && !matches!(option_before.as_str(), "" | "--json")
        {
            // It is the value of one of their own options, so no verb of theirs can follow.
            last_verb = None;
        } else {
            last_verb = Verb::typed(text);
            *english = Some(last_verb.map_or(text, |verb| verb.name()).into());
        }
    }
    english
}

/// A clap parser that also accepts the Portuguese names of the values of the one inside it.
#[derive(Clone)]
pub struct Bilingual<P>(pub P);

impl<P: TypedValueParser> TypedValueParser for Bilingual<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        let parse = |value: &OsStr| self.0.parse_ref(command, arg, value);
        let name = value.to_string_lossy().to_lowercase();
        // The name of a game is a value too, after `--game`.
        let english =
            VALUE_NAMES.english(&name).or(Verb::typed(&name).map(Verb::name)).unwrap_or(&name);
        // An error must quote what the user typed.
        parse(english.as_ref()).or_else(|_| parse(value))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

/// Clap has room for one string of help, so that string holds both languages, with this between.
const LANGUAGE_SEPARATOR: char = '\u{1f}';

/// Lets a clap attribute say `help = text!(…)`.
impl From<Text> for StyledStr {
    fn from(text: Text) -> Self {
        let (english, portuguese) = (text.get(Lang::English), text.get(Lang::Portuguese));
        format!("{english}{LANGUAGE_SEPARATOR}{portuguese}").into()
    }
}

/// The [`Text`] that clap was given as a piece of help.
pub fn help_text(help: Option<&StyledStr>) -> Text {
    let help = help.map(ToString::to_string).unwrap_or_default();
    let (english, portuguese) = help.split_once(LANGUAGE_SEPARATOR).unwrap_or((&help, &help));
    Text::from_fn(|lang| if lang == Lang::English { english } else { portuguese }.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_looks_like_a_command_is_not_translated() {
        for (typed, english) in [
            ("minas novo --jogador dica --início=1,1", "mines new --player dica --start=1,1"),
            ("--pasta novo histórico --jogo minas", "--data-dir novo history --game minas"),
            ("--pasta=novo ajuda minas abrir", "--data-dir=novo help mines open"),
            ("palpite -- --nivel", "guess -- --nivel"),
            ("quente-e-frio histórico remover 3", "history remove 3"),
            ("historico --jogador remover", "history --player remover"),
            ("menu hot-cold", "menu hot-cold"),
            ("menu dica", "menu dica"),
        ] {
            let words: Vec<OsString> = typed.split(' ').map(Into::into).collect();
            assert_eq!(to_english(&words).join(OsStr::new(" ")), english);
        }
    }
}
