//! Each game's side of the command line, in its own folder, and the list of the games.

mod guessing;
pub mod hilo;
pub mod hot_cold;
pub mod mastermind;
pub mod mines;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{ArgMatches, Args, FromArgMatches, Subcommand};
use serde_json::value::{RawValue, to_raw_value};

use super::app::App;
use super::game::{GameCli, MoveOffers, RoundView};
use super::output::{CommandResult, GameInfo, both, to_json};
use super::parse::{Bilingual, CommandPath};
use super::verbs::{RoundResult, round_json};
use crate::store::{Envelope, Flaw, RoundMeta, SavedAs, Transaction};
use crate::{Lang, Status, games};

/// Every game, in the order that lists show them.
pub const GAMES: [AnyGame; 4] = [
    AnyGame::of::<games::hot_cold::HotCold>(),
    AnyGame::of::<games::hilo::Hilo>(),
    AnyGame::of::<games::mastermind::Mastermind>(),
    AnyGame::of::<games::mines::Mines>(),
];

pub fn find_game(name: &str) -> Option<AnyGame> {
    GAMES.into_iter().find(|game| game.info.name == name)
}

#[derive(Args)]
pub struct GameArg {
    #[arg(long, value_name = "GAME", value_parser = Bilingual(game_names()), help = both!(
        "Only this game, such as hot-cold or mines",
        "Só este jogo, como quente-e-frio ou minas",
    ))]
    game: Option<String>,
}

impl GameArg {
    pub fn matches(&self, round: &Envelope) -> bool {
        self.game.as_ref().is_none_or(|game| *game == round.game)
    }
}

fn game_names() -> PossibleValuesParser {
    GAMES.map(|game| PossibleValue::new(game.info.name).help(game.info.title)).into()
}

/// The game that a command belongs to. At the top level it is Hot and Cold.
pub fn game_of(path: &CommandPath) -> AnyGame {
    path.names.first().and_then(|name| find_game(name)).unwrap_or(GAMES[0])
}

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
    pub complete_move: fn(&mut Transaction, &str, &[&str], &str) -> MoveOffers,
    /// Adds the game's verbs to a clap command.
    pub add_verbs: fn(clap::Command) -> clap::Command,
    /// Runs the verb that such a command has parsed.
    pub run: fn(&mut ArgMatches, &mut App) -> Result<CommandResult, clap::Error>,
}

impl AnyGame {
    const fn of<G: GameCli>() -> Self {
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
                    return MoveOffers::default();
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
    if view.is_practice() {
        result.push('*');
    }
    let settings = G::short_settings_text(view.settings(), lang);
    Ok(RoundSummary { game: G::NAME, meta: stored.meta, settings, result })
}
