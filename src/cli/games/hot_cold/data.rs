//! Hot and Cold in the saved files and in JSON replies.

use serde::{Deserialize, Serialize};

use crate::cli::front::{Json, Shown};
use crate::cli::games::guessing::json::TurnJson;
use crate::cli::games::guessing::ranges::Ranges;
use crate::game::Turn;
use crate::games::hot_cold::{Clue, HotCold, Level};
use crate::store::{Form, Stored};

impl Stored for HotCold {
    const NAME: &'static str = "hot-cold";
    type SavedSettings = SavedSettings;
    type SavedSecret = i32;
    type SavedMove = i32;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSettings {
    level: SavedLevel,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedLevel {
    Facil,
    Medio,
    Dificil,
}

impl Form<Level> for SavedSettings {
    fn of(level: &Level) -> Self {
        let level = match level {
            Level::Easy => SavedLevel::Facil,
            Level::Medium => SavedLevel::Medio,
            Level::Hard => SavedLevel::Dificil,
        };
        Self { level }
    }

    fn restore(self) -> Option<Level> {
        Level::ALL.get(self.level as usize).copied()
    }
}

impl Json for HotCold {
    fn turn_json(turn: &Turn<Self>) -> impl Serialize {
        let clue = match turn.answer {
            Clue::Correct => "correct",
            Clue::Scalding => "escaldar",
            Clue::Hot => "quente",
            Clue::Warm => "morno",
            Clue::Cold => "frio",
        };
        TurnJson { guess: turn.play, clue }
    }

    fn progress_json(Shown { view, .. }: &Shown<Self>) -> impl Serialize {
        Ranges::from(view.known().possible())
            .progress_json(view.turns().len(), view.known().attempts_left())
    }

    fn secret_json(secret: &i32) -> impl Serialize {
        secret
    }
}
