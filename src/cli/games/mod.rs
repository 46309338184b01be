//! Each game's side of the command line, in its own folder, and the list of the games.

mod any_game;
mod guessing;
pub mod hilo;
pub mod hot_cold;
pub mod mastermind;
pub mod mines;

pub use any_game::{AnyGame, RoundSummary};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::output::both;
use super::parse::{Bilingual, CommandPath};
use crate::games;
use crate::store::Envelope;

/// Every game, in the order that lists show them.
pub const GAMES: [AnyGame; 4] = [
    AnyGame::of::<games::hot_cold::HotCold>(),
    AnyGame::of::<games::hilo::Hilo>(),
    AnyGame::of::<games::mastermind::Mastermind>(),
    AnyGame::of::<games::mines::Mines>(),
];

pub fn find_game(name: &str) -> Option<AnyGame> {
    GAMES.into_iter().find(|game| game.info.name == name)
}

#[derive(Args)]
pub struct GameArg {
    #[arg(long, value_name = "GAME", value_parser = Bilingual(game_names()), help = both!(
        "Only this game, such as hot-cold or mines",
        "Só este jogo, como quente-e-frio ou minas",
    ))]
    game: Option<String>,
}

impl GameArg {
    pub fn matches(&self, round: &Envelope) -> bool {
        self.game.as_ref().is_none_or(|game| *game == round.game)
    }
}

fn game_names() -> PossibleValuesParser {
    GAMES.map(|game| PossibleValue::new(game.info.name).help(game.info.title)).into()
}

/// The game that a command belongs to. At the top level it is Hot and Cold.
pub fn game_of(path: &CommandPath) -> AnyGame {
    path.names.first().and_then(|name| find_game(name)).unwrap_or(GAMES[0])
}
