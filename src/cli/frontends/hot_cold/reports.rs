//! `top` and `stats`: the results of the assignment's functions for the saved rounds.

use clap::Args;
use serde::Serialize;

use super::setup::{LEVELS_OR_ALL, LevelFilter};
use crate::assignment;
use crate::cli::app::App;
use crate::cli::commands::round::{
    self, FilterArgs, PracticeArg, RoundResult, Totals, UnaidedFilter, practice_note,
};
use crate::cli::frontends::traits::{GameText, RoundView};
use crate::cli::output::{CommandResult, Error, OutputMode, Reply, json_object};
use crate::cli::terminal::style::{ACCENT, FAINT, STRONG, paint};
use crate::cli::terminal::width::width;
use crate::hot_cold::{HotCold, Level, Scores};
use crate::text::table::Table;
use crate::text::{Text, one_place_or_dash, text};

const DEFAULT_TOP: u64 = 10;

#[derive(Args, Default)]
pub struct ScoreFilter {
    #[arg(long, value_name = "LEVEL", value_parser = LEVELS_OR_ALL, help = text!(
        "facil, medio, dificil or all (0, the default)",
        "facil, medio, dificil ou todos (0, por omissão)",
    ))]
    pub level: Option<LevelFilter>,
    #[command(flatten)]
    pub rounds: FilterArgs,
    #[command(flatten)]
    unaided: UnaidedFilter,
}

impl ScoreFilter {
    pub(super) fn level(&self) -> Option<Level> {
        self.level.and_then(|LevelFilter(level)| level)
    }

    /// Counts the saved rounds that were asked for, and lists up to `listed` of each level. It also
    /// gives each level's totals, as the other games have them.
    pub(super) fn load_scores(
        &self,
        listed: usize,
        practice: PracticeArg,
        app: &mut App,
    ) -> Result<(Scores, [Totals; 3]), Error> {
        let (filter, mut totals) = (self.rounds.filter()?, <[Totals; 3]>::default());
        let mut scores = Scores::listing(listed);
        scores.counts_practice = practice.is_counted;
        app.store.begin_read()?.for_each_round::<HotCold>(|stored| {
            let round = RoundView::new(stored);
            if filter.matches(round.meta) && self.unaided.matches(round.meta) {
                scores.add_new(round.meta.id, round.meta.player.as_deref(), round.view);
                let result = RoundResult::new(&round, practice.is_counted);
                totals[*round.view.settings() as usize].add(&result);
            }
        })?;
        Ok((scores, totals))
    }

    /// Completes a report with what to do next: go on with the open round, or start one.
    pub(super) fn finish(&self, report: Reply, app: &mut App) -> CommandResult {
        let (game, is_open) = (HotCold::INFO, round::has_open_round::<HotCold>(app)?);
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
    let (scores, _) = filter.load_scores(0, PracticeArg::default(), app)?;
    let top = assignment::most_tried(&scores, n, filter.level());
    let rows = top.iter().map(|&(number, count)| TriedJson { number, count });
    let json = || json_object("top", rows.collect::<Vec<_>>());
    filter.finish(app.mode.reply(json, || bar_chart(&top)), app)
}

fn bar_chart(top: &[(i32, u64)]) -> Text {
    let Some(&(_, most)) = top.first() else {
        return text!("There are no numbers to list.", "Não há números para listar.");
    };
    let titles = [text!("Number", "Número"), text!("Tries", "Vezes")];
    let mut table = Table::new(">><");
    table.row(titles.map(|title| paint(STRONG, title)));
    let longest_bar = width() as u64 / 2;
    for (number, count) in top {
        let bar = "█".repeat((count * longest_bar).div_ceil(most.max(10)) as usize);
        table.row([number.into(), count.into(), paint(ACCENT, bar)]);
    }
    table.to_text()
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
    let ((scores, _), level) = (filter.load_scores(0, practice, app)?, filter.level());
    let stats = Stats {
        played: scores.played(level),
        won: scores.won(level),
        mean_attempts: assignment::mean_attempts(&scores, level),
        min_attempts: assignment::min_attempts(&scores, level),
        max_attempts: assignment::max_attempts(&scores, level),
        mean_guess: assignment::mean_guess(&scores, level),
    };
    let note = notes(&scores, level, app.mode);
    filter.finish(app.mode.reply(|| &stats, || stats_text(&stats, level) + note), app)
}

/// The lines that say how the assignment's mean counts a loss, and which wins it leaves out.
pub(super) fn notes(scores: &Scores, level: Option<Level>, mode: OutputMode) -> Text {
    let losses = text!(
        "In the mean attempts, a loss counts as all the attempts of its level.",
        "Para a média, uma derrota vale o máximo de tentativas do nível."
    );
    (Text::from("\n") + paint(FAINT, losses)).only_if(scores.failures(level) > 0)
        + practice_note(scores.wins_left_out(level), mode)
}

fn stats_text(stats: &Stats, level: Option<Level>) -> Text {
    let or_dash = |number: Option<u32>| number.map_or("–".into(), Text::from);
    let level = level.map_or(text!("all", "todos"), |level| level.name().into());
    let mut table = Table::new("<>");
    table.row([text!("Level", "Nível"), level]);
    table.row([text!("Played", "Partidas"), stats.played.into()]);
    table.row([text!("Won", "Vitórias"), stats.won.into()]);
    table.row([
        text!("Mean attempts", "Média de tentativas"),
        one_place_or_dash(stats.mean_attempts),
    ]);
    table.row([text!("Fewest attempts", "Mínimo de tentativas"), or_dash(stats.min_attempts)]);
    table.row([text!("Most attempts", "Máximo de tentativas"), or_dash(stats.max_attempts)]);
    table.row([
        text!("Mean of the numbers tried", "Média dos números tentados"),
        one_place_or_dash(stats.mean_guess),
    ]);
    table.to_text()
}
