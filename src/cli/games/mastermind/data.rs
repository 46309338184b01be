//! Mastermind in the saved files and in JSON replies. A code is a string, to keep its zeros.

use serde::{Deserialize, Serialize};

use crate::cli::front::{Json, Shown};
use crate::cli::games::guessing::json::ProgressJson;
use crate::game::Turn;
use crate::games::mastermind::{Code, Mastermind, Settings};
use crate::store::{Form, Stored};

impl Stored for Mastermind {
    const NAME: &'static str = "mastermind";
    type SavedSettings = SavedSettings;
    type SavedSecret = String;
    type SavedMove = String;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSettings {
    digits: usize,
    repeats: bool,
    symbols: usize,
    attempts: u32,
}

impl Form<Settings> for SavedSettings {
    fn of(settings: &Settings) -> Self {
        Self {
            digits: settings.digits(),
            repeats: settings.repeats(),
            symbols: settings.symbols(),
            attempts: settings.attempts(),
        }
    }

    fn restore(self) -> Option<Settings> {
        Settings::new(self.digits, self.symbols, self.repeats, self.attempts).ok()
    }
}

impl Form<Code> for String {
    fn of(code: &Code) -> Self {
        code.to_string()
    }

    fn restore(self) -> Option<Code> {
        self.parse().ok()
    }
}

#[derive(Serialize)]
struct TurnJson {
    guess: String,
    exact: u8,
    misplaced: u8,
}

impl Json for Mastermind {
    fn turn_json(Turn { play, answer }: &Turn<Self>) -> impl Serialize {
        TurnJson { guess: play.to_string(), exact: answer.exact, misplaced: answer.misplaced }
    }

    fn progress_json(Shown { view, .. }: &Shown<Self>) -> impl Serialize {
        ProgressJson {
            attempts_used: view.turns().len(),
            attempts_left: view.known().attempts_left(),
            possible: None,
        }
    }

    fn secret_json(secret: &Code) -> impl Serialize {
        secret.to_string()
    }
}
