//! How a round of Minesweeper is saved.

use serde::{Deserialize, Serialize};

use crate::games::mines::{Action, Cell, First, Mines, Move, Secret, Settings};
use crate::rng::Seed;
use crate::round::{Round, View};
use crate::store::{SavedAs, Stored};

impl Stored for Mines {
    const NAME: &'static str = "mines";
    type SavedSettings = SavedSettings;
    type SavedSecret = SavedSecret;
    type SavedMove = SavedMove;

    /// The time runs from the first cell that is opened.
    fn is_timed(view: &View<Self>) -> bool {
        let (settings, board) = (view.settings(), view.known());
        board.hit().is_some() || board.free_left() + settings.mines() < settings.grid.area()
    }

    fn as_mines(round: &Round<Self>) -> Option<&Round<Self>> {
        Some(round)
    }

    fn from_mines(round: &Round<Self>) -> Option<&Round<Self>> {
        Some(round)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSettings {
    rows: usize,
    cols: usize,
    mines: usize,
    #[serde(with = "SavedFirst")]
    first: First,
    no_guess: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "First", rename_all = "lowercase")]
enum SavedFirst {
    Safe,
    Opening,
}

impl SavedAs<Settings> for SavedSettings {
    fn from_value(settings: &Settings) -> Self {
        let (rows, cols, mines) = (settings.rows(), settings.cols(), settings.mines());
        Self { rows, cols, mines, first: settings.first(), no_guess: settings.no_guess() }
    }

    fn into_value(self) -> Option<Settings> {
        let settings = Settings::new(self.rows, self.cols, self.mines).ok()?;
        Some(settings.with_first(self.first).with_no_guess(self.no_guess))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSecret {
    seed: Option<u64>,
    layout: Option<Vec<String>>,
}

impl SavedAs<Secret> for SavedSecret {
    fn from_value(secret: &Secret) -> Self {
        let layout =
            secret.layout().map(|layout| layout.to_string().lines().map(Into::into).collect());
        Self { seed: secret.seed.map(Seed::get), layout }
    }

    fn into_value(self) -> Option<Secret> {
        let seed = self.seed.map(|seed| Seed::new(seed).ok_or(())).transpose().ok()?;
        let layout = self.layout.map(|rows| rows.join("\n").parse()).transpose().ok()?;
        Some(Secret { seed, layout })
    }
}

/// A move is saved as a list, such as `["open",3,5]`.
#[derive(Serialize, Deserialize)]
pub struct SavedMove(#[serde(with = "SavedAction")] Action, u16, u16);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Action", rename_all = "lowercase")]
enum SavedAction {
    Open,
    Flag,
    Unflag,
    Chord,
}

impl SavedAs<Move> for SavedMove {
    fn from_value(&Move { action, cell }: &Move) -> Self {
        Self(action, cell.row, cell.col)
    }

    fn into_value(self) -> Option<Move> {
        Some(Move { action: self.0, cell: Cell::new(self.1, self.2) })
    }
}
