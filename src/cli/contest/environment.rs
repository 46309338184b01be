//! The settings of a contest as environment variables, which is how a bot learns them.

use std::ffi::OsString;

use clap::Command;
use serde_json::{Value, json};

use super::protocol::Protocol;
use crate::cli::parse::{CommandPath, env_var, to_english};
use crate::store::SavedAs;

const GAME_VARIABLE: &str = "QUENTE_GAME";

/// The variable for a key of the settings, such as `QUENTE_NO_CLUES` for `no_clues`.
fn variable(key: &str) -> String {
    format!("QUENTE_{}", key.to_uppercase())
}

/// The name and the value of each variable that a bot is given.
pub fn variables<G: Protocol>(settings: &G::Settings) -> Vec<(String, String)> {
    let mut variables = vec![(GAME_VARIABLE.into(), G::NAME.into())];
    for (key, value) in
        json!(G::SavedSettings::from_value(settings)).as_object().into_iter().flatten()
    {
        let text = match value {
            Value::Bool(is_on) => u8::from(*is_on).to_string(),
            Value::String(word) => word.clone(),
            number => number.to_string(),
        };
        variables.push((variable(key), text));
    }
    let implied = G::implied_settings(settings).into_iter();
    variables.extend(implied.map(|(key, value)| (variable(key), value.to_string())));
    variables
}

/// Makes `solve --ask` a bot: in a contest, its words gain the game and the options that the
/// environment names. Any other words are returned as they are. `root` builds the clap command.
pub fn with_contest_settings(words: Vec<OsString>, root: fn() -> Command) -> Vec<OsString> {
    let Some(game) = env_var(GAME_VARIABLE) else { return words };
    let mut english = to_english(&words);
    let mut path = CommandPath::follow(root(), &english);
    let is_asked = english.iter().any(|word| word == "--ask");
    let Some(place) = english.iter().position(|word| word == "solve").filter(|_| is_asked) else {
        return words;
    };
    let mut command: Vec<OsString> = vec!["solve".into()];
    match &path.names[..] {
        [verb] if verb == "solve" && game != "hot-cold" => {
            command.insert(0, game);
            path = CommandPath::follow(root(), &command);
        }
        [verb] if verb == "solve" => {}
        [typed, verb] if verb == "solve" && game == typed.as_str() => {}
        _ => return words,
    }
    for (flag, arg) in path.options().filter(|(_, arg)| !arg.is_global_set()) {
        match env_var(&variable(arg.get_id().as_str())) {
            Some(value) if arg.get_action().takes_values() => command.extend([flag.into(), value]),
            Some(value) if value == "1" => command.push(flag.into()),
            _ => {}
        }
    }
    // The user's own options come later, and so replace these.
    english.splice(place..=place, command);
    english
}
