//! Hot and Cold on the command line. It is the main game, so its verbs are at the top level:
//! `quente guess`. It has the verbs of every guessing game, and adds those of the assignment.

mod lesson;
mod reach;
mod records;
mod reports;
mod setup;
mod wording;

use clap::Subcommand;

use super::guessing::{GuessingVerb, run_guessing};
use crate::cli::app::App;
use crate::cli::args::parse_count;
use crate::cli::commands::round::PracticeArg;
use crate::cli::output::CommandResult;
use crate::hot_cold::HotCold;
use crate::text::text;

pub use records::{LevelRecordsArgs, records};
pub use reports::{ScoreFilter, top};
pub use setup::{LEVELS_OR_ALL, ask_level, ask_secret, ask_secret_and_level};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(alias = "new")]
    SetSecret(setup::SetSecretArgs),
    Top {
        #[arg(value_parser = parse_count, help = text!(
            "How many (default: 10)",
            "Quantos (por omissão, 10)",
        ))]
        n: Option<u64>,
        #[command(flatten)]
        filter: ScoreFilter,
    },
    Stats {
        #[command(flatten)]
        filter: ScoreFilter,
        #[command(flatten)]
        practice: PracticeArg,
    },
    Records(LevelRecordsArgs),
    #[command(flatten)]
    Guessing(GuessingVerb<HotCold>),
}

pub fn run(command: &Command, app: &mut App) -> CommandResult {
    match command {
        Command::SetSecret(args) => setup::set_secret(args, app),
        Command::Top { n, filter } => top(*n, filter, app),
        Command::Stats { filter, practice } => reports::stats(filter, *practice, app),
        Command::Records(args) => records(args, app),
        Command::Guessing(verb) => run_guessing(verb, app),
    }
}
