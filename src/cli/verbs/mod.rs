//! The verbs that all games share. Each is a plain function, generic over the game.
//!
//! A game lists its verbs in its own clap enum. It flattens in [`SharedVerb`], the verbs whose
//! arguments and handlers are the same in every game. The constants hold the help of the other verbs.

mod achievements;
mod coach;
mod csv;
mod filter;
mod moves;
mod records;
mod roster;
mod show;
mod start;
mod totals;

pub use achievements::{new_record_text, streak, with_new_record};
use clap::Subcommand;
pub use coach::{hint_reply, take_hint};
pub use csv::{CsvArg, print_csv};
pub use filter::{FilterArgs, PracticeArg, SinceArg, practice_note};
pub use moves::{change_round, make_move, refusal_error, undo};
pub use records::{RecordsArgs, records};
pub use roster::{Roster, use_first_spellings};
pub use show::{
    RoundEvent, StatusArgs, current_round, find_current_round, has_open_round, heading, round_json,
    round_reply, status,
};
pub use start::{SeedArg, StartArgs, start, start_or_resume};
pub use totals::{RoundResult, Totals, TotalsJson};

use super::app::App;
use super::game::GameCli;
use super::output::{CommandResult, both};
use super::parse::parse_count;

pub const STATUS_HELP: &str =
    both!("Show the open round, or else the latest", "Mostra a partida aberta, ou então a última");
pub const HINT_HELP: &str = both!(
    "Get the best move and why; the round becomes practice",
    "Dá a melhor jogada e a razão; a partida passa a treino",
);
pub const SOLVE_HELP: &str = both!(
    "Get the best move in a game that is played somewhere else",
    "Dá a melhor jogada num jogo que decorre noutro sítio",
);
pub const RECORDS_HELP: &str =
    both!("Show the records, and who holds them", "Mostra os recordes, e quem os detém");
pub const PLAY_HELP: &str = both!(
    "Play move after move, in the open round or a new one",
    "Joga de seguida, na partida aberta ou numa nova",
);
const ID_HELP: &str =
    both!("Which round (default: the latest)", "Qual a partida (por omissão, a última)");

#[derive(Subcommand)]
#[command(defer = true)]
pub enum SharedVerb {
    #[command(after_help = "\n--player Rui", about = both!(
        "Start a round like the last one, with a drawn secret",
        "Começa uma partida como a última, com um segredo sorteado",
    ))]
    Again(StartArgs),

    #[command(about = both!(
        "Take back the last move; the round becomes practice",
        "Desfaz a última jogada; a partida passa a treino",
    ))]
    Undo,

    #[command(about = both!(
        "End the open round, and show the secret",
        "Termina a partida aberta, e mostra o segredo",
    ))]
    GiveUp,

    #[command(after_help = "\n7", about = both!(
        "Go over a finished round, move by move",
        "Revê uma partida terminada, jogada a jogada",
    ))]
    Review {
        #[arg(value_parser = parse_count, help = ID_HELP)]
        id: Option<u64>,
        #[arg(long, help = both!(
            "List every move, even if it did not matter",
            "Lista todas as jogadas, mesmo as que não pesaram",
        ))]
        all: bool,
    },

    #[command(after_help = "\n7", about = both!(
        "Practise against the secret of a finished round",
        "Treina com o segredo de uma partida terminada",
    ))]
    Retry {
        #[arg(value_parser = parse_count, help = ID_HELP)]
        id: Option<u64>,
        #[command(flatten)]
        start: StartArgs,
    },
}

pub fn run_shared<G: GameCli>(verb: &SharedVerb, app: &mut App) -> CommandResult {
    match verb {
        SharedVerb::Again(start) => start::again::<G>(start, app),
        SharedVerb::Undo => undo::<G>(app),
        SharedVerb::GiveUp => moves::give_up::<G>(app),
        SharedVerb::Review { id, all } => coach::review::<G>(*id, *all, app),
        SharedVerb::Retry { id, start } => start::retry::<G>(*id, start, app),
    }
}
