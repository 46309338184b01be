//! `records`, for the games that keep one record for each choice of settings.

use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;

use crate::cli::app::App;
use crate::cli::game::{GameCli, RoundView};
use crate::cli::output::{CommandResult, Error, both, json_object};
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{STRONG, indent, paint, paragraphs};
use crate::store::SavedAs;
use crate::table::{Table, sanitize};
use crate::{Lang, Status};

#[derive(Args, Default)]
pub struct PlayerFilter {
    #[arg(long, value_name = "NAME", help = both!("Only this player's rounds", "Só as partidas deste jogador"))]
    player: Option<UserText>,
}

impl PlayerFilter {
    pub fn name(&self) -> Result<Option<String>, Error> {
        self.player.as_ref().map(UserText::to_player_name).transpose()
    }
}

/// What the records need to know about a finished round.
pub struct RoundResult {
    pub won: bool,
    /// The figure that records compare. It is `None` unless the round is a win outside practice.
    value: Option<u64>,
}

impl RoundResult {
    pub fn new<G: GameCli>(round: &RoundView<G>) -> Self {
        let won = round.view.status() == Status::Won;
        Self { won, value: G::record_value(round).filter(|_| won && !round.view.is_practice()) }
    }
}

/// The totals of the rounds that were played with the same settings.
#[derive(Default, Serialize)]
pub struct RecordTotals {
    played: u64,
    won: u64,
    best: Option<u64>,
    /// The first player to reach `best`.
    pub holder: Option<String>,
    mean: Option<f64>,
    #[serde(skip)]
    value_count: u64,
    #[serde(skip)]
    value_sum: f64,
}

impl RecordTotals {
    pub fn add(&mut self, result: &RoundResult, player: Option<&str>) {
        self.played += 1;
        self.won += u64::from(result.won);
        let Some(value) = result.value else { return };
        if self.best.is_none_or(|best| value < best) {
            (self.best, self.holder) = (Some(value), player.map(String::from));
        }
        self.value_count += 1;
        self.value_sum += value as f64;
        self.mean = Some(self.value_sum / self.value_count as f64);
    }
}

#[derive(Serialize)]
struct RowJson<'a, Settings> {
    settings: Settings,
    #[serde(flatten)]
    totals: &'a RecordTotals,
}

pub fn records<G: GameCli>(filter: &PlayerFilter, app: &mut App) -> CommandResult {
    let player = filter.name()?;
    let rows = app.store.read(|transaction| {
        let mut rows = BTreeMap::<G::Settings, RecordTotals>::new();
        transaction.history().for_each_round::<G>(|stored| {
            let round = RoundView::new(stored);
            if round.meta.matches_player(player.as_deref()) {
                let totals = rows.entry(*round.view.settings()).or_default();
                totals.add(&RoundResult::new(&round), round.meta.player.as_deref());
            }
        })?;
        Ok(rows)
    })?;
    let row =
        |(settings, totals)| RowJson { settings: G::SavedSettings::from_value(settings), totals };
    let json = || json_object("records", rows.iter().map(row).collect::<Vec<_>>());
    Ok(app.mode.reply(json, |lang| text::<G>(&rows, lang)).with_next(G::INFO.new_command(app.mode)))
}

/// One small table for each choice of settings. A single table would be too wide.
fn text<G: GameCli>(rows: &BTreeMap<G::Settings, RecordTotals>, lang: Lang) -> String {
    let title = paint(STRONG, G::INFO.title(lang));
    if rows.is_empty() {
        return format!("{title}: {}.", lang.pick("not played yet", "ainda não foi jogado"));
    }
    let mut parts = vec![title];
    for (settings, RecordTotals { played, won, best, holder, mean, .. }) in rows {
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
