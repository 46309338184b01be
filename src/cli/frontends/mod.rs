//! Each game's side of the command line, and the one list of the games. In a game's folder,
//! `wording.rs` implements `GameText`, and `mod.rs` implements the rest.

mod any_game;
pub mod guessing;
mod hilo;
pub mod hot_cold;
pub mod info;
mod mastermind;
pub mod mines;
pub mod traits;

pub use any_game::{AnyGame, RoundSummary};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::args::{Bilingual, CommandPath};
use crate::games;
use crate::store::{Check, Envelope, Flaw, Transaction};
use crate::text::text;

/// Every game, in the order that lists show them.
pub const GAMES: &[AnyGame] = &[
    AnyGame::of::<games::hot_cold::HotCold>(),
    AnyGame::of::<games::hilo::Hilo>(),
    AnyGame::of::<games::mastermind::Mastermind>(),
    AnyGame::of::<games::mines::Mines>(),
];

pub fn find_game(name: &str) -> Option<AnyGame> {
    GAMES.iter().copied().find(|game| game.info.name == name)
}

/// What the store needs from the game that has this name.
pub fn find_check(name: &str) -> Result<Check, Flaw> {
    find_game(name).map(|game| game.check).ok_or(Flaw::UnknownGame)
}

/// The names of the games that have an open round.
pub fn open_games(transaction: &Transaction) -> Vec<&'static str> {
    let names = GAMES.iter().map(|game| game.info.name);
    names.filter(|name| transaction.has_open_round(name)).collect()
}

/// The game of a stored round.
pub fn game_of_round(round: &Envelope) -> Result<AnyGame, Flaw> {
    find_game(&round.game).ok_or(Flaw::UnknownGame)
}

#[derive(Args)]
pub struct GameArg {
    #[arg(long, value_name = "GAME", value_parser = Bilingual(game_names()), help = text!(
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
    let value = |game: &AnyGame| PossibleValue::new(game.info.name).help(game.info.title());
    PossibleValuesParser::new(GAMES.iter().map(value))
}

/// The game that a command belongs to.
pub fn game_of(path: &CommandPath) -> AnyGame {
    find_game(path.game).unwrap_or(GAMES[0])
}
