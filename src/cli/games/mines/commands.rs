//! The commands of Minesweeper, and their handlers.

use std::io::{self, IsTerminal};

use clap::{Args, Subcommand};

use super::cells::{complete_cell, parse_cells};
use super::errors::bad_settings_error;
use super::setup::{BoardArgs, DrawArgs, new_round};
use super::solve::{SolveArgs, solve};
use super::{hint, screen};
use crate::cli::app::App;
use crate::cli::contest::{CONTEST_HELP, ContestArgs, contest};
use crate::cli::game::{GameCli, MoveCompletions};
use crate::cli::output::{CommandResult, Error, OutputMode, UserError, both};
use crate::cli::parse::{UserText, env_var};
use crate::cli::verbs::{self, RecordsArgs, SharedVerb, StartArgs, StatusArgs};
use crate::mines::{Action, Mines, Move, Settings};
use crate::{Lang, Round, View};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(
        after_help = "\n--preset expert --no-guess\n--rows 10 --cols 16 --mines 20",
        about = both!("Start a round, on a new board", "Começa uma partida, num tabuleiro novo"),
    )]
    New {
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        start: StartArgs,
    },

    #[command(alias = "o", after_help = "5 5\n1,1 1,9", about = both!("Open cells", "Abre casas"))]
    Open(CellArgs),

    #[command(alias = "f", after_help = "1 2", about = both!(
        "Mark cells as mines",
        "Marca casas com uma bandeira",
    ))]
    Flag(CellArgs),

    #[command(alias = "u", after_help = "1 2", about = both!("Take flags off", "Tira bandeiras"))]
    Unflag(CellArgs),

    #[command(alias = "c", after_help = "2 2", about = both!(
        "Open around a number that has all its flags",
        "Abre à volta de um número que já tem as suas bandeiras",
    ))]
    Chord(CellArgs),

    #[command(after_help = "\n7 --all", about = verbs::STATUS_HELP)]
    Status(StatusArgs),

    #[command(about = verbs::HINT_HELP)]
    Hint {
        #[arg(long, help = hint::MAP_HELP)]
        map: bool,
    },

    #[command(flatten)]
    Shared(SharedVerb),

    #[command(after_help = "position.txt --mines 10\nposition.txt --map", about = verbs::SOLVE_HELP)]
    Solve(SolveArgs),

    #[command(after_help = "\n--player Ana --since today", about = verbs::RECORDS_HELP)]
    Records(RecordsArgs),

    #[command(about = verbs::PLAY_HELP)]
    Play {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(long, help = both!("Play line by line, not full-screen", "Joga linha a linha, e não em ecrã inteiro"))]
        lines: bool,
        #[command(flatten)]
        start: StartArgs,
    },

    #[command(after_help = "--rounds 100 --bot ana=./ana", about = CONTEST_HELP)]
    Contest {
        #[command(flatten)]
        board: DrawArgs,
        #[command(flatten)]
        args: ContestArgs,
    },
}

#[derive(Args)]
pub struct CellArgs {
    #[arg(required = true, value_name = "CELL", allow_negative_numbers = true, help = both!(
        "ROW COL, or one or more ROW,COL, counted from 1",
        "LINHA COLUNA, ou uma ou mais LINHA,COLUNA, a contar de 1",
    ))]
    words: Vec<UserText>,
}

impl GameCli for Mines {
    type Command = Command;

    fn run(command: &Command, app: &mut App) -> CommandResult {
        match command {
            Command::New { board, start } => verbs::start(start, app, |app| new_round(board, app)),
            Command::Open(cells) => act_on_cells(Action::Open, cells, app),
            Command::Flag(cells) => act_on_cells(Action::Flag, cells, app),
            Command::Unflag(cells) => act_on_cells(Action::Unflag, cells, app),
            Command::Chord(cells) => act_on_cells(Action::Chord, cells, app),
            Command::Status(args) => verbs::status::<Self>(args, app),
            Command::Hint { map } => hint::hint(*map, app),
            Command::Shared(verb) => verbs::run_shared::<Self>(verb, app),
            Command::Solve(args) => solve(args, app),
            Command::Records(args) => verbs::records::<Self>(args, app),
            Command::Play { board, lines, start } => play(board, *lines, start, app),
            Command::Contest { board, args } => {
                let (settings, first) = board.settings_and_first_move(app.lang())?;
                contest::<Self>(settings, first, args, app)
            }
        }
    }

    fn random_round(settings: Option<Settings>, lang: Lang) -> Result<Round<Self>, UserError> {
        let settings = settings.unwrap_or_default();
        // An earlier release saved no-guess settings for which there is no board.
        settings.can_deal().map_err(|why| bad_settings_error(why, lang))?;
        Ok(Round::random(settings))
    }

    fn complete_move(
        view: &View<Self>,
        verb: &str,
        earlier: &[&str],
        prefix: &str,
    ) -> MoveCompletions {
        MoveCompletions {
            moves: complete_cell(view.known(), verb, earlier, prefix),
            is_sample: false,
        }
    }
}

fn act_on_cells(action: Action, args: &CellArgs, app: &mut App) -> CommandResult {
    let mode = app.mode;
    verbs::make_move(app, |round| play_cells(action, &args.words, round, mode))
}

/// Reads the cells in `words`, and acts on them all, or on none.
pub fn play_cells(
    action: Action,
    words: &[UserText],
    round: &mut Round<Mines>,
    mode: OutputMode,
) -> Result<(), Error> {
    let cells = parse_cells(words, round.view().settings(), mode.lang)?;
    let moves: Vec<Move> = cells.into_iter().map(|cell| Move { action, cell }).collect();
    round.play_all(&moves).map_err(|why| verbs::refusal_error(why, round.view(), mode))?;
    Ok(())
}

/// Plays full-screen on a terminal that can do it, and otherwise line by line. With no settings,
/// a new board is like the last.
fn play(board: &BoardArgs, by_lines: bool, start: &StartArgs, app: &mut App) -> CommandResult {
    let is_dumb = env_var("TERM").is_some_and(|term| term == "dumb");
    let is_full_screen =
        !by_lines && app.is_interactive() && io::stdout().is_terminal() && !is_dumb;
    if is_full_screen {
        app.console.hold_warnings();
    }
    let has_settings = *board != BoardArgs::default();
    let opening = verbs::start_or_resume(start, has_settings, app, |app| {
        if has_settings {
            return new_round(board, app);
        }
        let last =
            verbs::find_current_round::<Mines>(app)?.map(|last| *last.round.view().settings());
        Ok(Mines::random_round(last, app.lang())?)
    })?;
    if is_full_screen && opening.then_play.is_some() { screen::play(app) } else { Ok(opening) }
}
