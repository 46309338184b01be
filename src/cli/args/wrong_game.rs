//! Advice for a command that failed because it was meant for another game. Hot and Cold has its
//! verbs at the top level, so it is easy to leave a game's name out, or to put it last.

use std::ffi::OsString;

use super::portuguese_names::VALUE_NAMES;
use super::verb::{OpenRoundUse, Verb};
use super::{CommandPath, similar_command};
use crate::Lang;
use crate::cli::app::App;
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::{GAMES, find_game, game_of, open_games};
use crate::cli::output::{Error, ErrorCode};
use crate::cli::terminal::style::lines;
use crate::text::{Text, text};

/// The error of the command in `words`, with any such advice in its hint.
pub fn with_advice(mut error: Error, words: &[OsString], app: &mut App) -> Error {
    let path = CommandPath::follow(words);
    if let Some(command) = meant_command(&path, app) {
        error.hint = text!("Did you mean {command}?", "Queria dizer {command}?", command);
    } else if error.code == ErrorCode::NoRound && is_about_open_round(&path) {
        error.hint = lines([other_open_rounds(&path, app), error.hint]);
    }
    error
}

/// `quente mines play` for `quente play mines`, and `quente mines open` for `quente open`.
fn meant_command(path: &CommandPath, app: &App) -> Option<Text> {
    let typed = path.values.first().filter(|_| path.game == GAMES[0].info.name)?;
    let word = Verb::typed(typed).map_or(typed.as_str(), |verb| verb.name());
    if path.is_top() {
        let game = GAMES.iter().find(|game| has_verb(game.info, word))?;
        return Some(game.info.command(word, app.mode));
    }
    let top = CommandPath::follow(&[]);
    let similar = || find_game(similar_command(word, &top)?.get(Lang::English));
    let game = find_game(VALUE_NAMES.english(word).unwrap_or(word)).or_else(similar)?.info;
    let is_new = path.verb == game_of(path).info.new_verb;
    let verb = if is_new { game.new_verb } else { path.verb };
    has_verb(game, verb.name()).then(|| game.command(verb, app.mode))
}

fn is_about_open_round(path: &CommandPath) -> bool {
    match path.verb.row().open_round {
        OpenRoundUse::Never => false,
        OpenRoundUse::ByDefault => path.values.is_empty(),
        OpenRoundUse::Always => true,
    }
}

fn has_verb(game: &GameInfo, verb: &str) -> bool {
    CommandPath::follow(&game.leading_words()).subcommand(verb).is_some()
}

/// A line for each other game that has an open round, with the same command in that game.
fn other_open_rounds(path: &CommandPath, app: &mut App) -> Text {
    let open = app.store.begin_read().map(|transaction| open_games(transaction));
    let others = open.unwrap_or_default().into_iter().filter(|&name| name != path.game);
    lines(others.filter_map(find_game).map(|game| {
        let (game, verb) = (game.info, path.verb);
        let command = if verb != game.move_verb && has_verb(game, verb.name()) {
            game.command(verb, app.mode)
        } else {
            game.move_command(app.mode)
        };
        text!(
            "For your round of {title}: ",
            "Para a sua partida de {title}: ",
            title = game.title()
        ) + command
    }))
}
