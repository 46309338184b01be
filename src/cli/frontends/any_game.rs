//! A game that is chosen at run time, for the commands that are about every game.

use serde_json::value::{RawValue, Value, to_raw_value, to_value};

use super::info::GameInfo;
use super::traits::{GameCli, MoveCompletions, RoundView};
use crate::Status;
use crate::cli::args::verb::Verb;
use crate::cli::commands::round::{RoundResult, round_json};
use crate::cli::output::to_json;
use crate::store::{Check, Envelope, Flaw, RoundMeta, SavedAs, Transaction, check_round};
use crate::text::{Text, text};

/// A round's settings as JSON, which identify its record, and its result.
type SettingsAndResult = (String, RoundResult);

/// A game with its type erased: a table of function pointers. It is for the commands that find out
/// the game at run time.
#[derive(Clone, Copy)]
pub struct AnyGame {
    pub info: &'static GameInfo,
    /// Replays a round, for the store.
    pub check: Check,
    /// A finished round, as `status --json` gives it.
    pub to_json: fn(&Envelope) -> Result<Box<RawValue>, Flaw>,
    /// The same without its moves, for a row of CSV.
    pub to_row: fn(&Envelope) -> Result<Value, Flaw>,
    pub summarize: fn(&Envelope) -> Result<RoundSummary, Flaw>,
    /// The result of a finished round. The flag says whether a practice win counts.
    pub to_result: fn(&Envelope, bool) -> Result<SettingsAndResult, Flaw>,
    /// The heading of a table about the settings of a finished round.
    pub settings_title: fn(&Envelope) -> Result<Text, Flaw>,
    pub record_value_text: fn(u64) -> Text,
    /// `GameText::complete_move` for the open round.
    pub complete_move: fn(&mut Transaction, Verb, &[&str], &str) -> MoveCompletions,
}

impl AnyGame {
    pub const fn of<G: GameCli>() -> Self {
        Self {
            info: G::INFO,
            check: check_round::<G>,
            to_json: |envelope| {
                let stored = envelope.decode::<G>()?;
                to_raw_value(&round_json(&RoundView::new(&stored), true))
                    .map_err(|_| Flaw::WrongShape)
            },
            to_row: |envelope| {
                let stored = envelope.decode::<G>()?;
                to_value(round_json(&RoundView::new(&stored), false)).map_err(|_| Flaw::WrongShape)
            },
            summarize: summarize::<G>,
            to_result: |envelope, counts_practice| {
                let stored = envelope.decode::<G>()?;
                let settings = G::SavedSettings::from_value(stored.round.view().settings());
                Ok((
                    to_json(&settings),
                    RoundResult::new(&RoundView::new(&stored), counts_practice),
                ))
            },
            settings_title: |envelope| {
                let settings = *envelope.decode::<G>()?.round.view().settings();
                Ok(G::INFO.title() + " · " + G::settings_text(&settings))
            },
            record_value_text: G::record_value_text,
            complete_move: |transaction, verb, earlier, prefix| match transaction.open_round::<G>()
            {
                Ok(Some(open)) if !RoundView::new(&open).hides_possible() => {
                    G::complete_move(open.round.view(), verb, earlier, prefix)
                }
                _ => MoveCompletions::default(),
            },
        }
    }
}

/// A finished round in a few words.
pub struct RoundSummary {
    pub game: &'static str,
    pub meta: RoundMeta,
    pub settings: Text,
    /// It ends with `*` if the round was practice.
    pub result: Text,
    pub is_practice: bool,
}

fn summarize<G: GameCli>(envelope: &Envelope) -> Result<RoundSummary, Flaw> {
    let stored = envelope.decode::<G>()?;
    let view = stored.round.view();
    let is_solved = stored.meta.exercise.map(|exercise| exercise.solved == Some(true));
    let mut result = match (view.status(), G::record_value(&RoundView::new(&stored))) {
        _ if is_solved == Some(true) => text!("solved", "resolvido"),
        _ if is_solved == Some(false) => text!("not solved", "por resolver"),
        (Status::Won, Some(value)) => G::record_value_text(value),
        (Status::Won, None) => text!("won", "ganhou"),
        (Status::GivenUp, _) => text!("gave up", "desistiu"),
        _ => text!("lost", "perdeu"),
    };
    let is_practice = view.is_practice();
    if is_practice {
        result += "*";
    }
    let settings = G::short_settings_text(view.settings());
    Ok(RoundSummary { game: G::NAME, meta: stored.meta, settings, result, is_practice })
}
