//! `top`, `stats` and `records`: the results of the assignment's functions for the saved rounds.

use clap::Args;
use serde::Serialize;

use super::setup::{LEVELS_OR_ALL, LevelFilter, ascii_name};
use crate::assignment;
use crate::cli::app::App;
use crate::cli::game::{GameText, RoundView};
use crate::cli::output::{CommandResult, Error, OutputMode, Reply, Session, json_object};
use crate::cli::players::use_first_spellings;
use crate::cli::terminal::style::{ACCENT, FAINT, STRONG, paint, styled};
use crate::cli::verbs::{
    self, FilterArgs, PracticeArg, RoundResult, Totals, UnaidedFilter, practice_note,
};
use crate::hot_cold::{HotCold, Level, LevelRecords, Played, Records, Scores};
use crate::store::{SavedAs, Stored};
use crate::table::Table;
use crate::text::{Text, one_place_or_dash, text};

const DEFAULT_TOP: u64 = 10;
/// The width of the longest bar in the chart of `top`.
const MAX_BAR_WIDTH: u64 = 40;
/// The most rounds of each level that are listed without `--all`.
const ROUNDS_LISTED: usize = 10;
/// The most lines of text without `--all`. On a screen of 24, this leaves room for what stands
/// around it: the prompts and the next command at the shell, or the score and the options of
/// `menu`.
const MAX_LINES: usize = 18;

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
    fn level(&self) -> Option<Level> {
        self.level.and_then(|LevelFilter(level)| level)
    }

    /// Counts the saved rounds that were asked for, and lists up to `listed` of each level. It also
    /// gives each level's totals, as the other games have them.
    fn load_scores(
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
                scores.add(round.meta.id, round.meta.player.as_deref(), round.view);
                let result = RoundResult::new(&round, practice.is_counted);
                totals[*round.view.settings() as usize].add(&result);
            }
        })?;
        Ok((scores, totals))
    }

    /// Completes a report with what to do next: go on with the open round, or start one.
    fn finish(&self, report: Reply, app: &mut App) -> CommandResult {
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
    for (number, count) in top {
        let bar = "█".repeat((count * MAX_BAR_WIDTH).div_ceil(most.max(10)) as usize);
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
    let note = practice_note(scores.wins_left_out(level), app.mode);
    filter.finish(app.mode.reply(|| &stats, || stats_text(&stats, level) + note), app)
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

#[derive(Args, Default)]
pub struct LevelRecordsArgs {
    #[command(flatten)]
    pub filter: ScoreFilter,

    #[command(flatten)]
    pub practice: PracticeArg,

    #[arg(long, help = text!(
        "List every round, not just the latest",
        "Lista todas as partidas, e não só as últimas",
    ))]
    pub all: bool,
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
    settings: <HotCold as Stored>::SavedSettings,
    mean: Option<f64>,
    streak: u64,
    best_streak: u64,
}

#[derive(Serialize)]
struct PlayedJson {
    id: u64,
    status: String,
    attempts: u32,
    practice: bool,
}

impl<'a> LevelJson<'a> {
    fn new(row: &'a LevelRecords, totals: &Totals) -> Self {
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
            settings: SavedAs::from_value(&row.level),
            mean: totals.mean,
            streak: totals.streak,
            best_streak: totals.best_streak,
        }
    }
}

pub fn records(args: &LevelRecordsArgs, app: &mut App) -> CommandResult {
    let (level, mode) = (args.filter.level(), app.mode);
    let listed = if args.all { usize::MAX } else { ROUNDS_LISTED };
    let (scores, totals) = args.filter.load_scores(listed, args.practice, app)?;
    let mut records = assignment::records(&scores, level);
    use_first_spellings(records.rows.iter_mut().filter_map(|row| row.holder.as_mut()), app)?;

    let json = || RecordsJson {
        records: records
            .rows
            .iter()
            .map(|row| LevelJson::new(row, &totals[row.level as usize]))
            .collect(),
        mean_guess: records.mean_guess,
    };
    let note = practice_note(scores.wins_left_out(level), mode);
    let reply = mode.reply(json, || {
        if args.all {
            records_text(&records, mode) + note
        } else {
            text_that_fits(records.clone(), &note, mode)
        }
    });
    args.filter.finish(reply, app)
}

/// Drops the oldest rounds of the longest list until the text fits. Each level keeps one.
fn text_that_fits(mut records: Records, note: &Text, mode: OutputMode) -> Text {
    loop {
        let text = records_text(&records, mode) + note.clone();
        let longest = records.rows.iter_mut().max_by_key(|row| row.rounds.len());
        match longest
            .filter(|row| row.rounds.len() > 1 && text.get(mode.lang).lines().count() > MAX_LINES)
        {
            Some(row) => {
                row.rounds.remove(0);
            }
            None => return text,
        }
    }
}

/// The assignment's table with its first line in bold, and how to see what it leaves out.
fn records_text(records: &Records, mode: OutputMode) -> Text {
    let text = records.to_text().map(|table| {
        let (titles, rest) = table.split_once('\n').unwrap_or_default();
        format!("{}\n{rest}", styled(STRONG, titles))
    });
    if records.rows.iter().all(|row| row.rounds.len() as u64 == row.played) {
        return text;
    }
    let how = match mode.session {
        Session::Menu => text!(
            "Outside the menu, quente records --all lists every round.",
            "Fora do menu, quente recordes --tudo lista todas as partidas."
        ),
        _ => {
            text!("To list every round, add --all.", "Para listar todas as partidas, junte --tudo.")
        }
    };
    text + "\n" + paint(FAINT, how)
}
