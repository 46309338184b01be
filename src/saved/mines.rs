//! How a round of Minesweeper is saved.

use serde::{Deserialize, Serialize};

use crate::games::mines::{Action, Cell, First, Mines, Move, Secret, Settings};
use crate::rng::Seed;
use crate::store::{SavedAs, Stored};

impl Stored for Mines {
    const NAME: &'static str = "mines";
    type SavedSettings = SavedSettings;
    type SavedSecret = SavedSecret;
    type SavedMove = SavedMove;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSettings {
    rows: usize,
    cols: usize,
    mines: usize,
    first: SavedFirst,
    no_guess: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedFirst {
    Safe,
    Opening,
}

impl SavedAs<Settings> for SavedSettings {
    fn from_value(settings: &Settings) -> Self {
        let first = match settings.first() {
            First::Safe => SavedFirst::Safe,
            First::Opening => SavedFirst::Opening,
        };
        Self {
            rows: settings.rows(),
            cols: settings.cols(),
            mines: settings.mines(),
            first,
            no_guess: settings.no_guess(),
        }
    }

    fn into_value(self) -> Option<Settings> {
        let first = match self.first {
            SavedFirst::Safe => First::Safe,
            SavedFirst::Opening => First::Opening,
        };
        let settings = Settings::new(self.rows, self.cols, self.mines).ok()?;
        Some(settings.with_first(first).with_no_guess(self.no_guess))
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
pub struct SavedMove(SavedAction, u16, u16);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedAction {
    Open,
    Flag,
    Unflag,
    Chord,
}

impl SavedAs<Move> for SavedMove {
    fn from_value(&Move { action, cell }: &Move) -> Self {
        let action = match action {
            Action::Open => SavedAction::Open,
            Action::Flag => SavedAction::Flag,
            Action::Unflag => SavedAction::Unflag,
            Action::Chord => SavedAction::Chord,
        };
        Self(action, cell.row, cell.col)
    }

    fn into_value(self) -> Option<Move> {
        let action = match self.0 {
            SavedAction::Open => Action::Open,
            SavedAction::Flag => Action::Flag,
            SavedAction::Unflag => Action::Unflag,
            SavedAction::Chord => Action::Chord,
        };
        Some(Move { action, cell: Cell::new(self.1, self.2) })
    }
}
