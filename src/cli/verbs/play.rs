//! `play`: reads one line after another, and runs each as a verb or a move of one game.

use clap::{FromArgMatches, Subcommand};

use super::show::{StatusArgs, current_round, has_open_round, status};
use super::start::{StartArgs, start};
use crate::cli::app::App;
use crate::cli::game::GameCli;
use crate::cli::output::names::COMMAND_NAMES;
use crate::cli::output::{CommandResult, Error, ErrorCode, GameInfo, Reply, in_lang, json_object};
use crate::cli::parse::{CommandPath, UserText, split_words, to_english, usage_error};
use crate::cli::terminal::InputLine;
use crate::cli::terminal::style::{FAINT, STRONG, paint};
use crate::{Lang, Round, Status, say};

/// The first step of `play`: starts a round unless one is open, and returns a reply that shows
/// it. `has_settings` says whether the user gave settings, which an open round ignores.
pub fn start_or_resume<G: GameCli>(
    args: &StartArgs,
    has_settings: bool,
    app: &mut App,
    new_round: impl FnOnce(&mut App) -> Result<Round<G>, Error>,
) -> CommandResult {
    // Inside a batch there is no input to play from, so refuse before changing anything.
    app.input()?;
    if args.force || !has_open_round::<G>(app)? {
        return start(args, app, new_round);
    }
    if has_settings || args.player.is_some() {
        let warning = app.lang().pick(
            "The open round goes on as it was set up. To start another, add --force.",
            "A partida aberta continua como estava. Para começar outra, junte --forcar.",
        );
        app.console.warn(warning, app.lang());
    }
    status::<G>(&StatusArgs::default(), app)
}

/// The second step: prints the `opening` reply, and plays until the round or the input ends.
pub fn play_lines<G: GameCli>(opening: Reply, app: &mut App) -> CommandResult {
    app.is_looping = true;
    app.commit()?;
    if !has_open_round::<G>(app)? {
        // The first move came with the settings, as `--start` does, and it ended the round.
        return Ok(opening.with_status(current_round::<G>(app)?.round.view().status()));
    }
    if !app.mode.json {
        let body = format!("{}\n\n{}", opening.body, paint(FAINT, guide(G::INFO, app.lang())));
        let _ = app.save_and_print(Ok(Reply { body, ..Reply::default() }));
    } else if app.input()?.lines_read > 0 {
        // With --json each line of input gets one answer, and the secret was read from a line.
        let _ = app.save_and_print(Ok(opening));
    }

    let root = clap::Command::new("quente").no_binary_name(true);
    let mut parser = G::Command::augment_subcommands(root);
    loop {
        if app.console.is_closed() {
            return Ok(Reply::failed(ErrorCode::Io));
        }
        let result = match app.prompter()?.read_line(&paint(STRONG, "> "))? {
            InputLine::End => break,
            InputLine::TooLong => Err(Error::LineTooLong(ErrorCode::BadMove)),
            InputLine::Text(line) if matches!(line.as_str(), "quit" | "sair" | "q") => {
                return leave_open(G::INFO, app);
            }
            InputLine::Text(line) => {
                let input = app.take_input()?;
                let result = run_line::<G>(line, &mut parser, app);
                app.input = Some(input);
                result
            }
        };
        match app.save_and_print_in_loop(result) {
            // `status ID` shows a finished round too, while this one goes on.
            Ok(Some(status)) if status.is_over() && !has_open_round::<G>(app)? => {
                return Ok(Reply::default().with_status(status));
            }
            // Stop if the files have a problem, or if another process has ended the round.
            Err(code) if code.is_about_files() || !has_open_round::<G>(app)? => {
                return Ok(Reply::failed(code));
            }
            _ => {}
        }
    }
    let mut reply = leave_open(G::INFO, app)?;
    if app.mode.json {
        // The end of the input is not a line, so it gets no JSON answer.
        reply.body.clear();
    }
    Ok(reply)
}

fn run_line<G: GameCli>(
    line: UserText,
    parser: &mut clap::Command,
    app: &mut App,
) -> CommandResult {
    let lang = app.lang();
    let first_word = line.as_str().split_whitespace().next().unwrap_or_default();
    if matches!(first_word, "help" | "ajuda" | "?") {
        return Ok(app.mode.document("help", &guide(G::INFO, lang)));
    }
    let first_word = COMMAND_NAMES.english(first_word).unwrap_or(first_word);
    if parser.find_subcommand(first_word).is_none_or(|verb| verb.get_name() == "play") {
        return G::run(&G::move_without_verb(line), app);
    }
    let words = split_words(&line, lang)?;
    let matches = parser.try_get_matches_from_mut(to_english(&words));
    let command = matches.and_then(|mut matches| G::Command::from_arg_matches_mut(&mut matches));
    let path = || CommandPath::follow(parser.clone(), &words);
    G::run(&command.map_err(|error| usage_error(&error, &path(), &words, lang))?, app)
}

/// Two lines that say what can be typed.
fn guide(game: &GameInfo, lang: Lang) -> String {
    let moves = in_lang(game.move_help, lang);
    say!(
        lang,
        "Type {moves}.\nAlso: hint, undo, status, give-up, quit.",
        "Escreva {moves}.\nTambém: dica, desfazer, estado, desistir, sair.",
    )
}

/// The reply for leaving `play` while its round is still open.
fn leave_open(game: &GameInfo, app: &mut App) -> CommandResult {
    let open = app.store.read(|transaction| Ok(transaction.open_games()))?;
    let text = |lang| say!(lang, "The round stays open.", "A partida fica aberta.");
    let reply = app.mode.reply(|| json_object("open", open), text);
    Ok(reply.with_next(game.move_command(app.mode)).with_status(Status::Playing))
}
