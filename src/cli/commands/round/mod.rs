//! The verbs that all games share. Each handler is a plain function, generic over the game.
//!
//! To give every game a new verb, add it to [`SharedVerb`] and to the `match` below. It also needs a
//! [`Verb`](crate::cli::args::verb::Verb), which has its Portuguese name and its help.

mod filter;
mod grading;
mod moves;
mod next_mistake;
mod progress;
mod records;
mod show;
mod start;
mod totals;
mod train;
mod trend;

use clap::{Args, Subcommand};

use crate::cli::app::App;
use crate::cli::args::parse_count;
use crate::cli::complete::ids;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::CommandResult;
use crate::text::text;

pub use filter::{FilterArgs, PeriodArgs, PracticeArg, UnaidedFilter, practice_note};
pub use moves::{
    NUDGE_HELP, Nudge, ask_coach, give_up, hint_reply, judgement_text, make_move, move_and_judge,
    nudge_reply, play_move, refusal_error, set_paused, take_hint, undo,
};
pub use records::{RecordsArgs, new_record_text, records, wins_in_a_row, with_new_record};
pub use show::{
    RoundEvent, current_round, find_current_round, has_open_round, heading, review, round_json,
    round_reply, task_text,
};
pub use start::{SeedArg, StartArgs, session_in_batch_error, start, start_or_resume};
pub use totals::{RoundResult, Totals, TotalsJson, check_row_count};
pub use train::{TrainArgs, next_exercise, train};

#[derive(Args)]
pub struct RoundArg {
    #[arg(id = ids::ROUND, value_name = "ID", value_parser = parse_count, help = text!(
        "Which round (default: the latest)",
        "O id da partida (por omissão, a última)",
    ))]
    pub id: Option<u64>,
}

/// The verbs whose arguments and handlers are the same in every game.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum SharedVerb {
    Status(show::StatusArgs),
    Again(StartArgs),
    Undo,
    GiveUp,
    Retry {
        #[command(flatten)]
        round: RoundArg,
        #[command(flatten)]
        start: StartArgs,
    },
    Progress(FilterArgs),
}

pub fn run_shared<G: GameCli>(verb: &SharedVerb, app: &mut App) -> CommandResult {
    match verb {
        SharedVerb::Status(args) => show::status::<G>(args, app),
        SharedVerb::Again(start) => start::again::<G>(start, app),
        SharedVerb::Undo => undo::<G>(app),
        SharedVerb::GiveUp => give_up::<G>(app),
        SharedVerb::Retry { round, start } => start::retry::<G>(round.id, start, app),
        SharedVerb::Progress(filter) => progress::progress::<G>(filter, app),
    }
}
