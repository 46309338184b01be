//! Mastermind in JSON replies. A code is a string, to keep its leading zeros.

use serde::Serialize;

use crate::Turn;
use crate::cli::game::{GameJson, RoundView};
use crate::cli::games::guessing::{ProgressJson, review};
use crate::cli::output::json_object;
use crate::guessing::Guessing;
use crate::mastermind::Mastermind;

#[derive(Serialize)]
struct TurnJson {
    guess: String,
    exact: u8,
    misplaced: u8,
}

impl GameJson for Mastermind {
    fn turn_json(Turn { play, answer }: &Turn<Self>) -> impl Serialize {
        TurnJson { guess: play.to_string(), exact: answer.exact, misplaced: answer.misplaced }
    }

    fn progress_json(RoundView { view, .. }: &RoundView<Self>) -> impl Serialize {
        let attempts_left = view.known().attempts_left();
        ProgressJson { attempts_used: view.turns().len(), attempts_left, possible: None }
    }

    fn remark_json(remark: &Self::Remark) -> impl Serialize {
        review::remark_json::<Self>(remark)
    }

    fn review_json(settings: &Self::Settings) -> impl Serialize {
        json_object("par", Self::par(settings))
    }
}
