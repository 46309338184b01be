//! The commands of Hot and Cold: those of every guessing game, and those of the assignment.

use clap::Subcommand;

use super::records::{LevelRecordsArgs, records};
use super::reports::{self, ScoreFilter, top};
use super::setup;
use crate::cli::app::App;
use crate::cli::args::parse_count;
use crate::cli::commands::round::PracticeArg;
use crate::cli::frontends::guessing::{GuessingVerb, run_guessing};
use crate::cli::output::CommandResult;
use crate::hot_cold::HotCold;
use crate::text::text;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(alias = "new")]
    SetSecret(setup::SetSecretArgs),
    Top {
        #[arg(value_parser = parse_count, help = text!(
            "How many (default: 10)",
            "Quantos números listar (por omissão, 10)",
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
