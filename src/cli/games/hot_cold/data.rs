//! Hot and Cold in the saved files and in JSON replies.

use serde::Serialize;

use crate::cli::front::{Json, Shown};
use crate::cli::games::guessing::json::TurnJson;
use crate::cli::games::guessing::ranges::Ranges;
use crate::game::Turn;
use crate::games::hot_cold::{Clue, HotCold};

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
