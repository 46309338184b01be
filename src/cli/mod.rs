//! The command line.
//!
//! A command takes one path: [`run`] parses it, `dispatch` calls its handler, and the handler
//! changes the store and returns a reply. [`App`] saves the store, and then prints the reply.
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `output` | replies, errors and their wording |
//! | `parse` | shared options, typed values and usage errors |
//! | `clock` | the time, which a test can fix |
//! | `terminal` | input, prompts, printing and colours |
//! | `app` | what every handler is given |
//! | `game` | what a game supplies to the command line |
//! | `verbs` | the commands that every game has, such as `status` |
//! | `contest` | the referee of programs that play |
//! | `games` | each game's commands, text and JSON |
//! | `commands` | the commands that belong to no single game |
//! | `help` | `--help` and the man pages |
//! | `complete` | TAB completion |
//! | `dispatch` | the list of commands, and the `match` that runs one |
//! | `loops` | `play`, `menu` and `batch`, which run one command after another |

mod app;
mod clock;
mod commands;
mod complete;
mod contest;
mod dispatch;
mod game;
mod games;
mod help;
mod loops;
mod output;
mod parse;
mod terminal;
mod verbs;

use std::ffi::OsString;
use std::process::ExitCode;

use app::App;
use clap::CommandFactory;
use dispatch::{Cli, Command, dispatch, handle_parse_error};
use loops::{batch, menu, play};
use output::CommandResult;
use parse::GlobalOptions;

use crate::Status;

/// The exit statuses that `--exit-status` adds.
const EXIT_PLAYING: u8 = 10;
const EXIT_NOT_WON: u8 = 11;

/// Runs the `quente` program. The first argument is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    // This changes the words only when a contest runs `quente` itself as a bot.
    let words = contest::add_settings_from_env(args.into_iter().skip(1).collect(), Cli::command);
    let (options, command) = match dispatch::parse(&words) {
        Ok(cli) => (cli.options, Ok(cli.command)),
        // Even a usage error must follow `--json` and `--lang`.
        Err(error) => (GlobalOptions::scan_leniently(&words), Err(error)),
    };

    let app = &mut App::new(&options);
    let result = match command {
        Ok(command) => run_command(command.as_ref(), app),
        Err(error) => handle_parse_error(&error, &words, app.mode),
    };
    let outcome = app.save_and_print(result);
    #[cfg(unix)]
    if app.input.as_ref().is_some_and(|input| input.is_interrupted) {
        terminal::signals::exit_as_interrupted();
    }
    ExitCode::from(match app.report_lost_output(outcome) {
        Err(code) => code.exit_status(),
        Ok(Some(Status::Playing)) if options.exit_status => EXIT_PLAYING,
        Ok(Some(Status::Lost | Status::GivenUp)) if options.exit_status => EXIT_NOT_WON,
        Ok(_) => 0,
    })
}

fn run_command(command: Option<&Command>, app: &mut App) -> CommandResult {
    // Help and TAB need no clock, and a shell runs `completions` every time that it starts.
    if !matches!(command, None | Some(Command::Complete(_) | Command::Completions { .. })) {
        clock::check()?;
    }
    match command {
        Some(Command::Batch { no_save }) => batch::batch(*no_save, app),
        Some(Command::Menu { players, echo }) => menu::menu(players, *echo, app),
        _ => play::play_if_asked(dispatch(command, app)?, app),
    }
}
