//! What a game gives to a contest, and the environment variables that tell a bot the settings.

use std::ffi::OsString;

use serde_json::{Value, json};

use crate::cli::args::verb::Verb;
use crate::cli::args::{CommandPath, UserText, env_var, to_english};
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::{Error, OutputMode};
use crate::hot_cold::HotCold;
use crate::store::{SavedAs, Stored};
use crate::{Coach, Round, View};

const GAME_VARIABLE: &str = "QUENTE_GAME";

/// How one game is played in a contest.
pub struct Protocol<G: Coach> {
    pub settings: G::Settings,
    /// The move that the referee makes before a player's first.
    pub first_move: Option<G::Move>,
    /// The attempts allowed, in a game that counts them.
    pub attempts: Option<u32>,
    /// What a bot reads next: the answer to its last move, if any, or in Minesweeper the board.
    pub answer: fn(&View<G>) -> String,
    /// The line that the coach writes for a hint.
    pub hint_line: fn(G::Hint) -> String,
    /// Values for a bot's environment that the settings imply but do not name.
    pub implied_settings: Vec<(&'static str, i64)>,
    /// Every secret, unless there are too many to list.
    pub all_secrets: Option<Vec<G::Secret>>,
    /// The time for one round, unless the user chooses another.
    pub default_seconds: u64,
    /// Makes the move that a player wrote.
    pub play_line: fn(&UserText, &mut Round<G>, OutputMode) -> Result<(), Error>,
    /// The options that a replay needs, besides those of the settings.
    pub replay_options: Vec<String>,
    /// The secret of `--secret`, if it was given.
    pub chosen_secret: Option<G::Secret>,
    /// Tells the secret of a finished round.
    pub reveal: fn(&View<G>) -> Reveal,
}

/// How a secret is told.
pub enum Reveal {
    /// As `--secret` takes it.
    Secret(String),
    /// A board is too long to type, so this is the command that deals it.
    Command(String),
}

/// The variable for a key of the settings, such as `QUENTE_NO_CLUES` for `no_clues`.
fn variable(key: &str) -> String {
    format!("QUENTE_{}", key.to_uppercase())
}

/// The name and the value of each variable that a bot is given.
pub fn variables<G: GameCli>(protocol: &Protocol<G>) -> Vec<(String, String)> {
    let mut variables = vec![(GAME_VARIABLE.into(), G::NAME.into())];
    let settings = json!(G::SavedSettings::from_value(&protocol.settings));
    for (key, value) in settings.as_object().into_iter().flatten() {
        let text = match value {
            Value::Bool(is_on) => u8::from(*is_on).to_string(),
            Value::String(word) => word.clone(),
            number => number.to_string(),
        };
        variables.push((variable(key), text));
    }
    let implied = protocol.implied_settings.iter();
    variables.extend(implied.map(|(key, value)| (variable(key), value.to_string())));
    variables
}

/// The options that choose a contest's settings, such as `--max 10`.
pub fn settings_options<G: GameCli>(protocol: &Protocol<G>) -> Vec<String> {
    let settings = json!(G::SavedSettings::from_value(&protocol.settings));
    let option = |(key, value): (&String, &Value)| {
        let flag = format!("--{}", key.replace('_', "-"));
        match value {
            Value::Bool(is_on) => is_on.then_some(flag),
            Value::String(word) => Some(format!("{flag} {word}")),
            number => Some(format!("{flag} {number}")),
        }
    };
    let options = settings.as_object().into_iter().flatten().filter_map(option);
    options.chain(protocol.replay_options.clone()).collect()
}

/// Lets `quente solve --ask` play as a bot. In a contest of Higher or Lower, for example, those
/// words become `hilo solve --min 0 --max 10 --attempts 3 --ask`. Any other words, and all words
/// outside a contest, are returned as they are.
pub fn add_settings_from_env(words: Vec<OsString>) -> Vec<OsString> {
    let Some(game) = env_var(GAME_VARIABLE) else { return words };
    let (english, verb) = (to_english(&words), Verb::Solve.name());
    let Some(place) = english.iter().position(|word| word == verb) else { return words };

    // Hot and Cold has its verbs at the top level.
    let solve: Vec<OsString> =
        if game == HotCold::NAME { vec![verb.into()] } else { vec![game, verb.into()] };
    let path = CommandPath::follow(&solve);
    let typed = CommandPath::follow(&english);
    let names_its_game = typed.full_name() == path.full_name();
    let is_its_solve = typed.verb == Verb::Solve && (typed.game == HotCold::NAME || names_its_game);
    if !is_its_solve || !english.iter().any(|word| word == "--ask") {
        return words;
    }
    let command = if names_its_game { vec![verb.into()] } else { solve };
    // The user's own options come later, and so replace those from the environment.
    [&english[..place], &command, &options_from_env(&path), &english[place + 1..]].concat()
}

/// The options of a command that have a variable, such as `--max 10` for `QUENTE_MAX=10`.
fn options_from_env(path: &CommandPath) -> Vec<OsString> {
    let mut options = Vec::new();
    for (flag, arg) in path.options().filter(|(_, arg)| !arg.is_global_set()) {
        match env_var(&variable(arg.get_id().as_str())) {
            Some(value) if arg.get_action().takes_values() => options.extend([flag.into(), value]),
            Some(value) if value == "1" => options.push(flag.into()),
            _ => {}
        }
    }
    options
}
