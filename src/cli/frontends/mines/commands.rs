//! The commands of Minesweeper, and their handlers.

use clap::{Args, Subcommand};

use super::board::board_rows;
use super::cells::parse_moves;
use super::setup::{BoardArgs, DealArgs, DrawArgs, new_round};
use super::solve::{SolveArgs, solve};
use super::summary::seeded_board_command;
use super::{hint, nudge, screen};
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::commands::round::{
    self, RecordsArgs, RoundArg, SharedVerb, StartArgs, TrainArgs, UnaidedFilter,
};
use crate::cli::complete::ids;
use crate::cli::contest::{ContestArgs, Protocol, Reveal, contest, time_limits};
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::{CommandResult, Error, OutputMode};
use crate::cli::sessions;
use crate::mines::{Action, BadMove, Hint, Mines};
use crate::store::Setup;
use crate::text::{Text, text};
use crate::{Refusal, Round, Status, View};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    New {
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        start: StartArgs,
    },
    #[command(alias = "o")]
    Open(CellArgs),
    #[command(alias = "f")]
    Flag(CellArgs),
    #[command(alias = "u")]
    Unflag(CellArgs),
    #[command(alias = "c")]
    Chord(CellArgs),
    Hint {
        #[arg(long, help = hint::MAP_HELP)]
        map: bool,
        #[arg(long, conflicts_with = "map", help = round::NUDGE_HELP)]
        nudge: bool,
    },
    Review {
        #[command(flatten)]
        round: RoundArg,
        #[arg(long, help = text!(
            "List every move, even if it did not matter",
            "Lista todas as jogadas, mesmo as que não influíram no resultado",
        ))]
        all: bool,
    },
    Train(TrainArgs<DealArgs>),
    Solve(SolveArgs),
    Records(RecordsArgs),
    Play {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(long, help = text!(
            "Play line by line, not full-screen",
            "Joga linha a linha, e não em ecrã inteiro",
        ))]
        lines: bool,
        #[command(flatten)]
        start: StartArgs,
    },
    Contest {
        #[command(flatten)]
        board: DrawArgs,
        #[command(flatten)]
        args: Box<ContestArgs>,
    },
    #[command(flatten)]
    Shared(SharedVerb),
}

#[derive(Args)]
pub struct CellArgs {
    #[arg(id = ids::MOVE, required = true, value_name = "CELL", allow_negative_numbers = true, help = text!(
        "ROW COL, or one or more ROW,COL, counted from 1",
        "LINHA COLUNA, ou uma ou mais LINHA,COLUNA, a contar de 1",
    ))]
    cells: Vec<UserText>,
}

pub fn run(command: &Command, app: &mut App) -> CommandResult {
    match command {
        Command::New { board, start } => {
            round::start(start, Setup::default(), app, |app| new_round(board, app))
        }
        Command::Open(cells) => act_on_cells(Action::Open, cells, app),
        Command::Flag(cells) => act_on_cells(Action::Flag, cells, app),
        Command::Unflag(cells) => act_on_cells(Action::Unflag, cells, app),
        Command::Chord(cells) => act_on_cells(Action::Chord, cells, app),
        Command::Hint { nudge: true, .. } => nudge::nudge(app),
        Command::Hint { map, .. } => hint::hint(*map, app),
        Command::Review { round, all } => round::review::<Mines>(round.id, *all, app),
        Command::Train(args) => round::train::<Mines, _>(args, DealArgs::settings, app),
        Command::Shared(verb) => round::run_shared::<Mines>(verb, app),
        Command::Solve(args) => solve(args, app),
        Command::Records(args) => round::records::<Mines>(args, UnaidedFilter::default(), app),
        Command::Play { board, lines, start } => play(board, *lines, start, app),
        Command::Contest { board, args } => contest(protocol(board)?, args, app),
    }
}

/// Reads the cells, and acts on them all, or on none.
fn act_on_cells(action: Action, args: &CellArgs, app: &mut App) -> CommandResult {
    let mode = app.mode;
    round::make_move::<Mines, _>(app, |round| {
        let moves = parse_moves(action, &args.cells, round.view().settings())?;
        round
            .play_all(&moves)
            .map_err(|why| round::refusal_error::<Mines>(why, round.view().settings(), mode))
    })
}

/// Plays full-screen on a terminal that can do it, and otherwise line by line. With no settings,
/// a new board is like the last, for a pipe too.
fn play(board: &BoardArgs, by_lines: bool, start: &StartArgs, app: &mut App) -> CommandResult {
    let is_full_screen = !by_lines && app.is_interactive() && screen::is_supported();
    if is_full_screen {
        app.console.hold_warnings();
    }
    let has_settings = *board != BoardArgs::default();
    let opening = round::start_or_resume(start, Setup::default(), has_settings, app, |app| {
        if has_settings {
            return new_round(board, app);
        }
        let last =
            round::find_current_round::<Mines>(app)?.map(|last| *last.round.view().settings());
        Mines::random_round(last)
    })?;
    if is_full_screen && !opening.status.is_some_and(Status::is_over) {
        return screen::play(app);
    }
    sessions::play::<Mines>(opening, app)
}

/// In a contest, a bot reads the board, and writes a line with the cells to open.
fn protocol(board: &DrawArgs) -> Result<Protocol<Mines>, Error> {
    let (settings, first_move) = board.settings_and_first_move()?;
    let answer = |view: &View<Mines>| board_rows(view).join("\n") + "\n";
    Ok(Protocol {
        settings,
        first_move: Some(first_move),
        attempts: None,
        answer,
        hint_line,
        implied_settings: Vec::new(),
        all_secrets: None,
        default_seconds: time_limits::MINES_SECONDS,
        play_line,
        replay_options: vec![format!("--start {}", first_move.cell)],
        chosen_secret: None,
        reveal: |view| Reveal::Command(seeded_board_command(view).unwrap_or_default()),
    })
}

fn play_line(line: &UserText, round: &mut Round<Mines>, mode: OutputMode) -> Result<(), Error> {
    let moves = parse_moves(Action::Open, std::slice::from_ref(line), round.view().settings())?;
    round.play_all(&moves).map(drop).map_err(|why| {
        let error = round::refusal_error::<Mines>(why, round.view().settings(), mode);
        match why {
            // This hint is a command, which is of no use to a bot.
            Refusal::BadMove(BadMove::AlreadyOpen(_)) => error.with_hint(Text::default()),
            _ => error,
        }
    })
}

/// Every cell that is proven safe is opened at once, which saves most of the hints.
fn hint_line(hint: Hint) -> String {
    let cells = hint.safe.into_iter().chain([hint.open]);
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}
