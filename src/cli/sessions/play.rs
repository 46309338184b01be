//! The prompt of `play`. It reads one line after another, and a line is a move or a verb of the
//! game. A pipe is read until the round ends. A person is then offered another round.

use std::ffi::OsString;
use std::rc::Rc;

use clap::Subcommand;

use crate::cli::app::{App, open_store};
use crate::cli::args::dispatch::{Command, dispatch, handle_parse_error, parse};
use crate::cli::args::portuguese_names::{is_help, is_quit, translate};
use crate::cli::args::verb::Verb;
use crate::cli::args::{CommandPath, UserText, similar_command, split_words};
use crate::cli::commands::round::set_paused;
use crate::cli::complete;
use crate::cli::frontends::info::{GameInfo, Shortcut};
use crate::cli::frontends::open_games;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::{
    CommandResult, Error, ErrorCode, OutputMode, Reply, Session, json_object,
};
use crate::cli::terminal::style::{FAINT, paint, paragraphs};
use crate::cli::terminal::{CompleteFn, EditorOptions, InputLine, line_too_long_error};
use crate::text::{Text, text};
use crate::{Lang, Status};

/// The prompt between rounds.
const OFFER: Text = Text::new(
    "Enter: play again · r: review · e: train · q: quit > ",
    "Enter: outra partida · r: rever · e: treinar · q: sair > ",
);

/// What a line means.
#[derive(PartialEq)]
enum LineKind {
    Move,
    Verb {
        starts_round: bool,
    },
    /// Its first word is like this verb.
    MistypedVerb(Text),
    /// A command that belongs to the shell, such as `history`.
    OtherCommand,
    /// `solve`, which would be a hint that costs nothing.
    Solve,
    /// Words that are neither a verb nor a move. They run as a move, whose error says why not.
    Words,
    Help,
    Quit,
}

/// Prints the `opening` of a round, and reads its moves. Returns the last answer, which is not
/// printed yet.
pub fn play<G: GameCli>(opening: Reply, app: &mut App) -> CommandResult {
    // The first move may come with the settings, as `--start` does, and end the round.
    if opening.status.is_some_and(Status::is_over) {
        return Ok(opening);
    }
    let outside = app.mode;
    app.mode.session = Session::Play;
    app.commit()?;
    print_opening(opening, G::INFO, app);
    let last_answer = read_lines(G::INFO, outside, app)?;
    set_paused::<G>(true, app)?;
    Ok(last_answer)
}

fn print_opening(mut opening: Reply, game: &'static GameInfo, app: &mut App) {
    let guide = guide(game);
    if app.console.mark_as_shown(&guide) {
        opening.text = paragraphs([opening.text, paint(FAINT, guide)]);
    }
    // With --json, each line of input gets one reply. So print the opening only if a line, the
    // secret, was read for it.
    if !app.mode.json || app.input.lines_read > 0 {
        let _ = app.save_and_print(Ok(opening.without_next()));
    }
}

