//! Higher or Lower in JSON replies.

use serde::Serialize;

use crate::Turn;
use crate::cli::game::{GameJson, RoundView};
use crate::cli::games::guessing::{numbers, review};
use crate::cli::output::json_object;
use crate::guessing::Guessing;
use crate::hilo::Hilo;

impl GameJson for Hilo {
    fn turn_json(turn: &Turn<Self>) -> impl Serialize {
        numbers::TurnJson { guess: turn.play, clue: turn.answer.to_string() }
    }

    fn progress_json(RoundView { view, .. }: &RoundView<Self>) -> impl Serialize {
        let known = view.known();
        numbers::progress_json(&known.possible(), view.turns().len(), known.attempts_left())
    }

    fn remark_json(remark: &Self::Remark) -> impl Serialize {
        review::remark_json::<Self>(remark)
    }

    fn review_json(settings: &Self::Settings) -> impl Serialize {
        json_object("par", Self::par(settings))
    }
}
