//! Mastermind in the saved files and in JSON replies. A code is a string, to keep its zeros.

use serde::Serialize;

use crate::cli::front::{Json, Shown};
use crate::cli::games::guessing::json::ProgressJson;
use crate::game::Turn;
use crate::games::mastermind::{Code, Mastermind};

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
