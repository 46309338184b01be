//! `train`: starts an *exercise*, which is a practice round that stands at one position. That is the
//! position before one of the player's mistakes, or a puzzle. The next move is then judged.

use clap::Args;

use super::grading::Grader;
use super::next_mistake::next_mistake;
use super::show::{find_current_round, finished_round};
use super::start::{StartArgs, check_may_start, start};
use crate::Seed;
use crate::cli::app::App;
use crate::cli::args::{ClampedInt, UserText, parse_count, seed_from};
use crate::cli::complete::ids;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::{CommandResult, Error, ErrorCode, Reply, Session};
use crate::cli::terminal::style::paragraphs;
use crate::store::{Exercise, Setup, StoredRound};
use crate::text::text;

#[derive(Args)]
pub struct TrainArgs<SettingsArgs: Args> {
    #[arg(id = ids::ROUND, value_name = "ID", value_parser = parse_count, help = text!(
        "Practise the costliest mistake of this round",
        "Treina a pior jogada desta partida",
    ))]
    id: Option<u64>,

    #[arg(long = "move", value_name = "N", value_parser = parse_count, help = text!(
        "Practise this move of that round, or of the latest",
        "Treina esta jogada dessa partida, ou da última",
    ))]
    number: Option<u64>,

    #[arg(long, help = text!(
        "Solve a puzzle; a seed or any setting also asks for one",
        "Propõe um enigma; indicar uma semente ou uma definição tem o mesmo efeito",
    ))]
    puzzle: bool,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The puzzle that this seed names",
        "O enigma desta semente",
    ))]
    seed: Option<ClampedInt>,

    #[command(flatten)]
    settings: SettingsArgs,

    #[command(flatten)]
    start: StartArgs,
}

/// The handler of `train`. `read_settings` gives the settings that the options describe.
pub fn train<G: GameCli, S: Args + Default + PartialEq>(
    args: &TrainArgs<S>,
    read_settings: fn(&S) -> Result<G::Settings, Error>,
    app: &mut App,
) -> CommandResult {
    let wants_puzzle = args.puzzle || args.seed.is_some() || args.settings != S::default();
    match (wants_puzzle, args.id.or(args.number).is_some()) {
        (true, true) => Err(Error::new(
            ErrorCode::Usage,
            text!(
                "An exercise comes from a round or is a puzzle, and cannot be both.",
                "Tem de escolher entre um exercício tirado de uma partida e um enigma."
            ),
            text!(
                "With an id or --move, leave out --puzzle, --seed and the settings.",
                "Com um id ou --jogada, retire --enigma, --semente e as definições."
            ),
        )),
        (true, false) => {
            let seed = args.seed.map_or_else(|| Ok(Seed::random()), seed_from)?;
            start_puzzle::<G>(Some(read_settings(&args.settings)?), seed, &args.start, app)
        }
        (false, true) => chosen_mistake::<G>(args.id, args.number, &args.start, app),
        (false, false) if app.mode.session == Session::Play => next_exercise::<G>(&args.start, app),
        (false, false) => mistake_or_puzzle::<G>(None, &args.start, app),
    }
}

/// An exercise for somebody who is sitting at the game: it is for the player of the current round,
/// and if it is a puzzle after a puzzle, it has the same settings.
pub fn next_exercise<G: GameCli>(args: &StartArgs, app: &mut App) -> CommandResult {
    let current = find_current_round::<G>(app)?;
    let last_player =
        current.as_ref().and_then(|last| last.meta.player.as_ref().map(UserText::new));
    let args = &StartArgs { player: args.player.clone().or(last_player), force: args.force };
    let puzzle = current.filter(|last| last.meta.exercise.is_some_and(Exercise::is_puzzle));
    mistake_or_puzzle::<G>(puzzle.map(|last| *last.round.view().settings()), args, app)
}

fn start_puzzle<G: GameCli>(
    settings: Option<G::Settings>,
    seed: Seed,
    args: &StartArgs,
    app: &mut App,
) -> CommandResult {
    let exercise = Some(Exercise::default());
    let setup = Setup { unaided: G::CAN_BE_UNAIDED, exercise, ..Setup::default() };
    start(args, setup, app, |_| {
        let round = G::puzzle(settings, seed)?;
        Ok(round.before_move(round.view().turns().len() + 1))
    })
}

fn start_mistake<G: GameCli>(
    source: &StoredRound<G>,
    number: usize,
    args: &StartArgs,
    app: &mut App,
) -> CommandResult {
    let exercise = Some(Exercise::before_move(number, &source.meta));
    let setup = Setup { exercise, ..source.meta.setup() };
    start(args, setup, app, |_| Ok(source.round.before_move(number)))
}

/// Starts at move `number` of a finished round, or else at its costliest mistake.
fn chosen_mistake<G: GameCli>(
    id: Option<u64>,
    number: Option<u64>,
    args: &StartArgs,
    app: &mut App,
) -> CommandResult {
    let source = finished_round::<G>(id, app)?;
    let (id, count) = (source.meta.id, source.round.view().turns().len());
    let number = match number {
        Some(number) if (1..=count as u64).contains(&number) => number as usize,
        _ if count == 0 => return Err(no_mistake_error(id)),
        Some(number) => {
            return Err(Error::new(
                ErrorCode::OutOfRange,
                text!(
                    "Round {id} has no move {number}.",
                    "A partida {id} não tem a jogada {number}."
                ),
                text!(
                    "Its moves are 1 to {count}.",
                    "As jogadas dessa partida vão de 1 a {count}."
                ),
            ));
        }
        None if !G::has_grades(source.round.view().settings()) => {
            return Err(cannot_grade_error(id));
        }
        None => {
            let grades = Grader::start::<G>(1, app)?.grade_one(&source);
            grades.mistakes.first().ok_or_else(|| no_mistake_error(id))?.0
        }
    };
    start_mistake(&source, number, args, app)
}

fn cannot_grade_error(id: u64) -> Error {
    let message = text!(
        "The coach cannot grade round {id}, because its settings allow too many secrets.",
        "O treinador não consegue avaliar a partida {id}, porque há demasiados segredos possíveis."
    );
    let hint = text!("Choose a move with --move N.", "Escolha uma jogada com --jogada N.");
    Error::new(ErrorCode::NoRound, message, hint)
}

fn no_mistake_error(id: u64) -> Error {
    Error::new(
        ErrorCode::NoRound,
        text!(
            "The coach found no mistake in round {id}.",
            "O treinador não encontrou erros na partida {id}."
        ),
        text!(
            "Choose a move with --move N, or ask for --puzzle.",
            "Escolha uma jogada com --jogada N, ou peça um --enigma."
        ),
    )
}

fn mistake_or_puzzle<G: GameCli>(
    puzzle_settings: Option<G::Settings>,
    args: &StartArgs,
    app: &mut App,
) -> CommandResult {
    // Grading is slow, so refuse first.
    let mode = app.mode;
    check_may_start::<G>(app.store.begin_read()?, args, mode)?;
    let found = next_mistake::<G>(args.player.clone().or(app.player.clone()).as_ref(), app)?;
    match found {
        Some((source, number)) => start_mistake(&source, number, args, app),
        None => {
            let reply = start_puzzle::<G>(puzzle_settings, Seed::random(), args, app)?;
            let note = text!(
                "No big mistake is waiting to be practised, so here is a puzzle.",
                "De momento não há erros graves para corrigir, por isso aqui tem um enigma."
            );
            Ok(Reply { text: paragraphs([note, reply.text]), ..reply })
        }
    }
}
