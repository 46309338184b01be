//! `players`: who is winning, on each game and choice of settings.

use std::collections::{BTreeMap, HashMap};

use clap::Args;
use serde::Serialize;
use serde_json::json;
use serde_json::value::RawValue;

use super::player_names::Roster;
use super::player_ranking::{ORDER_NOTE, Standing, rank, ranking_table};
use super::round::{
    PeriodArgs, PracticeArg, Totals, TotalsJson, UnaidedFilter, check_row_count, practice_note,
};
use crate::cli::app::App;
use crate::cli::args::parse_count;
use crate::cli::args::portuguese_names::translate;
use crate::cli::frontends::{GAMES, GameArg};
use crate::cli::output::csv::{Csv, CsvArg};
use crate::cli::output::{CommandResult, Error, OutputMode, json_object};
use crate::cli::terminal::style::{FAINT, STRONG, lines, paint, paragraphs};
use crate::store::{Flaw, Transaction};
use crate::text::{Text, text};

const CSV_COLUMNS: &[&str] = &[
    "player",
    "game",
    "settings",
    "rank",
    "played",
    "won",
    "best",
    "mean",
    "best_ms",
    "drawn",
    "won_alone",
    "won_with_help",
    "mean_ms",
];

#[derive(Args)]
pub struct PlayersArgs {
    #[command(flatten)]
    game: GameArg,
    #[command(flatten)]
    period: PeriodArgs,
    #[command(flatten)]
    practice: PracticeArg,
    #[command(flatten)]
    unaided: UnaidedFilter,

    #[arg(long, help = text!(
        "Only the rounds whose secret the computer drew",
        "Só as partidas cujo segredo foi sorteado pelo computador",
    ))]
    drawn: bool,

    #[arg(long, value_name = "N", value_parser = parse_count, help = text!(
        "Leave out of each ranking whoever has fewer rounds in it",
        "Só classifica quem tiver pelo menos este número de partidas nessa classificação",
    ))]
    min_played: Option<u64>,

    #[command(flatten)]
    csv: CsvArg,
}

/// The rounds of one ranking. They have the same game and settings, and their secrets were all drawn
/// or all chosen, because whoever chooses a secret could guess it at once.
struct SettingsGroup {
    /// The game's index in [`GAMES`].
    game: usize,
    settings_json: String,
    is_drawn: bool,
    title: Text,
    /// Rounds with no name count here too. A record that such a round holds belongs to nobody.
    everybody: Totals,
    by_player: BTreeMap<String, Totals>,
}

impl SettingsGroup {
    fn standings(&self) -> Vec<Standing<'_>> {
        rank(self.by_player.iter())
    }

    fn to_json(&self, totals: &Totals) -> SettingsJson<'_> {
        let settings = serde_json::from_str(&self.settings_json).ok();
        SettingsJson { settings, drawn: self.is_drawn, totals: totals.to_json() }
    }

    fn is_record_holder(&self, player: &str) -> bool {
        self.everybody.holder.as_deref() == Some(player)
    }
}

pub fn players(args: &PlayersArgs, app: &mut App) -> CommandResult {
    let mode = app.mode;
    let table = args.csv.table(CSV_COLUMNS, app)?;
    let groups = load_groups(app.store.begin_read()?, args)?;
    if let Some(mut table) = table {
        groups.iter().for_each(|group| add_csv_rows(&mut table, group));
        return table.finish(app);
    }
    let note = text!(
        "\nWith --practice, every win counts as won alone.",
        "\nCom --treino, todas as vitórias contam como se fossem sem ajuda."
    );
    let note = paint(FAINT, note).only_if(args.practice.is_counted && !groups.is_empty());
    let text = || rankings_text(&groups, mode) + note;
    let reply = mode.reply(|| json_object("players", rows_json(&groups)), text);
    let next = translate("quente set-secret --player Ana");
    Ok(if groups.is_empty() { reply.with_next(next) } else { reply })
}

