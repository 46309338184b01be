//! The commands of Higher or Lower, and their handlers.

use clap::{Args, Subcommand};

use super::text::{answers_help, bad_settings_error};
use crate::cli::app::App;
use crate::cli::contest::{CONTEST_HELP, ContestArgs, contest};
use crate::cli::game::{GameCli, MoveCompletions};
use crate::cli::games::guessing::number_notation::NumberNotation;
use crate::cli::games::guessing::secret::SecretArgs;
use crate::cli::games::guessing::solve::{AnswerArgs, solve};
use crate::cli::games::guessing::{GUESS_HELP, GUESS_VALUE_HELP, hint, numbers};
use crate::cli::output::{CommandResult, Error, OutputMode, UserError, both};
use crate::cli::parse::{ClampedInt, UserText};
use crate::cli::terminal::EditorOptions;
use crate::cli::verbs::{self, RecordsArgs, SharedVerb, StartArgs, StatusArgs};
use crate::game::MAX_ATTEMPTS;
use crate::hilo::{Hilo, Known, Settings};
use crate::{Lang, Round, View};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(
        after_help = "\n--min 1 --max 100 --attempts 7\n--attempts 1 --no-clues",
        about = both!("Start a round, with a drawn number", "Começa uma partida, com um número sorteado"),
    )]
    New(NewArgs),

    #[command(after_help = "5", about = GUESS_HELP)]
    Guess {
        #[arg(value_name = "N", allow_negative_numbers = true, help = GUESS_VALUE_HELP)]
        guess: UserText,
    },

    #[command(after_help = "\n7 --all", about = verbs::STATUS_HELP)]
    Status(StatusArgs),

    #[command(about = verbs::HINT_HELP)]
    Hint,

    #[command(flatten)]
    Shared(SharedVerb),

    #[command(
        after_help = "--max 100 --attempts 7 50:higher 75:lower\n--ask",
        about = verbs::SOLVE_HELP,
    )]
    Solve {
        #[command(flatten)]
        settings: SettingsArgs,
        #[command(flatten)]
        answers: AnswerArgs,
    },

    #[command(after_help = "\n--player Ana --since today", about = verbs::RECORDS_HELP)]
    Records(RecordsArgs),

    #[command(about = verbs::PLAY_HELP)]
    Play(NewArgs),

    #[command(after_help = "--max 1000 --attempts 10 --bot ./ana\n--bot 'rui=python3 rui.py'", about = CONTEST_HELP)]
    Contest {
        #[command(flatten)]
        settings: SettingsArgs,
        #[command(flatten)]
        args: ContestArgs,
    },
}

#[derive(Args, Default, PartialEq)]
pub struct SettingsArgs {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The smallest secret (default: 0)",
        "O menor segredo possível (por omissão, 0)",
    ))]
    min: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The largest secret (default: 10)",
        "O maior segredo possível (por omissão, 10)",
    ))]
    max: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The attempts allowed (default: 3)",
        "O número de tentativas (por omissão, 3)",
    ))]
    attempts: Option<ClampedInt>,

    #[arg(long, help = both!("Say only right or wrong", "Diz apenas se está certo ou errado"))]
    no_clues: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct NewArgs {
    #[command(flatten)]
    settings: SettingsArgs,

    #[command(flatten)]
    secret: SecretArgs,

    #[command(flatten)]
    start: StartArgs,
}

impl GameCli for Hilo {
    type Command = Command;

    fn run(command: &Command, app: &mut App) -> CommandResult {
        match command {
            Command::New(args) => verbs::start(&args.start, app, |app| new_round(args, None, app)),
            Command::Guess { guess: text } => guess(text, app),
            Command::Status(args) => verbs::status::<Self>(args, app),
            Command::Hint => hint::hint::<Self>(app),
            Command::Shared(verb) => verbs::run_shared::<Self>(verb, app),
            Command::Solve { settings, answers } => {
                solve(answers, &notation(settings, app.lang())?, app)
            }
            Command::Records(args) => verbs::records::<Self>(args, app),
            Command::Play(args) => play(args, app),
            Command::Contest { settings: given, args } => {
                contest::<Self>(settings(given, None, app.lang())?, None, args, app)
            }
        }
    }

    fn random_round(settings: Option<Settings>, _: Lang) -> Result<Round<Self>, UserError> {
        Ok(Round::random(settings.unwrap_or_default()))
    }

    fn complete_move(view: &View<Self>, _: &str, _: &[&str], prefix: &str) -> MoveCompletions {
        numbers::complete_number(view.known().possible(), prefix)
    }
}

fn guess(text: &UserText, app: &mut App) -> CommandResult {
    let mode = app.mode;
    verbs::make_move(app, |round| play_guess(text, round, mode))
}

/// Reads a guess, and makes it.
pub fn play_guess(text: &UserText, round: &mut Round<Hilo>, mode: OutputMode) -> Result<(), Error> {
    let guess = numbers::parse_guess(text, &round.view().settings().range(), mode.lang)?;
    round.play(guess).map_err(|why| verbs::refusal_error(why, round.view(), mode))?;
    Ok(())
}

fn play(args: &NewArgs, app: &mut App) -> CommandResult {
    verbs::start_or_resume(&args.start, *args != NewArgs::default(), app, |app| {
        let asked = if args.settings.attempts.is_none() { ask_attempts(app)? } else { None };
        new_round(args, asked, app)
    })
}

fn ask_attempts(app: &mut App) -> Result<Option<u32>, Error> {
    let question =
        app.lang().pick("How many attempts (1–1000)? [3]: ", "Quantas tentativas (1–1000)? [3]: ");
    app.prompter()?.ask(question, &EditorOptions::default(), |answer| {
        let attempts = answer.parse().ok().filter(|n| (1..=MAX_ATTEMPTS).contains(n));
        attempts.ok_or(both!("a number from 1 to 1000", "um número de 1 a 1000"))
    })
}

fn notation(args: &SettingsArgs, lang: Lang) -> Result<NumberNotation<Hilo>, UserError> {
    let settings = settings(args, None, lang)?;
    let (range, answers_help) = (settings.range(), answers_help(settings, lang).into());
    Ok(NumberNotation { settings, range, answers_help, possible: Known::possible })
}

/// The settings that the arguments describe. `asked` is the answer to [`ask_attempts`], if any.
fn settings(args: &SettingsArgs, asked: Option<u32>, lang: Lang) -> Result<Settings, UserError> {
    let default = Settings::default();
    let settings = Settings::new(
        args.min.map_or(default.lowest(), ClampedInt::to_i32),
        args.max.map_or(default.highest(), ClampedInt::to_i32),
        args.attempts.map(ClampedInt::to_u32).or(asked).unwrap_or(default.attempts()),
    );
    Ok(settings.map_err(|why| bad_settings_error(why, lang))?.with_no_clues(args.no_clues))
}

fn new_round(args: &NewArgs, asked: Option<u32>, app: &mut App) -> Result<Round<Hilo>, Error> {
    let lang = app.lang();
    let settings = settings(&args.settings, asked, lang)?;
    let range = settings.range();
    args.secret.new_round(settings, &numbers::secret_prompt(&range, lang), app, |text| {
        numbers::round_with_secret(settings, text, &range, lang)
    })
}
