//! The records of a game, one for each choice of settings: the verb `records`, and the news that a
//! round has beaten one. Both read the whole history.

use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;

use super::filter::{FilterArgs, PracticeArg, UnaidedFilter, practice_note};
use super::totals::{RoundResult, Totals, TotalsJson, check_row_count};
use crate::Status;
use crate::cli::app::App;
use crate::cli::commands::player_names::use_first_spellings;
use crate::cli::frontends::traits::{GameCli, RoundView};
use crate::cli::output::{CommandResult, Reply, json_object};
use crate::cli::terminal::style::{GOOD, STRONG, paint, paragraphs};
use crate::cli::terminal::width::fit_indented;
use crate::store::{Cursor, PlayerKey, RoundMeta, SavedAs, StoredRound};
use crate::text::table::Table;
use crate::text::{Text, sanitize, text};

#[derive(Args)]
pub struct RecordsArgs {
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    practice: PracticeArg,
}

#[derive(Serialize)]
struct RowJson<'a, Settings> {
    settings: Settings,
    #[serde(flatten)]
    totals: TotalsJson,
    holder: Option<&'a str>,
    streak: u64,
    best_streak: u64,
}

pub fn records<G: GameCli>(
    args: &RecordsArgs,
    unaided: UnaidedFilter,
    app: &mut App,
) -> CommandResult {
    let (filter, mode) = (args.filter.filter()?, app.mode);
    let mut rows = BTreeMap::<G::Settings, Totals>::new();
    for stored in app.store.begin_read()?.history().oldest_first()?.of_game::<G>() {
        let stored = stored?;
        let round = RoundView::new(&stored);
        let result = RoundResult::new(&round, args.practice.is_counted);
        if result.counts_as.is_some() && filter.matches(round.meta) && unaided.matches(round.meta) {
            rows.entry(*round.view.settings()).or_default().add(&result);
            check_row_count(rows.len())?;
        }
    }
    use_first_spellings(rows.values_mut().filter_map(|totals| totals.holder.as_mut()), app)?;

    let rows_json = rows.iter().map(|(settings, totals)| RowJson {
        settings: G::SavedSettings::from_value(settings),
        totals: totals.to_json(),
        holder: totals.holder.as_deref(),
        streak: totals.tally.streak,
        best_streak: totals.tally.best_streak,
    });
    let left_out = rows.values().map(|totals| totals.tally.won() - totals.tally.won_alone);
    let note = practice_note(left_out.sum(), mode);
    let json = || json_object("records", rows_json.collect::<Vec<_>>());
    let reply = mode.reply(json, || records_text::<G>(&rows) + note);
    args.filter.or_no_such_player(reply.with_next(G::INFO.new_command(mode)), app)
}

/// One small table for each choice of settings. A single table would be too wide.
fn records_text<G: GameCli>(rows: &BTreeMap<G::Settings, Totals>) -> Text {
    let title = paint(STRONG, G::INFO.title());
    if rows.is_empty() {
        return title + text!(": not played yet.", ": ainda não foi jogado.");
    }
    let mut parts = vec![title];
    for (settings, totals) in rows {
        let Totals { tally, best, holder, .. } = totals;
        let (played, won) = (tally.played(), tally.won());
        let (streak, best_streak) = (tally.streak, tally.best_streak);
        let mut record = match (*best, won) {
            (Some(best), _) => G::record_value_text(best),
            (None, 0) => text!("nobody won", "ninguém ganhou"),
            (None, _) => text!("practice only", "só treino"),
        };
        if let Some(name) = holder {
            record += format!(" ({})", sanitize(name, 30));
        }
        let titles = [
            text!("Played", "Partidas"),
            text!("Won", "Vitórias"),
            text!("Mean", "Média"),
            text!("Streak", "Seguidas"),
            text!("Record", "Recorde"),
        ];
        let mut table = Table::new(">>>><");
        table.row(titles);
        let streak = text!("{streak} (most {best_streak})", "{streak} (máx. {best_streak})");
        table.row([played.into(), won.into(), totals.mean_text(1), streak, record]);
        parts.push(G::settings_text(settings) + "\n" + fit_indented(&table));
    }
    paragraphs(parts)
}

/// Adds a line to the text of a win that beats the record.
pub fn with_new_record<G: GameCli>(
    mut reply: Reply,
    stored: &StoredRound<G>,
    app: &mut App,
) -> CommandResult {
    if !app.mode.json && stored.round.view().status() == Status::Won {
        // Save first, so that nobody waits for the lock while the history is read.
        app.commit()?;
        if let Some(news) = new_record_text(stored, app) {
            reply.text = reply.text + "\n" + news;
        }
    }
    Ok(reply)
}

/// The news, if a round beats the record. A tie does not, and nor does the first win of all.
pub fn new_record_text<G: GameCli>(stored: &StoredRound<G>, app: &mut App) -> Option<Text> {
    let value = RoundResult::new(&RoundView::new(stored), false).value?;
    let rounds = app.store.begin_read().ok()?.history().in_file_order();
    let mut others = totals(stored, rounds, |other| other.id != stored.meta.id)?;
    let best = others.best.filter(|&best| value < best)?;
    use_first_spellings(others.holder.iter_mut(), app).ok()?;
    let news = text!("New record!", "Novo recorde!");
    let best = G::record_value_text(best);
    let beaten = match others.holder.map(|name| sanitize(&name, 80)) {
        Some(name) => {
            text!("It beats {name}'s {best}.", "O anterior era de {name}, com {best}.", best)
        }
        None => text!("It beats {best}.", "O anterior era de {best}.", best),
    };
    Some(paint(GOOD, news) + " " + beaten)
}

/// How many rounds in a row the player of this round has won, with its settings.
pub fn wins_in_a_row<G: GameCli>(stored: &StoredRound<G>, app: &mut App) -> Option<u64> {
    let key = |meta: &RoundMeta| meta.player.as_deref().map(PlayerKey::of);
    let player = key(&stored.meta);
    let rounds = app.store.begin_read().ok()?.history().oldest_first().ok()?;
    Some(totals(stored, rounds, |other| key(other) == player)?.tally.streak)
}

/// The totals of the wanted rounds that have the settings of this one. It is `None` if the history
/// is damaged: the round is saved, so its answer must not become an error.
fn totals<G: GameCli>(
    stored: &StoredRound<G>,
    rounds: Cursor,
    is_wanted: impl Fn(&RoundMeta) -> bool,
) -> Option<Totals> {
    let settings = stored.round.view().settings();
    let mut totals = Totals::default();
    for other in rounds.of_game::<G>() {
        let other = other.ok()?;
        if other.round.view().settings() == settings && is_wanted(&other.meta) {
            totals.add(&RoundResult::new(&RoundView::new(&other), false));
        }
    }
    Some(totals)
}
