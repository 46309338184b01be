//! What a game supplies to the command line, so that the shared verbs can run it.

use serde::{Deserialize, Serialize};

use super::info::GameInfo;
use crate::cli::args::verb::Verb;
use crate::cli::output::{Error, OutputMode};
use crate::cli::terminal::width::fit_indented;
use crate::store::{RoundMeta, SavedAs, Stored, StoredRound};
use crate::text::table::Table;
use crate::text::{Text, count_attempts, text};
use crate::{Coach, Game, Round, Seed, Turn, View};

/// A game's own words, and its offers to TAB. Every game implements this itself.
pub trait GameText: Stored + Coach {
    const INFO: &'static GameInfo;
    /// The most moves that a reply lists, unless the user asks for them all.
    const MOVES_LISTED: usize = 40;

    fn settings_text(settings: &Self::Settings) -> Text;
    /// The settings in about ten columns, for a list of rounds.
    fn short_settings_text(settings: &Self::Settings) -> Text;
    /// The end of "You also played 4 rounds…".
    fn with_settings_text(settings: &Self::Settings) -> Text {
        let settings = Self::settings_text(settings);
        text!("with other settings ({settings})", "com outras definições ({settings})", settings)
    }
    /// The rules, as they are told at the start of a round.
    fn rules_text(view: &View<Self>) -> Text;
    /// The answer to the last move.
    fn answer_text(round: &RoundView<Self>, mode: OutputMode) -> Text;
    /// The moves after the first `skipped`, and what is left to play.
    fn status_text(round: &RoundView<Self>, skipped: usize, mode: OutputMode) -> Text;
    /// The error for a move that the rules refuse.
    fn bad_move_error(why: Self::BadMove, settings: &Self::Settings, mode: OutputMode) -> Error;
    /// The moves that TAB offers after `verb` and its `earlier` values, for a word that starts
    /// with `prefix`.
    fn complete_move(
        view: &View<Self>,
        verb: Verb,
        earlier: &[&str],
        prefix: &str,
    ) -> MoveCompletions;

    /// A drawing of the board, for a game that has one.
    fn board_text(_view: &View<Self>, _mode: OutputMode) -> Text {
        Text::default()
    }
}

/// The moves after the first `skipped`, as a table for [`GameText::status_text`]. Each row has the
/// move's number, and then its `cells`.
pub fn moves_table<G: Game>(
    view: &View<G>,
    skipped: usize,
    alignments: &'static str,
    cells: impl Fn(&Turn<G>) -> Vec<Text>,
) -> Text {
    let mut table = Table::new(alignments);
    for (number, turn) in (1..).zip(view.turns()).skip(skipped) {
        table.row([format!("{number}.").into()].into_iter().chain(cells(turn)));
    }
    fit_indented(&table)
}

/// The rest of what the shared verbs need from a game. It is implemented twice: once for all three
/// guessing games, and once for Minesweeper.
pub trait GameCli: GameText {
    /// Whether its record is a time. [`record_value`](Self::record_value) is then in milliseconds.
    const RECORD_IS_TIME: bool = false;
    /// Whether its replies tell what still fits, so that `--unaided` has something to hide.
    const CAN_BE_UNAIDED: bool = true;

    /// A round with a drawn secret, for `again`. `None` asks for the default settings.
    fn random_round(settings: Option<Self::Settings>) -> Result<Round<Self>, Error>;
    /// How a finished round ended, and its secret.
    fn ending_text(round: &RoundView<Self>) -> Text;
    /// The review of a finished round. With `all`, it lists even the moves that did not matter.
    fn review_text(
        remarks: &[Self::Remark],
        round: &RoundView<Self>,
        all: bool,
        mode: OutputMode,
    ) -> Text;

    /// The figure that the records compare, where less is better. `None` sets no record.
    fn record_value(round: &RoundView<Self>) -> Option<u64> {
        Some(round.view.turns().len() as u64)
    }

    fn record_value_text(value: u64) -> Text {
        count_attempts(value)
    }

    // The game's part of `train` and `progress`.

