//! What a game supplies to the command line, so that the shared verbs can run it.

use clap::Subcommand;
use serde::Serialize;

use super::app::App;
use super::output::{CommandResult, GameInfo, OutputMode, UserError};
use crate::store::{RoundMeta, SavedAs, Stored, StoredRound};
use crate::{Coach, Lang, Round, Turn, View};

/// A game's commands.
pub trait GameCli: GameText + GameJson {
    /// The clap enum of its verbs.
    type Command: Subcommand;

    /// Calls the handler of a verb.
    fn run(command: &Self::Command, app: &mut App) -> CommandResult;

    /// A round with a drawn secret, for `again`. `None` asks for the default settings.
    fn random_round(settings: Option<Self::Settings>, lang: Lang)
    -> Result<Round<Self>, UserError>;

    /// The moves that TAB offers after `verb` and its `earlier` values, for a word that starts
    /// with `prefix`.
    fn complete_move(
        view: &View<Self>,
        verb: &str,
        earlier: &[&str],
        prefix: &str,
    ) -> MoveCompletions;
}

/// The moves that TAB offers.
#[derive(Default)]
pub struct MoveCompletions {
    pub moves: Vec<String>,
    /// True if there are more that fit.
    pub is_sample: bool,
}

/// A game's text for people.
pub trait GameText: Stored + Coach {
    const INFO: &'static GameInfo;
    /// The most moves that a reply lists, unless the user asks for them all.
    const MOVES_LISTED: usize = 40;
    /// Whether its record is a time. [`record_value`](Self::record_value) is then in milliseconds.
    const RECORD_IS_TIME: bool = false;

    fn settings_text(settings: &Self::Settings, lang: Lang) -> String;
    /// The rules, as they are told at the start of a round.
    fn rules_text(view: &View<Self>, lang: Lang) -> String;
    /// The answer to the last move.
    fn answer_text(round: &RoundView<Self>, mode: OutputMode) -> String;
    /// The moves after the first `skipped`, and what is left to play.
    fn status_text(round: &RoundView<Self>, skipped: usize, mode: OutputMode) -> String;
    /// How a finished round ended, and its secret.
    fn ending_text(round: &RoundView<Self>, lang: Lang) -> String;
    /// The review of a finished round. With `all`, it lists even the moves that did not matter.
    fn review_text(
        remarks: &[Self::Remark],
        round: &RoundView<Self>,
        all: bool,
        mode: OutputMode,
    ) -> String;
    /// The error for a move that the rules refuse.
    fn bad_move_error(why: Self::BadMove, settings: &Self::Settings, mode: OutputMode)
    -> UserError;

    /// The settings in about ten columns, for a list of rounds.
    fn short_settings_text(settings: &Self::Settings, lang: Lang) -> String {
        Self::settings_text(settings, lang)
    }

    /// A drawing of the board, for a game that has one.
    fn board_text(_view: &View<Self>, _mode: OutputMode) -> String {
        String::new()
    }

    /// The figure that the records compare, where less is better. `None` sets no record.
    fn record_value(round: &RoundView<Self>) -> Option<u64> {
        Some(round.view.turns().len() as u64)
    }

    fn record_value_text(value: u64, lang: Lang) -> String {
        lang.attempts(value)
    }
}

/// A game's part of the JSON replies. Scripts depend on these keys.
pub trait GameJson: Stored + Coach {
    fn turn_json(turn: &Turn<Self>) -> impl Serialize;
    /// The keys that say how far the round has got.
    fn progress_json(round: &RoundView<Self>) -> impl Serialize;
    fn remark_json(remark: &Self::Remark) -> impl Serialize;

    /// The keys of a review that are about the whole round. By default there are none.
    fn review_json(_settings: &Self::Settings) -> impl Serialize {}

    /// The secret of a finished round. By default it is written as it is saved.
    fn secret_json(secret: &Self::Secret) -> impl Serialize {
        Self::SavedSecret::from_value(secret)
    }
}

/// The part of a stored round that may be shown. Text and JSON are made from this, so they
/// cannot reach the secret of an open round.
pub struct RoundView<'a, G: Stored> {
    pub meta: &'a RoundMeta,
    pub view: &'a View<G>,
}

impl<'a, G: Stored> RoundView<'a, G> {
    pub fn new(stored: &'a StoredRound<G>) -> Self {
        Self { meta: &stored.meta, view: stored.round.view() }
    }
}
