//! The loop of `play`: reads one line after another, until the round or the input ends.

use std::rc::Rc;

use super::play_line::{LineKind, guide, normalize, parser_for, run_line};
use crate::cli::app::{App, open_store};
use crate::cli::complete;
use crate::cli::games::{AnyGame, find_game};
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, Place, Reply, json_object};
use crate::cli::terminal::style::{FAINT, paint, paragraphs};
use crate::cli::terminal::{CompleteFn, EditorOptions, InputLine};
use crate::{Status, say};

/// Plays the round that a reply shows, if the reply asks for that. Otherwise it is returned.
pub fn play_if_asked(opening: Reply, app: &mut App) -> CommandResult {
    let Some(game) = opening.then_play.and_then(find_game) else { return Ok(opening) };
    app.stops_on_lost_output = true;
    app.commit()?;
    let outside = app.mode.place;
    app.mode.place = Place::Play;
    print_opening(opening, game, app);
    let result = play(game, outside, app);
    app.mode.place = outside;
    result
}

fn print_opening(mut opening: Reply, game: AnyGame, app: &mut App) {
    let guide = guide(game.info, app.lang());
    if !app.mode.json && app.console.mark_as_shown(&guide) {
        opening.body = paragraphs([opening.body, paint(FAINT, guide)]);
    }
    // With --json, each line of input gets one reply. So print the opening only if a line, the
    // secret, was read for it.
    if !app.mode.json || app.input.as_ref().is_some_and(|input| input.lines_read > 0) {
        let _ = app.save_and_print(Ok(opening));
    }
}

/// Reads and runs lines until the round or the input ends. The last answer is not printed here but
/// returned, so its advice must suit the place `outside`.
fn play(game: AnyGame, outside: Place, app: &mut App) -> CommandResult {
    let mut parser = parser_for(game);
    let mut editor_options =
        EditorOptions { history: Vec::new(), completer: Some(completer(game, app)?) };
    let mode_outside = OutputMode { place: outside, ..app.mode };
    while !app.console.is_closed() {
        let result = match app.prompter()?.read_line("> ", &editor_options)? {
            InputLine::End if app.mode.json => {
                // The end of the input is not a line, so it gets no JSON answer.
                return Ok(Reply::default().with_status(Status::Playing));
            }
            InputLine::End => return leave_open(game, mode_outside, app),
            InputLine::TooLong => Err(Error::LineTooLong(ErrorCode::BadMove)),
            InputLine::Text(text) if text.as_str().is_empty() && app.is_interactive() => continue,
            InputLine::Text(text) => {
                let text = normalize(text, game.info);
                let line = LineKind::of(&text, &parser, app.lang());
                if line == LineKind::Quit {
                    return leave_open(game, mode_outside, app);
                }
                if app.is_interactive() && line.is_safe_to_recall() {
                    editor_options.history.push(text.as_str().into());
                }
                // While the line runs, it must not read the lines after it.
                let input = app.input.take();
                let result = run_line(line, &text, game, &mut parser, app);
                app.input = input;
                result
            }
        };
        // If the answer shows the round as open, the files need not be read again to know it.
        let shows_open = result.as_ref().is_ok_and(|reply| reply.status == Some(Status::Playing));
        match app.commit().and(result) {
            Err(error) if error.is_about_files() => return Err(error),
            // This line has ended the round, or another process has.
            result if !shows_open && !is_open(game, app)? => {
                return Ok(result?.with_next(game.info.command("again", mode_outside)));
            }
            result => {
                let _ = app.save_and_print(result);
            }
        }
    }
    Ok(Reply::failed(ErrorCode::Io))
}

fn is_open(game: AnyGame, app: &mut App) -> Result<bool, Error> {
    Ok(app.store.begin_read()?.open_games().contains(&game.info.name))
}

/// TAB reads the rounds afresh each time, as it does in a shell.
fn completer(game: AnyGame, app: &App) -> Result<CompleteFn, Error> {
    let (folder, lang) = (app.store.folder()?.path.clone(), app.lang());
    Ok(Rc::new(move |line| {
        complete::offers_in_play(line, parser_for(game), game, &mut open_store(Some(&folder)), lang)
    }))
}

/// The reply for leaving `play` while its round is still open.
fn leave_open(game: AnyGame, mode: OutputMode, app: &mut App) -> CommandResult {
    let open = app.store.begin_read()?.open_games();
    let text = |lang| say!(lang, "The round stays open.", "A partida fica aberta.");
    let reply = mode.reply(|| json_object("open", open), text);
    Ok(reply.with_next(game.info.command("play", mode)).with_status(Status::Playing))
}
