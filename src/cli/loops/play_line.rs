//! What one line of `play` means: a move, a verb of the game, or a mistake.

use std::ffi::OsString;

use clap::Command;
use clap::error::ErrorKind;

use crate::cli::app::App;
use crate::cli::games::AnyGame;
use crate::cli::help;
use crate::cli::output::names::COMMAND_NAMES;
use crate::cli::output::{CommandResult, ErrorCode, GameInfo, UserError, both, in_lang, translate};
use crate::cli::parse::{
    CommandPath, UserText, similar_command, split_words, to_english, usage_error,
};
use crate::{Lang, say};

#[derive(PartialEq)]
pub enum LineKind {
    Move,
    Verb {
        starts_round: bool,
    },
    /// Its first word is like this verb.
    MistypedVerb(String),
    /// A command that belongs to the shell, such as `history`.
    OtherCommand,
    /// Words that are neither a verb nor a move. They run as a move, whose error says why not.
    Words,
    Help,
    Quit,
}

/// A clap command for the lines of `play`. It has the game's verbs, with nothing before them.
pub fn parser_for(game: AnyGame) -> Command {
    // The loop itself runs `quit`. It is here for TAB, and to be suggested.
    let quit = Command::new("quit").about(both!("Leave the round open", "Deixa a partida aberta"));
    let root = Command::new("play").no_binary_name(true).disable_help_subcommand(true);
    (game.add_verbs)(root).mut_subcommand("play", |play| play.hide(true)).subcommand(quit)
}

/// The line as a verb or a move: a shortcut is spelled out, and the `quente` or `quente mines` that
/// a user of the shell may type is dropped.
pub fn normalize(line: UserText, game: &GameInfo) -> UserText {
    if let Some([_, verb]) = game.shortcuts.iter().find(|[key, _]| *key == line.as_str()) {
        return UserText::new(verb);
    }
    let after = |lang| line.as_str().strip_prefix(&(translate(game.prefix, lang) + " "));
    let rest = after(Lang::English).or(after(Lang::Portuguese));
    rest.filter(|_| line.is_utf8()).map(UserText::new).unwrap_or(line)
}

impl LineKind {
    pub fn of(line: &UserText, parser: &Command, lang: Lang) -> Self {
        let first = line.as_str().split_whitespace().next().unwrap_or_default();
        let english = COMMAND_NAMES.english(first).unwrap_or(first);
        match (english, parser.find_subcommand(english)) {
            ("help" | "?" | "--help" | "--ajuda" | "-h", _) => Self::Help,
            ("quit" | "q", _) if first == line.as_str() => Self::Quit,
            (_, Some(verb)) if !matches!(english, "play" | "quit") => {
                Self::Verb { starts_round: matches!(verb.get_name(), "new" | "set-secret") }
            }
            _ if COMMAND_NAMES.portuguese(english).is_some() && english != "quit" => {
                Self::OtherCommand
            }
            _ if first.starts_with(char::is_alphabetic) => {
                let path = CommandPath::follow(parser.clone(), &[]);
                similar_command(first, &path, lang).map_or(Self::Words, Self::MistypedVerb)
            }
            _ => Self::Move,
        }
    }

    /// Whether the up arrow may bring it back. A line that starts a round may hold its secret, and
    /// so may a mistyped one.
    pub fn is_safe_to_recall(&self) -> bool {
        matches!(self, Self::Move | Self::Verb { starts_round: false })
    }
}

/// Runs a line. The loop handles `quit` itself, and does not call this for it.
pub fn run_line(
    kind: LineKind,
    text: &UserText,
    game: AnyGame,
    parser: &mut Command,
    app: &mut App,
) -> CommandResult {
    let lang = app.lang();
    if kind == LineKind::Help {
        return Ok(app.mode.document("help", &guide(game.info, lang)));
    }
    let words = command_words(kind, text, game.info, lang)?;
    let parsed = parser.try_get_matches_from_mut(to_english(&words));
    match parsed.and_then(|mut matches| (game.run)(&mut matches, app)) {
        Ok(result) => result,
        Err(error) if error.kind() == ErrorKind::DisplayHelp => {
            Ok(help::help(parser_for(game), &words, app.mode))
        }
        Err(error) => {
            let path = CommandPath::follow(parser_for(game), &words);
            Err(usage_error(&error, &path, &words, lang).into())
        }
    }
}

/// The command that a line stands for, such as `guess -- 250` for `250`.
fn command_words(
    kind: LineKind,
    text: &UserText,
    game: &GameInfo,
    lang: Lang,
) -> Result<Vec<OsString>, UserError> {
    if matches!(kind, LineKind::Verb { .. }) {
        return split_words(text, lang);
    }
    let bad_move = |message: String, hint| Err(UserError::new(ErrorCode::BadMove, message, hint));
    if let Some(why) = text.why_unreadable(lang) {
        return bad_move(why.into(), guide(game, lang));
    }
    match kind {
        LineKind::OtherCommand => bad_move(
            say!(
                lang,
                "{text} is not a command of this round.",
                "{text} não é um comando desta partida."
            ),
            guide(game, lang),
        ),
        LineKind::MistypedVerb(verb) => bad_move(
            say!(
                lang,
                "{text} is not a move or a command.",
                "{text} não é uma jogada nem um comando."
            ),
            say!(lang, "Did you mean {verb}?", "Queria dizer {verb}?"),
        ),
        _ => Ok(vec![game.move_verb.into(), "--".into(), text.as_str().into()]),
    }
}

/// A few lines that say what can be typed.
pub fn guide(game: &GameInfo, lang: Lang) -> String {
    let moves = in_lang(game.move_help, lang);
    let guide = say!(
        lang,
        "Type {moves}.\nAlso: hint, undo, status, give-up, quit.",
        "Escreva {moves}.\nTambém: dica, desfazer, estado, desistir, sair.",
    );
    let shortcut = |[key, verb]: &[&str; 2]| format!("{key} = {}", translate(verb, lang));
    let shortcuts: Vec<String> = game.shortcuts.iter().map(shortcut).collect();
    if shortcuts.is_empty() { guide } else { format!("{guide}\n{}", shortcuts.join(" · ")) }
}
