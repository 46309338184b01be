//! What a game must supply for the shared verbs to run it. Whatever shows a
//! round is given a [`Shown`], and so cannot reach the secret of an open one.

use clap::{Args, Subcommand};
use serde::Serialize;

use super::app::App;
use super::failure::{Failure, Told};
use super::reply::Outcome;
use super::typed::Typed;
use crate::game::{Coach, Turn};
use crate::lang::Lang;
use crate::round::{Round, View};
use crate::store::{RoundMeta, Stored, StoredRound};

/// A parsed command that can run.
pub(super) trait Action {
    fn run(&self, app: &mut App) -> Outcome;
}

/// What may be shown of a stored round.
pub(super) struct Shown<'a, G: Stored> {
    pub(super) meta: &'a RoundMeta,
    pub(super) view: &'a View<G>,
}

impl<'a, G: Stored> From<&'a StoredRound<G>> for Shown<'a, G> {
    fn from(kept: &'a StoredRound<G>) -> Self {
        Self { meta: &kept.meta, view: kept.round.view() }
    }
}

/// A game's part of the JSON replies.
pub(super) trait Json: Stored {
    fn turn_json(turn: &Turn<Self>) -> impl Serialize;
    /// The keys that say how far the round has got.
    fn progress_json(shown: &Shown<Self>) -> impl Serialize;
    fn secret_json(secret: &Self::Secret) -> impl Serialize;
}

/// A game's part of the text for people.
pub(super) trait Prose: Stored {
    /// In both languages.
    const TITLE: &'static str;
    /// The paragraphs of its man page, in both languages.
    const RULES: &'static str;
    /// What goes before a verb at the shell.
    const PREFIX: &'static str;
    /// The verb that starts a round.
    const NEW: &'static str = "new";
    /// The verb of its usual move, and what follows it, in both languages.
    const MOVE_VERB: &'static str = "guess";
    const MOVE_VALUE: &'static str = "N";
    /// How moves are typed in `play`, in both languages.
    const BARE_MOVES: &'static str;

    fn settings_text(settings: &Self::Settings, lang: Lang) -> String;
    /// The settings in about ten columns, for a list of rounds.
    fn brief_settings_text(settings: &Self::Settings, lang: Lang) -> String;
    fn rules_text(view: &View<Self>, lang: Lang) -> String;
    /// The answer to the last move.
    fn answer_text(shown: &Shown<Self>, lang: Lang) -> String;
    /// Every move, and what is left.
    fn status_text(shown: &Shown<Self>, lang: Lang) -> String;
    /// How a finished round ended, and its secret.
    fn ending_text(shown: &Shown<Self>, lang: Lang) -> String;

    /// A drawing of the round, for a game that has one.
    fn picture(_: &Shown<Self>) -> String {
        String::new()
    }

    /// What a win is measured by, where less is better. `None` sets no record.
    fn score(shown: &Shown<Self>) -> Option<u64> {
        Some(shown.view.turns().len() as u64)
    }

    fn score_text(score: u64, lang: Lang) -> String {
        lang.attempts(score)
    }
}

/// A game's part of `hint` and `review`.
pub(super) trait Advice: Coach {
    fn hint_json(hint: &Self::Hint) -> impl Serialize;
    fn remark_json(remark: &Self::Remark) -> impl Serialize;
    /// The move of a hint, as it is typed.
    fn hinted_move(hint: &Self::Hint, view: &View<Self>) -> String;
    fn reason_text(hint: &Self::Hint, view: &View<Self>, lang: Lang) -> String;
    fn review_text(remarks: &[Self::Remark], view: &View<Self>, lang: Lang) -> String;
}

/// A game's arguments, and its moves.
pub(super) trait Front: Json + Prose + Advice {
    /// The help of `new`, its examples, and its other names.
    const NEW_HELP: &'static str;
    const NEW_EXAMPLES: &'static str;
    const NEW_ALIASES: &'static [&'static str] = &["novo"];

    /// The options that `new` and `play` share.
    type Setup: Args + Default + PartialEq;
    /// The options that `new` has alone, and those that `play` has.
    type NewOptions: Args + Default;
    type PlayOptions: Args + Default;
    /// Its moves, and any other verbs of its own.
    type Own: Subcommand + Action;
    type Records: Args + Action;
    type HintOptions: Args + Action;

    /// The round that `new` asks for.
    fn deal(
        setup: &Self::Setup,
        _: &Self::NewOptions,
        app: &mut App,
    ) -> Result<Round<Self>, Failure> {
        Self::deal_to_play(setup, app)
    }

    /// The round that `play` starts if none is open.
    fn deal_to_play(setup: &Self::Setup, app: &mut App) -> Result<Round<Self>, Failure>;

    /// Plays the open round some other way than line by line, if the game has one.
    fn play_otherwise(_: &Self::PlayOptions, _: &mut App) -> Option<Outcome> {
        None
    }

    /// The move that a line of `play` makes when it starts with no verb.
    fn bare_move(line: Typed) -> Self::Own;

    fn refusal(why: &Self::BadMove, view: &View<Self>, lang: Lang) -> Told;

    /// What TAB offers after `verb` and the `earlier` values, for a word that starts with `typed`.
    fn offers(view: &View<Self>, verb: &str, earlier: &[&str], typed: &str) -> Vec<String>;
}

// For a verb that a game adds no options to. Clap would take a doc comment for help.
#[derive(Args, Default)]
#[group(skip)]
pub(super) struct NoOptions {}

/// The command that runs `verb` in a game, as typed at a shell.
pub(super) fn command<G: Prose>(verb: &str) -> String {
    format!("{} {verb}", G::PREFIX)
}
