//! Minesweeper in the saved files and in JSON replies.

use serde::{Deserialize, Serialize};

use super::board::symbol;
use super::clock;
use crate::cli::front::{Json, Shown};
use crate::game::Turn;
use crate::games::mines::{Action, Cell, First, Mines, Move, Secret, Settings};
use crate::rng::Seed;
use crate::store::{Form, Stored};

impl Stored for Mines {
    const NAME: &'static str = "mines";
    type SavedSettings = SavedSettings;
    type SavedSecret = SavedSecret;
    type SavedMove = SavedMove;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSettings {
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

impl Form<Settings> for SavedSettings {
    fn of(settings: &Settings) -> Self {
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

    fn restore(self) -> Option<Settings> {
        let first = match self.first {
            SavedFirst::Safe => First::Safe,
            SavedFirst::Opening => First::Opening,
        };
        Some(
            Settings::new(self.rows, self.cols, self.mines)
                .ok()?
                .with_first(first)
                .with_no_guess(self.no_guess),
        )
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSecret {
    seed: Option<u64>,
    layout: Option<Vec<String>>,
}

impl Form<Secret> for SavedSecret {
    fn of(secret: &Secret) -> Self {
        let layout =
            secret.layout().map(|layout| layout.to_string().lines().map(Into::into).collect());
        Self { seed: secret.seed.map(Seed::get), layout }
    }

    fn restore(self) -> Option<Secret> {
        let seed = self.seed.map(|seed| Seed::new(seed).ok_or(())).transpose().ok()?;
        let layout = self.layout.map(|rows| rows.join("\n").parse()).transpose().ok()?;
        Some(Secret { seed, layout })
    }
}

/// `["open",3,5]`
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedMove(SavedAction, u16, u16);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedAction {
    Open,
    Flag,
    Unflag,
    Chord,
}

impl Form<Move> for SavedMove {
    fn of(&Move { action, cell }: &Move) -> Self {
        let action = match action {
            Action::Open => SavedAction::Open,
            Action::Flag => SavedAction::Flag,
            Action::Unflag => SavedAction::Unflag,
            Action::Chord => SavedAction::Chord,
        };
        Self(action, cell.row, cell.col)
    }

    fn restore(self) -> Option<Move> {
        let action = match self.0 {
            SavedAction::Open => Action::Open,
            SavedAction::Flag => Action::Flag,
            SavedAction::Unflag => Action::Unflag,
            SavedAction::Chord => Action::Chord,
        };
        Some(Move { action, cell: Cell::new(self.1, self.2) })
    }
}

/// An action's name, which is its verb too.
pub(super) fn verb(action: Action) -> &'static str {
    match action {
        Action::Open => "open",
        Action::Flag => "flag",
        Action::Unflag => "unflag",
        Action::Chord => "chord",
    }
}

#[derive(Serialize)]
struct TurnJson {
    action: &'static str,
    row: u16,
    col: u16,
    adjacent: Option<u8>,
}

#[derive(Serialize)]
struct ProgressJson {
    seconds: u64,
    mines_left: i32,
    board: Vec<String>,
}

pub(super) fn pair(cell: &Cell) -> [u16; 2] {
    [cell.row, cell.col]
}

impl Json for Mines {
    fn turn_json(Turn { play, answer }: &Turn<Self>) -> impl Serialize {
        TurnJson {
            action: verb(play.action),
            row: play.cell.row,
            col: play.cell.col,
            adjacent: answer.adjacent,
        }
    }

    fn progress_json(Shown { tag, view }: &Shown<Self>) -> impl Serialize {
        let (rows, cols) = (view.settings().rows() as u16, view.settings().cols() as u16);
        let row = |row| (1..=cols).map(|col| symbol(view, Cell::new(row, col))).collect();
        ProgressJson {
            seconds: clock::seconds(tag),
            mines_left: view.known().mines_left(),
            board: (1..=rows).map(row).collect(),
        }
    }

    fn secret_json(secret: &Secret) -> impl Serialize {
        secret.layout().map(|layout| layout.mines().map(|cell| pair(&cell)).collect::<Vec<_>>())
    }
}
