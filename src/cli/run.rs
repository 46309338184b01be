//! From the words of a command line to an exit status.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::CommandFactory;

use super::app::App;
use super::args::{Command, Line};
use super::console::Console;
use super::dispatch::dispatch;
use super::failure::Code;
use super::options::Options;
use super::reply::Voice;
use super::{batch, games, usage};
use crate::game::Status;

/// Runs the `quente` program. The first word is its name.
pub fn run(words: impl IntoIterator<Item = OsString>) -> ExitCode {
    let words: Vec<OsString> = words.into_iter().collect();
    let typed = words.get(1..).unwrap_or_default();
    let (options, command) = match Line::read(&words) {
        Ok(Line { options, command }) => (options, Ok(command)),
        Err(error) => (Options::glean(typed), Err(error)),
    };
    let store = games::store(options.data_dir.as_deref());
    let voice = Voice { lang: options.lang(), json: options.json };
    let app = &mut App::new(store, Console::new(options.colour()), voice);

    let outcome = match command {
        Ok(Some(Command::Batch { no_save })) => batch::run(no_save, app),
        Ok(command) => dispatch(command.as_ref(), app),
        Err(error) => usage::explain(&error, Line::command(), typed, voice),
    };
    let answered = app.answer(outcome);
    let lost_output = app.check_output();
    ExitCode::from(match answered {
        Err(code) => code.exit(),
        Ok(_) if lost_output => Code::Io.exit(),
        Ok(Some(Status::Playing)) if options.exit_status => 10,
        Ok(Some(Status::Lost | Status::GivenUp)) if options.exit_status => 11,
        Ok(_) => 0,
    })
}
