//! `guess`: the move of every guessing game.

use std::marker::PhantomData;

use clap::Subcommand;

use crate::cli::app::App;
use crate::cli::failure::Told;
use crate::cli::front::{Action, Front};
use crate::cli::reply::Outcome;
use crate::cli::typed::Typed;
use crate::cli::verbs::make_move;
use crate::cli::words::both;
use crate::lang::Lang;
use crate::round::{Round, View};
use crate::store::Stored;

/// A game whose move is a guess.
pub(in crate::cli) trait Guessing: Stored {
    const GUESS_EXAMPLE: &'static str;
    /// What the guess is called in help.
    const GUESS_NAME: &'static str = "N";

    fn guess(round: &mut Round<Self>, guess: &Typed, lang: Lang) -> Result<(), Told>;
    fn attempts_left(view: &View<Self>) -> u32;
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(in crate::cli) enum Guess<G: Guessing> {
    #[command(alias = "palpite", after_help = G::GUESS_EXAMPLE, about = both!(
        "Make one attempt",
        "Faz uma tentativa",
    ))]
    Guess {
        #[arg(value_name = G::GUESS_NAME, allow_negative_numbers = true, help = both!(
            "The guess. TAB lists those that still fit",
            "O palpite. TAB lista os que ainda são possíveis",
        ))]
        guess: Typed,
        #[arg(skip)]
        game: PhantomData<G>,
    },
}

impl<G: Guessing> From<Typed> for Guess<G> {
    fn from(guess: Typed) -> Self {
        Self::Guess { guess, game: PhantomData }
    }
}

impl<G: Guessing + Front> Action for Guess<G> {
    fn run(&self, app: &mut App) -> Outcome {
        let (Self::Guess { guess, .. }, lang) = (self, app.voice.lang);
        make_move(app, |round| G::guess(round, guess, lang))
    }
}