    /// Whether the settings are small enough for a review to grade the moves.
    fn has_grades(_settings: &Self::Settings) -> bool {
        true
    }
    fn grades(remarks: &[Self::Remark], view: &View<Self>) -> Grades;
    /// The same figures, for a finished round that has not been reviewed.
    fn grade_round(round: &Round<Self>) -> Grades {
        Self::grades(&round.review().unwrap_or_default(), round.view())
    }
    /// A text that is equal for two views if the player knows the same in both.
    fn position_key(view: &View<Self>) -> String;
    /// A round that stands at a puzzle. `None` asks for the default settings.
    fn puzzle(settings: Option<Self::Settings>, seed: Seed) -> Result<Round<Self>, Error>;
    /// What an exercise asks the player to do.
    fn task_text(is_puzzle: bool) -> Text;
    /// Judges the first answer to an exercise, by what was known `before` it. It is `None` for a
    /// move that is not an answer, such as a flag.
    fn judge(before: &View<Self>, play: Self::Move, is_puzzle: bool) -> Option<Judgement>;

    /// The 3BV for each second of a win, in a game that has such a figure.
    fn speed(_round: &RoundView<Self>) -> Option<f64> {
        None
    }

    // The game's part of the JSON replies. Scripts depend on these keys.

    fn turn_json(turn: &Turn<Self>) -> impl Serialize;
    /// The keys that say how far the round has got.
    fn progress_json(round: &RoundView<Self>) -> impl Serialize;
    /// `index` counts the remarks of a review, from 0.
    fn remark_json(remark: &Self::Remark, index: usize, view: &View<Self>) -> impl Serialize;

    /// The keys of a review that are about the whole round. By default there are none.
    fn review_json(_settings: &Self::Settings) -> impl Serialize {}

    /// The secret of a finished round. By default it is written as it is saved.
    fn secret_json(secret: &Self::Secret) -> impl Serialize {
        Self::SavedSecret::from_value(secret)
    }
}

/// The figures of a round's review. They are slow to work out, and so are kept in a cache.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Grades {
    /// The number of each move that was a mistake, and its cost. The costliest comes first.
    pub mistakes: Vec<(usize, f64)>,
    /// The sums over all the moves, if the game measures them.
    pub mistake: Option<f64>,
    pub luck: Option<f64>,
}

/// A guess that costs less is a near miss. It becomes an exercise only if the user asks for it.
pub const MIN_COST: f64 = 0.25;
/// The start of the reason for a near miss.
pub const CLOSE: Text = Text::new("That was close. ", "Foi por pouco. ");

pub struct Judgement {
    pub is_solved: bool,
    pub reason: Text,
    /// A picture to go with the reason. It may be empty.
    pub drawing: Text,
}

/// The part of a stored round that may be shown: its id, player and times, and its view. Text and
/// JSON are made from this, so they cannot reach the secret of an open round.
pub struct RoundView<'a, G: Stored> {
    pub meta: &'a RoundMeta,
    pub view: &'a View<G>,
}

impl<'a, G: Stored> RoundView<'a, G> {
    pub fn new(stored: &'a StoredRound<G>) -> Self {
        Self { meta: &stored.meta, view: stored.round.view() }
    }

    /// Whether the secrets that still fit must not be shown. Only a hint may tell them then.
    pub fn hides_possible(&self) -> bool {
        self.meta.unaided && !self.view.status().is_over()
    }
}

/// TAB offers every guess that still fits if there are at most this many, and otherwise a sample.
const MAX_OFFERED: u64 = 20;
const SAMPLE_SIZE: u64 = 12;

/// The moves that TAB offers.
#[derive(Default)]
pub struct MoveCompletions {
    pub moves: Vec<String>,
    /// True if there are more that fit.
    pub is_sample: bool,
}

impl MoveCompletions {
    /// What TAB offers, out of `count` guesses in order. `nth` gives the guess at an index. A
    /// sample is evenly spaced and has both ends, so a guess that is already typed in full is in
    /// it.
    pub fn of_guesses(count: u64, nth: impl Fn(u64) -> Option<String>) -> Self {
        let is_sample = count > MAX_OFFERED;
        let offered = if is_sample { SAMPLE_SIZE } else { count };
        let indexes = (0..offered).map(|step| step * (count - 1) / (offered - 1).max(1));
        Self { moves: indexes.filter_map(nth).collect(), is_sample }
    }
}
