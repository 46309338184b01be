//! Higher or Lower in the saved files and in JSON replies.

use serde::{Deserialize, Serialize};

use crate::cli::front::{Json, Shown};
use crate::cli::games::guessing::json::TurnJson;
use crate::cli::games::guessing::ranges::Ranges;
use crate::game::Turn;
use crate::games::hilo::{Clue, Hilo, Settings};
use crate::store::{Form, Stored};

impl Stored for Hilo {
    const NAME: &'static str = "hilo";
    type SavedSettings = SavedSettings;
    type SavedSecret = i32;
    type SavedMove = i32;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSettings {
    min: i32,
    max: i32,
    attempts: u32,
    no_clues: bool,
}

impl Form<Settings> for SavedSettings {
    fn of(settings: &Settings) -> Self {
        Self {
            min: settings.lowest(),
            max: settings.highest(),
            attempts: settings.attempts(),
            no_clues: settings.no_clues(),
        }
    }

    fn restore(self) -> Option<Settings> {
        Some(Settings::new(self.min, self.max, self.attempts).ok()?.with_no_clues(self.no_clues))
    }
}

impl Json for Hilo {
    fn turn_json(turn: &Turn<Self>) -> impl Serialize {
        let clue = match turn.answer {
            Clue::Correct => "correct",
            Clue::Higher => "higher",
            Clue::Lower => "lower",
            Clue::Wrong => "wrong",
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
