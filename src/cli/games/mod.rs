//! Each game's side of the command line, a folder a game.

mod guessing;
mod hilo;
pub(super) mod hot_cold;
mod mastermind;
mod mines;

use std::path::Path;

use super::any_game::AnyGame;
use super::system;
use crate::games::hilo::Hilo;
use crate::games::hot_cold::HotCold;
use crate::games::mastermind::Mastermind;
use crate::games::mines::Mines;
use crate::store::Store;

/// Every game, in the order that lists show them.
pub(super) const GAMES: [AnyGame; 4] = [
    AnyGame::of::<HotCold>(),
    AnyGame::of::<Hilo>(),
    AnyGame::of::<Mastermind>(),
    AnyGame::of::<Mines>(),
];

pub(super) fn named(name: &str) -> Option<AnyGame> {
    GAMES.into_iter().find(|game| game.kind.name == name)
}

/// The game whose verbs are under this path of commands.
pub(super) fn at(path: &[String]) -> AnyGame {
    path.first().and_then(|name| named(name)).unwrap_or(AnyGame::of::<HotCold>())
}

/// The store of every game, in the folder that is `chosen` or else the usual one.
pub(super) fn store(chosen: Option<&Path>) -> Store {
    Store::new(system::data_dir(chosen), &crate::saved::GAME_KINDS)
}
