//! The commands of Hot and Cold, and the handlers that play it.

use clap::{Args, Subcommand};

use super::level::{LEVELS, parse_level};
use super::reports::{self, Filter};
use super::text::bad_secret_error;
use crate::cli::app::App;
use crate::cli::game::GameCli;
use crate::cli::games::guessing::{GUESS_HELP, GUESS_VALUE_HELP, coach, numbers};
use crate::cli::output::{CommandResult, Error, both};
use crate::cli::parse::{UserText, parse_count};
use crate::cli::verbs::{self, SeedArg, SharedVerb, StartArgs, StatusArgs};
use crate::hot_cold::{HotCold, Known, Level};
use crate::{Round, View, assignment};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(
        visible_alias = "new",
        after_help = "--level medio\n--random --player Ana",
        about = both!(
            "Start a round: one player sets the number",
            "Começa uma partida: um jogador insere o número",
        ),
    )]
    SetSecret(SetSecretArgs),

    #[command(after_help = "50", about = GUESS_HELP)]
    Guess {
        #[arg(value_name = "N", allow_negative_numbers = true, help = GUESS_VALUE_HELP)]
        guess: UserText,
    },

    #[command(after_help = "5\n3 --level medio", about = both!(
        "List the most tried numbers",
        "Lista os números mais tentados",
    ))]
    Top {
        #[arg(value_parser = parse_count, help = both!("How many (default: 10)", "Quantos (por omissão, 10)"))]
        n: Option<u64>,
        #[command(flatten)]
        filter: Filter,
    },

    #[command(after_help = "--level facil", about = both!(
        "Show the mean, fewest and most attempts",
        "Mostra a média, o mínimo e o máximo de tentativas",
    ))]
    Stats(Filter),

    #[command(after_help = "\n7 --all", about = verbs::STATUS_HELP)]
    Status(StatusArgs),

    #[command(about = verbs::HINT_HELP)]
    Hint,

    #[command(flatten)]
    Shared(SharedVerb),

    #[command(after_help = "\n--player Ana", about = verbs::RECORDS_HELP)]
    Records {
        #[command(flatten)]
        filter: Filter,
        #[arg(long, help = both!("List every round, not just the latest", "Lista todas as partidas, e não só as últimas"))]
        all: bool,
    },

    #[command(about = verbs::PLAY_HELP)]
    Play {
        #[command(flatten)]
        setup: SetupArgs,
        #[command(flatten)]
        start: StartArgs,
    },
}

#[derive(Args, Default, PartialEq)]
pub struct SetupArgs {
    #[arg(long, value_name = "LEVEL", value_parser = LEVELS, help = both!(
        "facil (1–100, the default), medio (1–500) or dificil (1–1000)",
        "facil (1–100, por omissão), medio (1–500) ou dificil (1–1000)",
    ))]
    level: Option<Level>,
    #[command(flatten)]
    seed: SeedArg,
}

#[derive(Args, Default)]
pub struct SetSecretArgs {
    #[command(flatten)]
    setup: SetupArgs,

    #[arg(allow_negative_numbers = true, conflicts_with_all = ["random", "seed"], help = both!(
        "The secret. Leave it out to type it unseen",
        "O segredo. Omita-o para o escrever sem ser visto",
    ))]
    number: Option<UserText>,

    #[arg(long, conflicts_with = "seed", help = both!("Let the computer choose", "O computador escolhe"))]
    random: bool,

    #[command(flatten)]
    start: StartArgs,
}

impl GameCli for HotCold {
    type Command = Command;

    fn run(command: &Command, app: &mut App) -> CommandResult {
        match command {
            Command::SetSecret(args) => set_secret(args, app),
            Command::Guess { guess: text } => guess(text, app),
            Command::Top { n, filter } => reports::top(*n, filter, app),
            Command::Stats(filter) => reports::stats(filter, app),
            Command::Status(args) => verbs::status::<Self>(args, app),
            Command::Hint => coach::hint::<Self>(Known::attempts_left, app),
            Command::Shared(verb) => verbs::run_shared::<Self>(verb, app),
            Command::Records { filter, all } => reports::records(filter, *all, app),
            Command::Play { setup, start } => play(setup, start, app),
        }
    }

    fn move_without_verb(line: UserText) -> Command {
        Command::Guess { guess: line }
    }

    fn complete_move(view: &View<Self>, _: &str, _: &[&str], prefix: &str) -> Vec<String> {
        numbers::complete_number(view.known().possible(), prefix)
    }
}

/// The handler of `quente guess`.
fn guess(text: &UserText, app: &mut App) -> CommandResult {
    let (mode, lang) = (app.mode, app.lang());
    verbs::make_move(app, |round: &mut Round<HotCold>| {
        let guess = numbers::parse_guess(text, &round.view().settings().range(), lang)?;
        assignment::play(round, [guess])
            .map_err(|why| verbs::refusal_error(why, round.view(), mode))
    })
}

pub fn set_secret(args: &SetSecretArgs, app: &mut App) -> CommandResult {
    if args.random || args.setup.seed.seed.is_some() {
        return verbs::start(&args.start, app, |_| random_round(&args.setup));
    }
    verbs::start(&args.start, app, |app| round_with_chosen_secret(args, app))
}

fn play(setup: &SetupArgs, start: &StartArgs, app: &mut App) -> CommandResult {
    let has_settings = *setup != SetupArgs::default();
    let opening = verbs::start_or_resume(start, has_settings, app, |_| random_round(setup))?;
    verbs::play_lines::<HotCold>(opening, app)
}

fn random_round(setup: &SetupArgs) -> Result<Round<HotCold>, Error> {
    setup.seed.draw(setup.level.unwrap_or(Level::Easy))
}

/// A round whose secret a player chooses. If it is not in the arguments, this asks for it, and
/// then for the level.
fn round_with_chosen_secret(args: &SetSecretArgs, app: &mut App) -> Result<Round<HotCold>, Error> {
    let lang = app.lang();
    let given = args.number.as_ref().filter(|number| number.as_str() != "-");
    let text = match given {
        Some(text) => text.clone(),
        None => app.prompter()?.read_secret(numbers::SECRET_PROMPT)?,
    };
    let mut level = args.setup.level;
    let secret = numbers::parse_secret(&text, &level.unwrap_or(Level::Hard).range(), lang)?;
    if given.is_none() && level.is_none() {
        let question = lang.pick(
            "Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: ",
            "Nível: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: ",
        );
        level = app.prompter()?.ask(question, parse_level)?;
    }
    let level = level.unwrap_or(Level::Easy);
    Ok(Round::new(level, secret).map_err(|_| bad_secret_error(secret, level, lang))?)
}
