//! `records`, for the games that keep one record for each choice of settings.

use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;

use super::filter::{FilterArgs, PracticeArg, practice_note};
use super::roster::use_first_spellings;
use super::totals::{RoundResult, Totals, TotalsJson};
use crate::cli::app::App;
use crate::cli::game::{GameCli, RoundView};
use crate::cli::output::{CommandResult, json_object};
use crate::cli::terminal::style::{STRONG, indent, paint, paragraphs};
use crate::store::SavedAs;
use crate::table::Table;
use crate::text::sanitize;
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
    #[serde(flatten)]
    totals: TotalsJson,
    holder: Option<&'a str>,
    streak: u64,
    best_streak: u64,
}

pub fn records<G: GameCli>(args: &RecordsArgs, app: &mut App) -> CommandResult {
    let (filter, mode) = (args.filter.filter()?, app.mode);
    let mut rows = BTreeMap::<G::Settings, Totals>::new();
    for stored in app.store.begin_read()?.history().oldest_first().of_game::<G>() {
        let stored = stored?;
        let round = RoundView::new(&stored);
        if filter.matches(round.meta) {
            let totals = rows.entry(*round.view.settings()).or_default();
            totals.add(&RoundResult::new(&round), args.practice.is_counted);
        }
    }
    use_first_spellings(rows.values_mut().filter_map(|totals| totals.holder.as_mut()), app)?;

    let rows_json = rows.iter().map(|(settings, totals)| RowJson {
        settings: G::SavedSettings::from_value(settings),
        totals: totals.to_json(),
        holder: totals.holder.as_deref(),
        streak: totals.streak,
        best_streak: totals.best_streak,
    });
    let note = practice_note(rows.values().map(|totals| totals.wins_left_out).sum(), mode);
    let json = || json_object("records", rows_json.collect::<Vec<_>>());
    let reply = mode.reply(json, |lang| text::<G>(&rows, lang) + &note);
    args.filter.or_no_such_player(reply.with_next(G::INFO.new_command(mode)), app)
}

/// One small table for each choice of settings. A single table would be too wide.
fn text<G: GameCli>(rows: &BTreeMap<G::Settings, Totals>, lang: Lang) -> String {
    let title = paint(STRONG, G::INFO.title(lang));
    if rows.is_empty() {
        return format!("{title}: {}.", lang.pick("not played yet", "ainda não foi jogado"));
    }
    let mut parts = vec![title];
    for (settings, totals) in rows {
        let Totals { played, won, best, holder, streak, best_streak, .. } = totals;
        let mut record = match (*best, won) {
            (Some(best), _) => G::record_value_text(best, lang),
            (None, 0) => lang.pick("nobody won", "ninguém ganhou").into(),
            (None, _) => lang.pick("practice only", "só treino").into(),
        };
        if let Some(name) = holder {
            record += &format!(" ({})", sanitize(name, 30));
        }
        let titles = lang.pick(
            ["Played", "Won", "Mean", "Streak", "Record"],
            ["Partidas", "Vitórias", "Média", "Seguidas", "Recorde"],
        );
        let mut table = Table::new(">>>><");
        table.row(titles);
        let streak = say!(lang, "{streak} (most {best_streak})", "{streak} (máx. {best_streak})");
        table.row([played.to_string(), won.to_string(), totals.mean_text(lang), streak, record]);
        parts.push(format!("{}\n{}", G::settings_text(settings, lang), indent(table)));
    }
    paragraphs(parts)
}
