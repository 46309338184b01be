//! The one dispatcher: from a parsed command to its reply.

use clap::CommandFactory;

use super::app::App;
use super::args::{Command, Line};
use super::commands::{menu, players, quit};
use super::failure::Code;
use super::front::{Action, Front};
use super::reply::Outcome;
use super::verbs::GameCommand;
use super::{complete, manual};

pub(super) fn dispatch(command: Option<&Command>, app: &mut App) -> Outcome {
    let Some(command) = command else { return Ok(manual::help(Line::command(), &[], app.voice)) };
    match command {
        Command::HotCold(command) => command.run(app),
        Command::Hilo { command } => game(command.as_ref(), app),
        Command::Mastermind { command } => game(command.as_ref(), app),
        Command::Mines { command } => game(command.as_ref(), app),
        Command::Menu => menu::run(app),
        Command::Quit => quit::run(app),
        Command::History(history) => history.run(app),
        Command::Players => players::run(app),
        Command::Doctor(doctor) => doctor.run(app),
        Command::Reset(reset) => reset.run(app),
        Command::Completions { shell } => Ok(app.voice.document("script", shell.script())),
        Command::Man { out } => manual::man(Line::command(), out.as_deref(), app.voice),
        Command::Complete { bash, words } => {
            Ok(complete::run(Line::command(), bash.as_deref(), words, app))
        }
        // `run` starts a batch itself, so this one is a line of another.
        Command::Batch { .. } => {
            let lang = app.voice.lang;
            let message =
                lang.pick("A batch cannot run another.", "Um batch não pode correr outro.");
            Err(Code::Usage
                .told(message, lang.pick("Leave that line out.", "Retire essa linha."))
                .into())
        }
    }
}

/// A game's name with no verb after it asks for its help.
fn game<G: Front>(command: Option<&GameCommand<G>>, app: &mut App) -> Outcome {
    match command {
        Some(command) => command.run(app),
        None => Ok(manual::help(Line::command(), &[G::NAME.into()], app.voice)),
    }
}