/// Reads and runs lines until it is time to leave. The last answer is not printed here but
/// returned, so its advice is for the mode `outside`.
fn read_lines(game: &'static GameInfo, outside: OutputMode, app: &mut App) -> CommandResult {
    let mut parser = new_parser();
    let mut editor_options =
        EditorOptions { history: Vec::new(), completer: Some(completer(game, app)?) };
    let is_person = app.input.is_interactive(app.mode);
    let offers_another = is_person && outside.session == Session::Shell;
    // How the last round ended, while none is open.
    let mut ended = None;
    while !app.console.is_closed() {
        let prompt = if ended.is_some() { OFFER } else { "> ".into() };
        let result = match app.prompter()?.read_line(&prompt, &editor_options)? {
            InputLine::End if app.mode.json => {
                // The end of the input is not a line, so it gets no JSON answer.
                return Ok(Reply::default().with_status(Status::Playing));
            }
            InputLine::End => return leave(ended, game, outside, app),
            InputLine::TooLong => Err(line_too_long_error(ErrorCode::BadMove)),
            InputLine::Text(line) if line.as_str().is_empty() && is_person && ended.is_none() => {
                continue;
            }
            InputLine::Text(line) => {
                let line = if ended.is_some() { answer_to_offer(line) } else { line };
                let line = normalize(line, game);
                let kind = LineKind::of(&line, game);
                if is_person && kind.is_safe_to_recall() {
                    editor_options.history.push(line.as_str().into());
                }
                match kind {
                    LineKind::Quit => return leave(ended, game, outside, app),
                    LineKind::Help => Ok(help_reply(game, app.mode)),
                    kind => run_line(kind, &line, game, &mut parser, app),
                }
            }
        };
        let status = result.as_ref().ok().and_then(|reply| reply.status);
        let result = app.commit().and(result);
        if result.as_ref().is_err_and(Error::is_about_files) {
            return result;
        }
        // If the answer shows the round as open, the files need not be read again to know it.
        let is_open =
            status == Some(Status::Playing) || app.store.begin_read()?.has_open_round(game.name);
        if !is_open && !offers_another {
            // This line has ended the round, or another process has.
            return match result {
                Ok(reply) => Ok(reply.with_next(game.command(Verb::Again, outside))),
                Err(error) if error.code == ErrorCode::NoRound => Err(game.no_round_error(outside)),
                error => error,
            };
        }
        ended = (!is_open).then(|| ended.or(status).unwrap_or(Status::GivenUp));
        let _ = app.save_and_print(result.map(Reply::without_next));
        if ended.is_some() {
            app.print_line(Text::default());
        }
    }
    Ok(Reply::failed(ErrorCode::Io))
}

/// The verb that an answer to [`OFFER`] stands for. Any verb may be typed there too.
fn answer_to_offer(line: UserText) -> UserText {
    match line.as_str().to_lowercase().as_str() {
        "" | "y" | "yes" | "s" | "sim" => UserText::new(Verb::Again.name()),
        "r" => UserText::new(Verb::Review.name()),
        "n" | "no" | "não" | "nao" => UserText::new(Verb::Quit.name()),
        _ => line,
    }
}

/// A parser with the commands of the shell, and none of its global options.
fn new_parser() -> clap::Command {
    Command::augment_subcommands(clap::Command::new("play").no_binary_name(true))
}

/// TAB reads the rounds afresh each time, as it does in a shell.
fn completer(game: &'static GameInfo, app: &App) -> Result<CompleteFn, Error> {
    let (folder, lang) = (app.store.folder()?.path.clone(), app.lang());
    Ok(Rc::new(move |line| {
        complete::offers_in_play(line, game, &mut open_store(Some(&folder)), lang)
    }))
}

/// The reply for leaving `play`. Its round is still open, unless it has `ended`.
fn leave(
    ended: Option<Status>,
    game: &'static GameInfo,
    mode: OutputMode,
    app: &mut App,
) -> CommandResult {
    if let Some(status) = ended {
        return Ok(Reply::default().with_status(status));
    }
    let open = open_games(app.store.begin_read()?);
    let text = || text!("The round stays open.", "A partida fica aberta.");
    let reply = mode.reply(|| json_object("open", open), text);
    Ok(reply.with_next(game.command(Verb::Play, mode)).with_status(Status::Playing))
}

/// The line as a verb or a move: a shortcut is spelled out, and the `quente` or `quente mines` that
/// a user of the shell may type is dropped.
fn normalize(line: UserText, game: &GameInfo) -> UserText {
    if let Some((_, verb, options)) = game.shortcuts.iter().find(|(key, ..)| *key == line.as_str())
    {
        return UserText::new(format!("{verb} {options}"));
    }
    let prefix = translate(game.prefix) + " ";
    let after = |lang| line.as_str().strip_prefix(prefix.get(lang));
    let rest = after(Lang::English).or(after(Lang::Portuguese));
    rest.filter(|_| line.is_utf8()).map(UserText::new).unwrap_or(line)
}

