//! The commands of Hot and Cold, and the `match` that runs one.

use clap::Subcommand;

use super::level::LevelArg;
use super::records::{LevelRecordsArgs, records};
use super::reports::{self, ScoreFilter};
use super::setup::{self, NewArgs, SetSecretArgs};
use super::text::answers_help;
use crate::cli::app::App;
use crate::cli::contest::{CONTEST_HELP, ContestArgs, contest};
use crate::cli::game::{GameCli, MoveCompletions};
use crate::cli::games::guessing::number_notation::NumberNotation;
use crate::cli::games::guessing::solve::{AnswerArgs, solve};
use crate::cli::games::guessing::{GUESS_HELP, GUESS_VALUE_HELP, hint, numbers};
use crate::cli::output::{CommandResult, Error, OutputMode, UserError, both};
use crate::cli::parse::{UserText, parse_count};
use crate::cli::verbs::{self, PracticeArg, SharedVerb, StatusArgs};
use crate::hot_cold::{HotCold, Known, Level};
use crate::{Lang, Round, View, assignment};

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
        filter: ScoreFilter,
    },

    #[command(after_help = "--level facil", about = both!(
        "Show the mean, fewest and most attempts",
        "Mostra a média, o mínimo e o máximo de tentativas",
    ))]
    Stats {
        #[command(flatten)]
        filter: ScoreFilter,
        #[command(flatten)]
        practice: PracticeArg,
    },

    #[command(after_help = "\n7 --all", about = verbs::STATUS_HELP)]
    Status(StatusArgs),

    #[command(about = verbs::HINT_HELP)]
    Hint,

    #[command(flatten)]
    Shared(SharedVerb),

    #[command(after_help = "--level medio 250:quente 240:morno\n--ask", about = verbs::SOLVE_HELP)]
    Solve {
        #[command(flatten)]
        level: LevelArg,
        #[command(flatten)]
        answers: AnswerArgs,
    },

    #[command(after_help = "\n--player Ana --since today", about = verbs::RECORDS_HELP)]
    Records(LevelRecordsArgs),

    #[command(about = verbs::PLAY_HELP)]
    Play(NewArgs),

    #[command(after_help = "--level medio --bot ana=./ana\n--bot ./ana --bot 'python3 rui.py'", about = CONTEST_HELP)]
    Contest {
        #[command(flatten)]
        level: LevelArg,
        #[command(flatten)]
        args: ContestArgs,
    },
}

impl GameCli for HotCold {
    type Command = Command;

    fn run(command: &Command, app: &mut App) -> CommandResult {
        match command {
            Command::SetSecret(args) => setup::set_secret(args, app),
            Command::Guess { guess: text } => guess(text, app),
            Command::Top { n, filter } => reports::top(*n, filter, app),
            Command::Stats { filter, practice } => reports::stats(filter, *practice, app),
            Command::Status(args) => verbs::status::<Self>(args, app),
            Command::Hint => hint::hint::<Self>(app),
            Command::Shared(verb) => verbs::run_shared::<Self>(verb, app),
            Command::Solve { level, answers } => {
                solve(answers, &notation(level.get(), app.lang()), app)
            }
            Command::Records(args) => records(args, app),
            Command::Play(args) => setup::play(args, app),
            Command::Contest { level, args } => contest::<Self>(level.get(), None, args, app),
        }
    }

    fn random_round(level: Option<Level>, _: Lang) -> Result<Round<Self>, UserError> {
        Ok(Round::random(level.unwrap_or(Level::Easy)))
    }

    fn complete_move(view: &View<Self>, _: &str, _: &[&str], prefix: &str) -> MoveCompletions {
        numbers::complete_number(view.known().possible(), prefix)
    }
}

/// The handler of `quente guess`.
fn guess(text: &UserText, app: &mut App) -> CommandResult {
    let mode = app.mode;
    verbs::make_move(app, |round| play_guess(text, round, mode))
}

/// Reads a guess, and makes it.
pub fn play_guess(
    text: &UserText,
    round: &mut Round<HotCold>,
    mode: OutputMode,
) -> Result<(), Error> {
    let guess = numbers::parse_guess(text, &round.view().settings().range(), mode.lang)?;
    assignment::play(round, [guess])
        .map_err(|why| verbs::refusal_error(why, round.view(), mode))?;
    Ok(())
}

fn notation(level: Level, lang: Lang) -> NumberNotation<HotCold> {
    let answers_help = answers_help(level, lang);
    NumberNotation {
        settings: level,
        range: level.range(),
        answers_help,
        possible: Known::possible,
    }
}
