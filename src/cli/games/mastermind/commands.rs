//! The commands of Mastermind, and their handlers.

use clap::{Args, Subcommand};

use super::notation::{CodeNotation, parse_alphabet};
use super::text::{bad_code_error, bad_settings_error, secret_prompt};
use crate::cli::app::App;
use crate::cli::contest::{CONTEST_HELP, ContestArgs, contest};
use crate::cli::game::{GameCli, MoveCompletions};
use crate::cli::games::guessing::secret::SecretArgs;
use crate::cli::games::guessing::solve::{AnswerArgs, solve};
use crate::cli::games::guessing::{GUESS_HELP, GUESS_VALUE_HELP, hint, offer_guesses};
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, UserError, both};
use crate::cli::parse::{ClampedInt, UserText};
use crate::cli::verbs::{self, RecordsArgs, SharedVerb, StartArgs, StatusArgs};
use crate::mastermind::{Code, Mastermind, Settings};
use crate::{Lang, Round, View};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(after_help = "\n--digits 4 --symbols 6 --repeats", about = both!(
        "Start a round, with a drawn code",
        "Começa uma partida, com um código sorteado",
    ))]
    New(NewArgs),

    #[command(after_help = "0123", about = GUESS_HELP)]
    Guess {
        #[arg(value_name = "CODE", allow_negative_numbers = true, help = GUESS_VALUE_HELP)]
        guess: UserText,
    },

    #[command(after_help = "\n7 --all", about = verbs::STATUS_HELP)]
    Status(StatusArgs),

    #[command(about = verbs::HINT_HELP)]
    Hint,

    #[command(flatten)]
    Shared(SharedVerb),

    #[command(
        after_help = "0123:1,1\n--alphabet RGBYOP --repeats RRGG:1,1\n--ask",
        about = verbs::SOLVE_HELP,
    )]
    Solve {
        #[command(flatten)]
        settings: SettingsArgs,
        #[arg(long, value_name = "SYMBOLS", help = both!(
            "The 2 to 10 symbols of your set, such as RGBYOP or 123456",
            "Os 2 a 10 símbolos do seu jogo, como RGBYOP ou 123456",
        ))]
        alphabet: Option<UserText>,
        #[command(flatten)]
        answers: AnswerArgs,
    },

    #[command(after_help = "\n--player Ana --since today", about = verbs::RECORDS_HELP)]
    Records(RecordsArgs),

    #[command(about = verbs::PLAY_HELP)]
    Play(NewArgs),

    #[command(after_help = "--rounds 100 --bot 'rui=python3 rui.py'", about = CONTEST_HELP)]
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
        "The length of the code (default: 4)",
        "O comprimento do código (por omissão, 4)",
    ))]
    digits: Option<ClampedInt>,

    #[arg(long, help = both!("Let the secret repeat a digit", "O segredo pode repetir algarismos"))]
    repeats: bool,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "Use the digits from 0 to N-1 (default: 10)",
        "Usa os algarismos de 0 a N-1 (por omissão, 10)",
    ))]
    symbols: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The attempts allowed (default: 10)",
        "O número de tentativas (por omissão, 10)",
    ))]
    attempts: Option<ClampedInt>,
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

impl GameCli for Mastermind {
    type Command = Command;

    fn run(command: &Command, app: &mut App) -> CommandResult {
        match command {
            Command::New(args) => verbs::start(&args.start, app, |app| new_round(args, app)),
            Command::Guess { guess: text } => guess(text, app),
            Command::Status(args) => verbs::status::<Self>(args, app),
            Command::Hint => hint::hint::<Self>(app),
            Command::Shared(verb) => verbs::run_shared::<Self>(verb, app),
            Command::Solve { settings, alphabet, answers } => {
                solve(answers, &notation(settings, alphabet.as_ref(), app.lang())?, app)
            }
            Command::Records(args) => verbs::records::<Self>(args, app),
            Command::Play(args) => play(args, app),
            Command::Contest { settings: given, args } => {
                contest::<Self>(settings(given, app.lang())?, None, args, app)
            }
        }
    }

    fn random_round(settings: Option<Settings>, _: Lang) -> Result<Round<Self>, UserError> {
        Ok(Round::random(settings.unwrap_or_default()))
    }

    fn complete_move(view: &View<Self>, _: &str, _: &[&str], prefix: &str) -> MoveCompletions {
        let codes = view.known().candidates_starting_with(view.settings(), prefix);
        offer_guesses(codes.len() as u64, |index| codes.get(index as usize).map(Code::to_string))
    }
}

fn guess(text: &UserText, app: &mut App) -> CommandResult {
    let mode = app.mode;
    verbs::make_move(app, |round| play_guess(text, round, mode))
}

/// Reads a guess, and makes it.
pub fn play_guess(
    text: &UserText,
    round: &mut Round<Mastermind>,
    mode: OutputMode,
) -> Result<(), Error> {
    let (what, settings) = (text.to_string(), round.view().settings());
    let bad_code = |why| bad_code_error(why, &what, ErrorCode::BadMove, settings, mode.lang);
    let code = text.as_str().parse().map_err(bad_code)?;
    round.play(code).map_err(|why| verbs::refusal_error(why, round.view(), mode))?;
    Ok(())
}

fn play(args: &NewArgs, app: &mut App) -> CommandResult {
    let has_settings = *args != NewArgs::default();
    verbs::start_or_resume(&args.start, has_settings, app, |app| new_round(args, app))
}

fn notation(
    args: &SettingsArgs,
    alphabet: Option<&UserText>,
    lang: Lang,
) -> Result<CodeNotation, UserError> {
    let Some(alphabet) = alphabet else {
        return Ok(CodeNotation::with_digits(settings(args, lang)?));
    };
    let alphabet = parse_alphabet(alphabet, args.symbols.map(ClampedInt::to_usize), lang)?;
    let symbols = Some(ClampedInt(alphabet.len() as i64));
    Ok(CodeNotation { settings: settings(&SettingsArgs { symbols, ..*args }, lang)?, alphabet })
}

/// The settings that the arguments describe.
fn settings(args: &SettingsArgs, lang: Lang) -> Result<Settings, UserError> {
    let default = Settings::default();
    let settings = Settings::new(
        args.digits.map_or(default.digits(), ClampedInt::to_usize),
        args.symbols.map_or(default.symbols(), ClampedInt::to_usize),
        args.repeats,
        args.attempts.map_or(default.attempts(), ClampedInt::to_u32),
    );
    settings.map_err(|why| bad_settings_error(why, lang))
}

fn new_round(args: &NewArgs, app: &mut App) -> Result<Round<Mastermind>, Error> {
    let lang = app.lang();
    let settings = settings(&args.settings, lang)?;
    args.secret.new_round(settings, &secret_prompt(&settings, lang), app, |text| {
        let round = text.as_str().parse().and_then(|secret| Round::new(settings, secret));
        let what = lang.pick("The secret", "O segredo");
        round.map_err(|why| bad_code_error(why, what, ErrorCode::BadSettings, &settings, lang))
    })
}
