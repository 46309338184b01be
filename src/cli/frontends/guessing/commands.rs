//! The verbs of a guessing game, and their handlers.

use clap::{ArgAction, Subcommand};

use super::hint;
use super::new_round::NewArgs;
use super::reasons::where_the_hint_is;
use super::solve::{AnswerArgs, solve};
use super::tip::unaided_tip;
use super::traits::GuessingCli;
use crate::View;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::commands::round::{
    self, RecordsArgs, RoundArg, SharedVerb, TrainArgs, UnaidedFilter,
};
use crate::cli::complete::ids;
use crate::cli::contest::{ContestArgs, MAX_ROUNDS, Protocol, Reveal, contest, time_limits};
use crate::cli::output::{CommandResult, Error};
use crate::cli::sessions;
use crate::cli::terminal::style::paragraphs;
use crate::games::guessing::known_after;
use crate::store::Exercise;
use crate::text::text;

/// The commands of Higher or Lower, and of Mastermind.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command<G: GuessingCli> {
    New(NewArgs<G::SettingsArgs>),
    Records {
        #[command(flatten)]
        args: RecordsArgs,
        #[command(flatten)]
        unaided: UnaidedFilter,
    },
    #[command(flatten)]
    Guessing(GuessingVerb<G>),
}

/// The verbs that Hot and Cold has too. It has its own way to start a round, and its own records.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum GuessingVerb<G: GuessingCli> {
    Guess {
        #[arg(
            id = ids::MOVE,
            value_name = G::INFO.move_placeholder,
            required = true,
            action = ArgAction::Set,
            num_args = 1..=G::MAX_GUESS_WORDS,
            allow_negative_numbers = true,
            help = text!(
                "The guess. TAB lists those that still fit",
                "O palpite. TAB lista os que ainda são possíveis",
            ),
        )]
        words: Vec<UserText>,
    },
    Hint {
        #[arg(long, help = round::NUDGE_HELP)]
        nudge: bool,
    },
    Review(RoundArg),
    Train(TrainArgs<G::SettingsArgs>),
    Solve {
        #[command(flatten)]
        settings: G::SolveArgs,
        #[command(flatten)]
        answers: AnswerArgs,
    },
    Play(NewArgs<G::SettingsArgs>),
    Contest {
        #[command(flatten)]
        settings: G::SettingsArgs,
        #[command(flatten)]
        args: Box<ContestArgs>,
        #[arg(long, allow_negative_numbers = true, conflicts_with_all = ["round", "rounds"], help = text!(
            "Play only one round, with this secret, and show all of it",
            "Joga só uma partida, com este segredo, e mostra todas as jogadas",
        ))]
        secret: Option<UserText>,
    },
    #[command(flatten)]
    Shared(SharedVerb),
}

pub fn run<G: GuessingCli>(command: &Command<G>, app: &mut App) -> CommandResult {
    match command {
        Command::New(args) => {
            round::start(&args.start, args.unaided.setup(), app, |app| G::new_round(args, app))
        }
        Command::Records { args, unaided } => round::records::<G>(args, *unaided, app),
        Command::Guessing(verb) => run_guessing(verb, app),
    }
}

pub fn run_guessing<G: GuessingCli>(verb: &GuessingVerb<G>, app: &mut App) -> CommandResult {
    let mode = app.mode;
    match verb {
        GuessingVerb::Guess { words } => {
            round::make_move(app, |round| G::play_guess(&UserText::join(words), round, mode))
        }
        GuessingVerb::Hint { nudge: false } => hint::hint::<G>(app),
        GuessingVerb::Hint { nudge: true } => {
            let (stored, hint) = round::take_hint::<G>(app)?;
            let is_puzzle = stored.meta.exercise.is_some_and(Exercise::is_puzzle);
            let mut nudge = G::nudge(stored.round.view(), hint.guess, is_puzzle);
            nudge.reason += where_the_hint_is(&hint, stored.round.view());
            Ok(round::nudge_reply::<G>(nudge, &stored.meta, mode))
        }
        GuessingVerb::Review(round) => round::review::<G>(round.id, false, app),
        GuessingVerb::Train(args) => round::train::<G, _>(args, G::settings, app),
        GuessingVerb::Solve { settings, answers } => solve(answers, &G::notation(settings)?, app),
        GuessingVerb::Play(args) => play::<G>(args, app),
        GuessingVerb::Contest { settings, args, secret } => {
            contest(protocol::<G>(G::settings(settings)?, secret.as_ref())?, args, app)
        }
        GuessingVerb::Shared(verb) => round::run_shared::<G>(verb, app),
    }
}

fn play<G: GuessingCli>(args: &NewArgs<G::SettingsArgs>, app: &mut App) -> CommandResult {
    // After `set-secret --level medio`, `play --level medio` must not throw that secret away.
    let open = app.store.begin_read()?.open_round::<G>()?.filter(|_| !args.start.force);
    let names_open_round = open.is_some_and(|open| {
        let is_same = |settings| settings == *open.round.view().settings();
        open.meta.exercise.is_none() && G::settings(&args.settings).is_ok_and(is_same)
    });
    let has_settings = args.secret.source().is_some()
        || (args.settings != G::SettingsArgs::default() && !names_open_round);
    let (setup, new_round) =
        (args.unaided.setup(), |app: &mut App| G::new_round_in_play(args, app));
    let mut opening = round::start_or_resume(&args.start, setup, has_settings, app, new_round)?;
    let meta = round::current_round::<G>(app)?.meta;
    if app.is_person_at_shell() && !args.unaided.unaided && !meta.unaided {
        opening.text = paragraphs([opening.text, unaided_tip(&[meta.player.as_deref()], app)?]);
    }
    sessions::play::<G>(opening, app)
}

/// In a contest, a bot writes a guess on each line, and reads a line with its answer.
fn protocol<G: GuessingCli>(
    settings: G::Settings,
    secret: Option<&UserText>,
) -> Result<Protocol<G>, Error> {
    let answer = |view: &View<G>| {
        view.turns().last().map(|turn| G::answer_line(turn.answer) + "\n").unwrap_or_default()
    };
    let reveal =
        |view: &View<G>| Reveal::Secret(view.secret().map(ToString::to_string).unwrap_or_default());
    let chosen = secret.map(|text| G::round_with_secret(settings, text)).transpose()?;
    let attempts = Some(G::attempts_left(&known_after::<G>(&settings, &[])));
    let hint_line = |hint: G::Hint| hint.guess.to_string();
    Ok(Protocol {
        settings,
        first_move: None,
        attempts,
        answer,
        hint_line,
        implied_settings: G::implied_settings(&settings),
        all_secrets: G::all_secrets(&settings, MAX_ROUNDS),
        default_seconds: time_limits::GUESSING_SECONDS,
        play_line: G::play_guess,
        replay_options: Vec::new(),
        chosen_secret: chosen.map(|round| round.secret),
        reveal,
    })
}
