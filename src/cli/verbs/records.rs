//! `records`, for the games that keep one record for each choice of settings, and the note that a
//! win has set a new record, in any game.

use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;

use super::filter::{FilterArgs, PracticeArg, practice_note};
use super::roster::use_first_spellings;
use super::totals::{RoundResult, Totals};
use crate::cli::app::App;
use crate::cli::game::{GameCli, RoundView};
use crate::cli::output::{CommandResult, Reply, json_object};
use crate::cli::terminal::style::{GOOD, STRONG, indent, paint, paragraphs};
use crate::store::{self, SavedAs, StoredRound};
use crate::table::{Table, sanitize};
use crate::{Lang, say};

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
    played: u64,
    won: u64,
    best: Option<u64>,
    holder: Option<&'a str>,
    mean: Option<f64>,
}

pub fn records<G: GameCli>(args: &RecordsArgs, app: &mut App) -> CommandResult {
    let (filter, mode) = (args.filter.filter()?, app.mode);
    let mut rows = app.store.read(|transaction| {
        let mut rows = BTreeMap::<G::Settings, Totals>::new();
        transaction.history().for_each_round::<G>(|stored| {
            let round = RoundView::new(stored);
            if filter.matches(round.meta) {
                let totals = rows.entry(*round.view.settings()).or_default();
                totals.add(&RoundResult::new(&round), args.practice.counts);
            }
        })?;
        Ok(rows)
    })?;
    use_first_spellings(rows.values_mut().filter_map(|totals| totals.holder.as_mut()), app)?;

    let rows_json = rows.iter().map(|(settings, totals)| {
        let Totals { played, won, best, mean, .. } = *totals;
        let settings = G::SavedSettings::from_value(settings);
        RowJson { settings, played, won, best, holder: totals.holder.as_deref(), mean }
    });
    let note = practice_note(rows.values().map(|totals| totals.wins_left_out).sum(), mode);
    let json = || json_object("records", rows_json.collect::<Vec<_>>());
    let reply = mode.reply(json, |lang| text::<G>(&rows, lang) + &note);
    args.filter.or_no_such_player(reply.with_next(G::INFO.new_command(mode)), app)
}

/// Adds a line to the text of a win that beats the record. It reads the whole history, so it does
/// nothing for JSON or for any other move.
pub fn with_new_record<G: GameCli>(
    mut reply: Reply,
    stored: &StoredRound<G>,
    app: &mut App,
) -> CommandResult {
    if app.mode.json {
        return Ok(reply);
    }
    let result = RoundResult::new(&RoundView::new(stored));
    let Some(value) = result.value.filter(|_| !result.is_practice) else { return Ok(reply) };
    // Save first, so that nobody waits for the lock while the history is read.
    app.commit()?;
    // The win is saved, so a damaged history must not turn its answer into an error.
    let Ok(before) = totals_before(stored, app) else { return Ok(reply) };
    let Some(best) = before.best.filter(|&best| value < best) else { return Ok(reply) };
    let lang = app.lang();
    let (news, best) =
        (lang.pick("New record!", "Novo recorde!"), G::record_value_text(best, lang));
    let beaten = match before.holder.map(|name| sanitize(&name, 80)) {
        Some(name) => say!(lang, "It beats {name}'s {best}.", "Bate o de {name}, de {best}."),
        None => say!(lang, "It beats {best}.", "Bate o anterior, de {best}."),
    };
    reply.body += &format!("\n{} {beaten}", paint(GOOD, news));
    Ok(reply)
}

/// The totals of the other rounds that have the settings of this one.
fn totals_before<G: GameCli>(
    stored: &StoredRound<G>,
    app: &mut App,
) -> Result<Totals, store::Error> {
    let settings = stored.round.view().settings();
    let mut totals = app.store.read(|transaction| {
        let mut totals = Totals::default();
        transaction.history().for_each_round::<G>(|other| {
            if other.meta.id != stored.meta.id && other.round.view().settings() == settings {
                totals.add(&RoundResult::new(&RoundView::new(other)), false);
            }
        })?;
        Ok(totals)
    })?;
    use_first_spellings(totals.holder.iter_mut(), app)?;
    Ok(totals)
}

/// One small table for each choice of settings. A single table would be too wide.
fn text<G: GameCli>(rows: &BTreeMap<G::Settings, Totals>, lang: Lang) -> String {
    let title = paint(STRONG, G::INFO.title(lang));
    if rows.is_empty() {
        return format!("{title}: {}.", lang.pick("not played yet", "ainda não foi jogado"));
    }
    let mut parts = vec![title];
    for (settings, Totals { played, won, best, holder, mean, .. }) in rows {
        let mut record = match (*best, won) {
            (Some(best), _) => G::record_value_text(best, lang),
            (None, 0) => lang.pick("nobody won", "ninguém ganhou").into(),
            (None, _) => lang.pick("practice only", "só treino").into(),
        };
        record.extend(holder.as_deref().map(|name| format!(" ({})", sanitize(name, 30))));
        let titles = lang.pick(
            ["Played", "Won", "Mean", "Record"],
            ["Partidas", "Vitórias", "Média", "Recorde"],
        );
        let mut table = Table::new(">>><");
        table.row(titles);
        table.row([played.to_string(), won.to_string(), lang.decimal(*mean), record]);
        parts.push(format!("{}\n{}", G::settings_text(settings, lang), indent(table)));
    }
    paragraphs(parts)
}
