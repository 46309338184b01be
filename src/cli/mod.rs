//! The command line.
//!
//! A command takes one path: [`run`] parses it, `dispatch` calls its handler, and the handler
//! changes the store and returns a reply. [`App`] saves the store, and then prints the reply.
//! `docs/architecture.md` follows one command all the way, and says what each module does.

mod app;
mod args;
mod clock;
mod commands;
mod complete;
mod contest;
mod frontends;
mod help;
mod output;
mod sessions;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use app::App;
use args::dispatch::{self, Cli, Command, dispatch, handle_parse_error};
use args::{CommandPath, GlobalOptions, wrong_game};
pub(crate) use frontends::find_check;
use output::CommandResult;

use crate::Status;

/// The exit statuses that `--exit-status` adds.
const EXIT_PLAYING: u8 = 10;
const EXIT_NOT_WON: u8 = 11;

/// Runs the `quente` program. The first argument is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let words: Vec<OsString> = args.into_iter().skip(1).collect();
    // A contest starts each confined bot through a copy of this program.
    #[cfg(target_os = "linux")]
    if let Some(failure) = contest::launch_if_asked(&words) {
        return failure;
    }
    // This changes the words only when a contest runs `quente solve --ask` as a bot.
    let words = contest::add_settings_from_env(words);
    let (options, command) = match dispatch::parse(&mut dispatch::parser_for(&words), &words) {
        Ok((Cli { options, command }, _)) => (options, Ok(command)),
        // Even a usage error must follow `--json` and `--lang`.
        Err(error) => (GlobalOptions::scan_leniently(&words), Err(error)),
    };

    let app = &mut App::new(&options);
    let result = match command {
        Ok(command) => run_command(command.as_ref(), app),
        Err(error) => {
            let path = CommandPath::follow(&words);
            handle_parse_error(&error, &path, &words, app.mode)
        }
    };
    let result = result.map_err(|error| wrong_game::with_advice(error, &words, app));
    let outcome = app.save_and_print(result);
    #[cfg(unix)]
    if app.input.is_interrupted {
        crate::cli::terminal::signals::exit_as_interrupted();
    }
    ExitCode::from(match app.report_lost_output(outcome) {
        Err(code) => code.exit_status(),
        Ok(Some(Status::Playing)) if options.exit_status => EXIT_PLAYING,
        Ok(Some(Status::Lost | Status::GivenUp)) if options.exit_status => EXIT_NOT_WON,
        Ok(_) => 0,
    })
}

fn run_command(command: Option<&Command>, app: &mut App) -> CommandResult {
    // Refuse a bad `QUENTE_NOW`, except in help and TAB, which need no clock.
    if !matches!(command, None | Some(Command::Complete(_) | Command::Completions { .. })) {
        clock::fixed_time()?;
    }
    match command {
        Some(Command::Batch { no_save }) => sessions::batch(*no_save, app),
        Some(Command::Menu { players, rounds, unaided, echo }) => {
            app.input.echoes = *echo;
            sessions::menu(players, *rounds, unaided, app)
        }
        _ => dispatch(command, app),
    }
}