/// The groups that have a named player: by game, and then in the order they were first played.
fn load_groups(transaction: &Transaction, args: &PlayersArgs) -> Result<Vec<SettingsGroup>, Error> {
    let (filter, mut roster) = (args.period.filter(), Roster::default());
    let (mut groups, mut indexes, mut rows) = (Vec::new(), HashMap::new(), 0);
    let history = transaction.history();
    for round in history.oldest_first()? {
        let round = &round?;
        let damaged = |flaw| history.error_in(round, flaw);
        // The first spelling may be in a round that is not wanted.
        let player = round.player.as_deref().map(|name| roster.add(name).to_owned());
        let meta = &round.meta();
        if !(args.game.matches(round) && filter.matches(meta) && args.unaided.matches(meta)) {
            continue;
        }
        let game = GAMES
            .iter()
            .position(|game| game.info.name == round.game)
            .ok_or(Flaw::UnknownGame)
            .map_err(damaged)?;
        let (settings_json, mut result) =
            (GAMES[game].to_result)(round, args.practice.is_counted).map_err(damaged)?;
        if result.counts_as.is_none() || (args.drawn && !result.is_drawn) {
            continue;
        }
        result.player.clone_from(&player);
        let key = (game, settings_json.clone(), result.is_drawn);
        if !indexes.contains_key(&key) {
            indexes.insert(key.clone(), groups.len());
            let title = (GAMES[game].settings_title)(round).map_err(damaged)?;
            groups.push(SettingsGroup {
                game,
                settings_json,
                is_drawn: result.is_drawn,
                title: title + " · " + secrets_text(result.is_drawn),
                everybody: Totals::default(),
                by_player: BTreeMap::new(),
            });
        }
        let group = &mut groups[indexes[&key]];
        group.everybody.add(&result);
        if let Some(player) = player {
            rows += usize::from(!group.by_player.contains_key(&player));
            group.by_player.entry(player).or_default().add(&result);
        }
        check_row_count(rows.max(groups.len()))?;
    }
    for group in &mut groups {
        group.by_player.retain(|_, totals| totals.tally.ranked() >= args.min_played.unwrap_or(0));
    }
    groups.retain(|group| !group.by_player.is_empty());
    groups.sort_by_key(|group| group.game);
    Ok(groups)
}

fn secrets_text(is_drawn: bool) -> Text {
    if is_drawn {
        text!("drawn secrets", "segredos sorteados")
    } else {
        text!("chosen secrets", "segredos escolhidos")
    }
}

/// One player in one game.
#[derive(Default, Serialize)]
struct RowJson<'a> {
    player: &'a str,
    game: &'static str,
    played: u64,
    won: u64,
    won_alone: u64,
    won_with_help: u64,
    records: u64,
    by_settings: Vec<SettingsJson<'a>>,
}

#[derive(Serialize)]
struct SettingsJson<'a> {
    settings: Option<&'a RawValue>,
    drawn: bool,
    #[serde(flatten)]
    totals: TotalsJson,
}

/// The rows, sorted by player and then by game.
fn rows_json(groups: &[SettingsGroup]) -> Vec<RowJson<'_>> {
    let mut rows = BTreeMap::<(&str, usize), RowJson>::new();
    for group in groups {
        for (player, totals) in &group.by_player {
            let new =
                || RowJson { player, game: GAMES[group.game].info.name, ..RowJson::default() };
            let row = rows.entry((player, group.game)).or_insert_with(new);
            row.played += totals.tally.played();
            row.won += totals.tally.won();
            row.won_alone += totals.tally.won_alone;
            row.won_with_help += totals.tally.helped_wins;
            row.records += u64::from(group.is_record_holder(player));
            row.by_settings.push(group.to_json(totals));
        }
    }
    rows.into_values().collect()
}

/// Adds a row for each player of the group, best first.
fn add_csv_rows(table: &mut Csv, group: &SettingsGroup) {
    for Standing { rank, player, totals } in group.standings() {
        let mut row = json!(group.to_json(totals));
        row["player"] = json!(player);
        row["game"] = json!(GAMES[group.game].info.name);
        row["rank"] = json!(rank);
        table.row(&row);
    }
}

fn rankings_text(groups: &[SettingsGroup], mode: OutputMode) -> Text {
    if groups.is_empty() {
        return text!(
            "There is nobody to rank: no named player has the rounds that were asked for.",
            "Não há quem classificar: nenhum jogador com nome terminou as partidas pedidas."
        );
    }
    let table = |group: &SettingsGroup| {
        let best_text = |player: &str, best| {
            let mark = text!(" (record)", " (recorde)").only_if(group.is_record_holder(player));
            (GAMES[group.game].record_value_text)(best) + mark
        };
        let standings = group.standings();
        paint(STRONG, group.title.clone()) + "\n" + ranking_table(&standings, best_text)
    };
    let all_totals = groups.iter().flat_map(|group| group.by_player.values());
    let note = practice_note(all_totals.map(|totals| totals.tally.practice_wins).sum(), mode);
    let has_order = groups.iter().any(|group| group.by_player.len() > 1);
    let order = paint(FAINT, ORDER_NOTE).only_if(has_order);
    lines([paragraphs(groups.iter().map(table)), order]) + note
}
