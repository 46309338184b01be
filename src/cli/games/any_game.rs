//! A game that is chosen at run time, as by a round in the history.

use clap::{ArgMatches, FromArgMatches, Subcommand};
use serde_json::value::{RawValue, to_raw_value};

use crate::cli::app::App;
use crate::cli::game::{GameCli, MoveCompletions, RoundView};
use crate::cli::output::{CommandResult, GameInfo, to_json};
use crate::cli::verbs::{RoundResult, round_json};
use crate::store::{Envelope, Flaw, RoundMeta, SavedAs, Transaction};
use crate::{Lang, Status};

/// A game's functions as a value, for the commands that find out the game at run time.
#[derive(Clone, Copy)]
pub struct AnyGame {
    pub info: &'static GameInfo,
    /// A finished round, as `status --json` gives it.
    pub to_json: fn(&Envelope) -> Result<Box<RawValue>, Flaw>,
    pub summarize: fn(&Envelope, Lang) -> Result<RoundSummary, Flaw>,
    /// A finished round's settings as JSON, which identify its record, and its result.
    pub to_result: fn(&Envelope) -> Result<(String, RoundResult), Flaw>,
    /// The heading of a table about the settings of a finished round.
    pub settings_title: fn(&Envelope, Lang) -> Result<String, Flaw>,
    pub record_value_text: fn(u64, Lang) -> String,
    /// [`GameCli::complete_move`] for the open round.
    pub complete_move: fn(&mut Transaction, &str, &[&str], &str) -> MoveCompletions,
    /// Adds the game's verbs to a clap command.
    pub add_verbs: fn(clap::Command) -> clap::Command,
    /// Runs the verb that such a command has parsed.
    pub run: fn(&mut ArgMatches, &mut App) -> Result<CommandResult, clap::Error>,
}

impl AnyGame {
    pub(super) const fn of<G: GameCli>() -> Self {
        Self {
            info: G::INFO,
            to_json: |envelope| {
                let stored = envelope.decode::<G>()?;
                to_raw_value(&round_json(&RoundView::new(&stored), true))
                    .map_err(|_| Flaw::WrongShape)
            },
            summarize: summarize::<G>,
            to_result: |envelope| {
                let stored = envelope.decode::<G>()?;
                let settings = G::SavedSettings::from_value(stored.round.view().settings());
                Ok((to_json(&settings), RoundResult::new(&RoundView::new(&stored))))
            },
            settings_title: |envelope, lang| {
                let settings = *envelope.decode::<G>()?.round.view().settings();
                Ok(format!("{} · {}", G::INFO.title(lang), G::settings_text(&settings, lang)))
            },
            record_value_text: G::record_value_text,
            complete_move: |transaction, verb, earlier, prefix| {
                let Ok(Some(open)) = transaction.open_round::<G>() else {
                    return MoveCompletions::default();
                };
                G::complete_move(open.round.view(), verb, earlier, prefix)
            },
            add_verbs: G::Command::augment_subcommands,
            run: |matches, app| Ok(G::run(&G::Command::from_arg_matches_mut(matches)?, app)),
        }
    }
}

/// A finished round in a few words.
pub struct RoundSummary {
    pub game: &'static str,
    pub meta: RoundMeta,
    pub settings: String,
    /// It ends with `*` if the round was practice.
    pub result: String,
    pub is_practice: bool,
}

fn summarize<G: GameCli>(envelope: &Envelope, lang: Lang) -> Result<RoundSummary, Flaw> {
    let stored = envelope.decode::<G>()?;
    let view = stored.round.view();
    let mut result = match (view.status(), G::record_value(&RoundView::new(&stored))) {
        (Status::Won, Some(value)) => G::record_value_text(value, lang),
        (Status::Won, None) => lang.pick("won", "ganhou").into(),
        (Status::GivenUp, _) => lang.pick("gave up", "desistiu").into(),
        _ => lang.pick("lost", "perdeu").into(),
    };
    let is_practice = view.is_practice();
    if is_practice {
        result.push('*');
    }
    let settings = G::short_settings_text(view.settings(), lang);
    Ok(RoundSummary { game: G::NAME, meta: stored.meta, settings, result, is_practice })
}