impl LineKind {
    fn of(line: &UserText, game: &GameInfo) -> Self {
        let first = line.as_str().split_whitespace().next().unwrap_or_default();
        let verb = Verb::typed(first);
        match verb {
            Some(Verb::Solve) => return Self::Solve,
            _ if is_help(first) => return Self::Help,
            _ if is_quit(line.as_str()) => return Self::Quit,
            _ if !first.starts_with(char::is_alphabetic) => return Self::Move,
            _ => {}
        }
        let path = CommandPath::follow_in_play(game, &[]);
        match path.subcommand(verb.map_or(first, |verb| verb.name())) {
            Some(verb) => Self::Verb { starts_round: verb == game.new_verb },
            None if verb.is_some_and(|verb| verb != Verb::Quit) => Self::OtherCommand,
            None => similar_command(first, &path).map_or(Self::Words, Self::MistypedVerb),
        }
    }

    /// Whether the up arrow may bring it back. A line that starts a round may hold its secret, and
    /// so may a mistyped one.
    fn is_safe_to_recall(&self) -> bool {
        matches!(self, Self::Move | Self::Verb { starts_round: false })
    }
}

/// Runs a line as the command that it would be at the shell.
fn run_line(
    kind: LineKind,
    line: &UserText,
    game: &GameInfo,
    parser: &mut clap::Command,
    app: &mut App,
) -> CommandResult {
    let words = verb_and_values(kind, line, game)?;
    match parse(parser, &[game.leading_words(), words.clone()].concat()) {
        Ok((command, _)) => dispatch(Some(&command), app),
        Err(error) => {
            let path = CommandPath::follow_in_play(game, &words);
            handle_parse_error(&error, &path, &words, app.mode)
        }
    }
}

/// The words that a line stands for, such as `guess -- 250` for `250`.
fn verb_and_values(
    kind: LineKind,
    line: &UserText,
    game: &GameInfo,
) -> Result<Vec<OsString>, Error> {
    let (message, hint) = match (kind, line.why_unreadable()) {
        (LineKind::Verb { .. }, _) => return split_words(line),
        (LineKind::Solve, _) => return Err(solve_error()),
        (_, Some(why)) => (why, guide(game)),
        (LineKind::OtherCommand, _) => (
            text!(
                "{line} is not a command of this round.",
                "{line} não é um comando desta partida."
            ),
            guide(game),
        ),
        (LineKind::MistypedVerb(verb), _) => (
            text!("{line} is not a move or a command.", "{line} não é uma jogada nem um comando."),
            text!("Did you mean {verb}?", "Queria dizer {verb}?", verb),
        ),
        _ => return Ok(vec![game.move_verb.name().into(), "--".into(), line.as_str().into()]),
    };
    Err(Error::new(ErrorCode::BadMove, message, hint))
}

fn solve_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!(
            "solve is for a game that you play somewhere else.",
            "O comando resolver serve para uma partida que esteja a jogar fora do quente."
        ),
        text!("For help in this round, type hint.", "Para ter ajuda nesta partida, escreva dica."),
    )
}

/// Two lines that say what can be typed.
fn guide(game: &GameInfo) -> Text {
    text!(
        "Type {moves}.\nAlso: hint, undo, status, give-up, help, quit.",
        "Escreva {moves}.\nTambém pode escrever: dica, desfazer, estado, desistir, ajuda, sair.",
        moves = &game.move_help,
    )
}

/// The answer to `help`, which has the shortcuts too.
fn help_reply(game: &GameInfo, mode: OutputMode) -> Reply {
    let shortcut = |(key, verb, options): &Shortcut| {
        Text::from(key) + " = " + translate(format!("{verb} {options}").trim_end())
    };
    let text = guide(game) + "\n" + Text::join(game.shortcuts.iter().map(shortcut), " · ");
    mode.reply(|| json_object("help", text.get(mode.lang)), || text.clone())
}
