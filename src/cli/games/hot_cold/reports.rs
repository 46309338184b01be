//! `top` and `stats`: the results of the assignment's functions for the saved rounds.

use clap::Args;
use serde::Serialize;

use super::level::{LEVELS_OR_ALL, LevelFilter};
use crate::cli::app::App;
use crate::cli::game::GameText;
use crate::cli::output::{CommandResult, Error, Reply, both, json_object};
use crate::cli::terminal::style::{ACCENT, STRONG, paint};
use crate::cli::verbs::{self, FilterArgs, PracticeArg, practice_note};
use crate::hot_cold::{HotCold, Level, Scores};
use crate::table::Table;
use crate::{Lang, assignment, saved, say};

const DEFAULT_TOP: u64 = 10;
/// The width of the longest bar in the chart of `top`.
const MAX_BAR_WIDTH: u64 = 40;

#[derive(Args, Default)]
pub struct ScoreFilter {
    #[arg(long, value_name = "LEVEL", value_parser = LEVELS_OR_ALL, help = both!(
        "facil, medio, dificil or all (0, the default)",
        "facil, medio, dificil ou todos (0, por omissão)",
    ))]
    pub level: Option<LevelFilter>,
    #[command(flatten)]
    pub rounds: FilterArgs,
}

impl ScoreFilter {
    pub fn level(&self) -> Option<Level> {
        self.level.and_then(|LevelFilter(level)| level)
    }

    /// Counts the saved rounds that were asked for, and lists up to `listed` of each level.
    pub fn load_scores(
        &self,
        listed: usize,
        practice: PracticeArg,
        app: &mut App,
    ) -> Result<Scores, Error> {
        let filter = self.rounds.filter()?;
        let mut empty = Scores::listing(listed);
        empty.counts_practice = practice.is_counted;
        Ok(saved::load_scores(app.store.begin_read()?, empty, |meta| filter.matches(meta))?)
    }

    /// Completes a report with what to do next: go on with the open round, or start one.
    pub fn finish(&self, report: Reply, app: &mut App) -> CommandResult {
        let (game, is_open) = (HotCold::INFO, verbs::has_open_round::<HotCold>(app)?);
        let next = if is_open { game.move_command(app.mode) } else { game.new_command(app.mode) };
        self.rounds.or_no_such_player(report.with_next(next), app)
    }
}

#[derive(Serialize)]
struct TriedJson {
    number: i32,
    count: u64,
}

pub fn top(n: Option<u64>, filter: &ScoreFilter, app: &mut App) -> CommandResult {
    let n = n.unwrap_or(DEFAULT_TOP).try_into().unwrap_or(usize::MAX);
    let scores = filter.load_scores(0, PracticeArg::default(), app)?;
    let top = assignment::most_tried(&scores, n, filter.level());
    let rows = top.iter().map(|&(number, count)| TriedJson { number, count });
    let json = || json_object("top", rows.collect::<Vec<_>>());
    filter.finish(app.mode.reply(json, |lang| bar_chart(&top, lang)), app)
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

pub fn stats(filter: &ScoreFilter, practice: PracticeArg, app: &mut App) -> CommandResult {
    let (scores, level) = (filter.load_scores(0, practice, app)?, filter.level());
    let stats = Stats {
        played: scores.played(level),
        won: scores.won(level),
        mean_attempts: assignment::mean_attempts(&scores, level),
        min_attempts: assignment::min_attempts(&scores, level),
        max_attempts: assignment::max_attempts(&scores, level),
        mean_guess: assignment::mean_guess(&scores, level),
    };
    let note = practice_note(scores.wins_left_out(level), app.mode);
    filter.finish(app.mode.reply(|| &stats, |lang| stats_text(&stats, level, lang) + &note), app)
}

fn stats_text(stats: &Stats, level: Option<Level>, lang: Lang) -> String {
    let or_dash = |number: Option<u32>| number.map_or("–".into(), |number| number.to_string());
    let level = level.map_or(lang.pick("all", "todos"), Level::name);
    let mut table = Table::new("<>");
    for (english, portuguese, value) in [
        ("Level", "Nível", level.to_owned()),
        ("Played", "Partidas", stats.played.to_string()),
        ("Won", "Vitórias", stats.won.to_string()),
        ("Mean attempts", "Média de tentativas", lang.one_place(stats.mean_attempts)),
        ("Fewest attempts", "Mínimo de tentativas", or_dash(stats.min_attempts)),
        ("Most attempts", "Máximo de tentativas", or_dash(stats.max_attempts)),
        (
            "Mean of the numbers tried",
            "Média dos números tentados",
            lang.one_place(stats.mean_guess),
        ),
    ] {
        table.row([lang.pick(english, portuguese), &value]);
    }
    table.to_string()
}
