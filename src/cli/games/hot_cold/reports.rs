//! `top`, `stats` and `records`: the results of the assignment's functions for the saved rounds.

use clap::Args;
use serde::Serialize;

use super::level::{LEVELS_OR_ALL, LevelFilter, ascii_name};
use crate::cli::app::App;
use crate::cli::game::GameText;
use crate::cli::output::{CommandResult, Error, both, json_object};
use crate::cli::terminal::style::{ACCENT, STRONG, paint};
use crate::cli::verbs::{self, PlayerFilter};
use crate::hot_cold::{HotCold, Level, LevelRecords, Played, Records, Scores};
use crate::table::Table;
use crate::{Lang, assignment, saved, say};

const DEFAULT_TOP: u64 = 10;
/// The width of the longest bar in the chart of `top`.
const MAX_BAR_WIDTH: u64 = 40;
/// How many rounds of each level `records` lists without `--all`.
const ROUNDS_LISTED: usize = 10;

#[derive(Args, Default)]
pub struct Filter {
    #[arg(long, value_name = "LEVEL", value_parser = LEVELS_OR_ALL, help = both!(
        "facil, medio, dificil or all (0, the default)",
        "facil, medio, dificil ou todos (0, por omissão)",
    ))]
    pub level: Option<LevelFilter>,
    #[command(flatten)]
    pub player: PlayerFilter,
}

impl Filter {
    fn level(&self) -> Option<Level> {
        self.level.and_then(|LevelFilter(level)| level)
    }

    /// Counts the player's saved rounds, and lists up to `listed` of each level.
    fn load_scores(&self, listed: usize, app: &mut App) -> Result<Scores, Error> {
        let player = self.player.name()?;
        let load = |transaction: &mut _| saved::load_scores(transaction, player.as_deref(), listed);
        Ok(app.store.read(load)?)
    }
}

/// The command to suggest after a report: go on with the open round, or start one.
fn next_command(app: &mut App) -> Result<String, Error> {
    let is_open = verbs::has_open_round::<HotCold>(app)?;
    let game = HotCold::INFO;
    Ok(if is_open { game.move_command(app.mode) } else { game.new_command(app.mode) })
}

#[derive(Serialize)]
struct TriedJson {
    number: i32,
    count: u64,
}

pub fn top(n: Option<u64>, filter: &Filter, app: &mut App) -> CommandResult {
    let n = n.unwrap_or(DEFAULT_TOP).try_into().unwrap_or(usize::MAX);
    let top = assignment::most_tried(&filter.load_scores(0, app)?, n, filter.level());
    let rows = top.iter().map(|&(number, count)| TriedJson { number, count });
    let json = || json_object("top", rows.collect::<Vec<_>>());
    Ok(app.mode.reply(json, |lang| bar_chart(&top, lang)).with_next(next_command(app)?))
}

fn bar_chart(top: &[(i32, u64)], lang: Lang) -> String {
    let Some(&(_, most)) = top.first() else {
        return say!(lang, "There are no numbers to list.", "Não há números para listar.");
    };
    let titles = lang.pick(["Number", "Tries"], ["Número", "Vezes"]);
    let mut table = Table::new(">><");
    table.row(titles.map(|title| paint(STRONG, title)));
    for (number, count) in top {
        let bar = "█".repeat((count * MAX_BAR_WIDTH).div_ceil(most.max(10)) as usize);
        table.row([number.to_string(), count.to_string(), paint(ACCENT, bar)]);
    }
    table.to_string()
}

#[derive(Serialize)]
struct Stats {
    played: u64,
    won: u64,
    mean_attempts: Option<f64>,
    min_attempts: Option<u32>,
    max_attempts: Option<u32>,
    mean_guess: Option<f64>,
}

pub fn stats(filter: &Filter, app: &mut App) -> CommandResult {
    let (scores, level) = (filter.load_scores(0, app)?, filter.level());
    let stats = Stats {
        played: scores.played(level),
        won: scores.won(level),
        mean_attempts: assignment::mean_attempts(&scores, level),
        min_attempts: assignment::min_attempts(&scores, level),
        max_attempts: assignment::max_attempts(&scores, level),
        mean_guess: assignment::mean_guess(&scores, level),
    };
    let reply = app.mode.reply(|| &stats, |lang| stats_text(&stats, level, lang));
    Ok(reply.with_next(next_command(app)?))
}

fn stats_text(stats: &Stats, level: Option<Level>, lang: Lang) -> String {
    let or_dash = |number: Option<u32>| number.map_or("–".into(), |number| number.to_string());
    let level = level.map_or(lang.pick("all", "todos"), Level::name);
    let mut table = Table::new("<>");
    for (english, portuguese, value) in [
        ("Level", "Nível", level.to_owned()),
        ("Played", "Partidas", stats.played.to_string()),
        ("Won", "Vitórias", stats.won.to_string()),
        ("Mean attempts", "Média de tentativas", lang.decimal(stats.mean_attempts)),
        ("Fewest attempts", "Mínimo de tentativas", or_dash(stats.min_attempts)),
        ("Most attempts", "Máximo de tentativas", or_dash(stats.max_attempts)),
        ("Mean of the numbers tried", "Média dos números tentados", lang.decimal(stats.mean_guess)),
    ] {
        table.row([lang.pick(english, portuguese), &value]);
    }
    table.to_string()
}

#[derive(Serialize)]
struct RecordsJson<'a> {
    records: Vec<LevelJson<'a>>,
    mean_guess: Option<f64>,
}

#[derive(Serialize)]
struct LevelJson<'a> {
    level: &'static str,
    played: u64,
    won: u64,
    best: Option<u32>,
    holder: Option<&'a str>,
    mean_attempts: Option<f64>,
    max_attempts: Option<u32>,
    rounds: Vec<PlayedJson>,
}

#[derive(Serialize)]
struct PlayedJson {
    id: u64,
    status: String,
    attempts: u32,
    practice: bool,
}

impl<'a> LevelJson<'a> {
    fn new(row: &'a LevelRecords) -> Self {
        let round = |round: &Played| PlayedJson {
            id: round.id,
            status: round.status.to_string(),
            attempts: round.attempts,
            practice: round.practice,
        };
        Self {
            level: ascii_name(row.level),
            played: row.played,
            won: row.won,
            best: row.best,
            holder: row.holder.as_deref(),
            mean_attempts: row.mean_attempts,
            max_attempts: row.max_attempts,
            rounds: row.rounds.iter().map(round).collect(),
        }
    }
}

pub fn records(filter: &Filter, all: bool, app: &mut App) -> CommandResult {
    let scores = filter.load_scores(if all { usize::MAX } else { ROUNDS_LISTED }, app)?;
    let records = assignment::records(&scores, filter.level());
    let json = || RecordsJson {
        records: records.rows.iter().map(LevelJson::new).collect(),
        mean_guess: records.mean_guess,
    };
    Ok(app.mode.reply(json, |lang| records_text(&records, lang)).with_next(next_command(app)?))
}

/// The assignment's table, with its first line in bold.
fn records_text(records: &Records, lang: Lang) -> String {
    let table = records.to_text(lang);
    let (titles, rest) = table.split_once('\n').unwrap_or_default();
    format!("{}\n{rest}", paint(STRONG, titles))
}
