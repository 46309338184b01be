//! `records`: the assignment's table for the saved rounds. With `--all` it may list millions, so it
//! is printed while it is made.

use clap::Args;
use serde::{Serialize, Serializer};

use super::reports::{ScoreFilter, notes};
use super::setup::ascii_name;
use crate::assignment;
use crate::cli::app::App;
use crate::cli::commands::player_names::use_first_spellings;
use crate::cli::commands::round::{PracticeArg, Totals};
use crate::cli::output::out_file::Output;
use crate::cli::output::{CommandResult, OutputMode, Reply, Session};
use crate::cli::terminal::style::{FAINT, STRONG, paint, styled};
use crate::cli::terminal::width::width;
use crate::hot_cold::{HotCold, LevelRecords, Played, Records};
use crate::store::{SavedAs, Stored};
use crate::text::{Text, text};

/// The most rounds of each level that are listed without `--all`.
const ROUNDS_LISTED: usize = 10;
/// A longer table is printed in parts of this many lines.
const LINES_AT_ONCE: usize = 1_000;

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
    won_alone: u64,
    won_with_help: u64,
    best: Option<u32>,
    holder: Option<&'a str>,
    mean_attempts: Option<f64>,
    max_attempts: Option<u32>,
    #[serde(serialize_with = "serialize_rounds")]
    rounds: &'a [Played],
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
    helped: bool,
}

fn serialize_rounds<S: Serializer>(rounds: &[Played], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rounds.iter().map(
        |&Played { id, status, attempts, practice, helped }| PlayedJson {
            id,
            status: status.to_string(),
            attempts,
            practice,
            helped,
        },
    ))
}

impl<'a> LevelJson<'a> {
    fn new(row: &'a LevelRecords, totals: &Totals) -> Self {
        Self {
            level: ascii_name(row.level),
            played: row.played,
            won: row.won,
            won_alone: totals.tally.won_alone,
            won_with_help: totals.tally.helped_wins,
            best: row.best,
            holder: row.holder.as_deref(),
            mean_attempts: row.mean_attempts,
            max_attempts: row.max_attempts,
            rounds: &row.rounds,
            settings: SavedAs::from_value(&row.level),
            mean: totals.mean(),
            streak: totals.tally.streak,
            best_streak: totals.tally.best_streak,
        }
    }
}

pub fn records(args: &LevelRecordsArgs, app: &mut App) -> CommandResult {
    let (level, mode) = (args.filter.level(), app.mode);
    let listed = if args.all { usize::MAX } else { ROUNDS_LISTED };
    let (scores, totals) = args.filter.load_scores(listed, args.practice, app)?;
    let (mut records, notes) = (assignment::records(&scores, level), notes(&scores, level, mode));
    drop(scores);
    use_first_spellings(records.rows.iter_mut().filter_map(|row| row.holder.as_mut()), app)?;

    if mode.json {
        let rows = records.rows.iter().map(|row| LevelJson::new(row, &totals[row.level as usize]));
        let json = RecordsJson { records: rows.collect(), mean_guess: records.mean_guess };
        return Ok(Output::long_json(&json, &mut app.console));
    }
    let text = print_table(&records, app) + notes + left_out_note(&records, mode);
    args.filter.finish(Reply::from_text(text), app)
}

/// Prints the table with its titles in bold, except for its last part, which it returns.
fn print_table(records: &Records, app: &mut App) -> Text {
    let mut lines = records.lines(width(), app.lang());
    let mut part = vec![styled(STRONG, lines.next().unwrap_or_default())];
    for line in lines {
        if part.len() == LINES_AT_ONCE {
            app.console.print(&(part.join("\n") + "\n"));
            part.clear();
        }
        part.push(line);
    }
    part.join("\n").into()
}

/// A line that says how to see the rounds that are not listed, if there are any.
fn left_out_note(records: &Records, mode: OutputMode) -> Text {
    let how = match mode.session {
        Session::Menu => text!(
            "Outside the menu, quente records --all lists every round.",
            "Fora do menu, quente recordes --tudo lista todas as partidas."
        ),
        _ => {
            text!(
                "To list every round, add --all.",
                "Para listar todas as partidas, acrescente --tudo."
            )
        }
    };
    let is_short = records.rows.iter().any(|row| (row.rounds.len() as u64) < row.played);
    (Text::from("\n") + paint(FAINT, how)).only_if(is_short)
}
