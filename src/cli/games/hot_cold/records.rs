//! `records`: the assignment's table for the saved rounds, made to fit one screen.

use clap::Args;
use serde::Serialize;

use super::level::ascii_name;
use super::reports::ScoreFilter;
use crate::assignment;
use crate::cli::app::App;
use crate::cli::output::{CommandResult, OutputMode, Place, both};
use crate::cli::terminal::style::{FAINT, STRONG, paint};
use crate::cli::verbs::{self, PracticeArg, practice_note};
use crate::hot_cold::{LevelRecords, Played, Records};

/// The most rounds of each level that are listed without `--all`.
const ROUNDS_LISTED: usize = 10;
/// The most lines of text without `--all`. On a screen of 24, this leaves room for what stands
/// around it: the prompts and the next command at the shell, or the score and the options of `menu`.
const MAX_LINES: usize = 18;

#[derive(Args, Default)]
pub struct LevelRecordsArgs {
    #[command(flatten)]
    pub filter: ScoreFilter,

    #[command(flatten)]
    pub practice: PracticeArg,

    #[arg(long, help = both!("List every round, not just the latest", "Lista todas as partidas, e não só as últimas"))]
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

pub fn records(args: &LevelRecordsArgs, app: &mut App) -> CommandResult {
    let (level, mode) = (args.filter.level(), app.mode);
    let listed = if args.all { usize::MAX } else { ROUNDS_LISTED };
    let scores = args.filter.load_scores(listed, args.practice, app)?;
    let mut records = assignment::records(&scores, level);
    verbs::use_first_spellings(records.rows.iter_mut().filter_map(|row| row.holder.as_mut()), app)?;

    let json = || RecordsJson {
        records: records.rows.iter().map(LevelJson::new).collect(),
        mean_guess: records.mean_guess,
    };
    let note = practice_note(scores.wins_left_out(level), mode);
    let reply = mode.reply(json, |_| {
        if args.all {
            text(&records, mode) + &note
        } else {
            text_that_fits(records.clone(), &note, mode)
        }
    });
    args.filter.finish(reply, app)
}

/// Drops the oldest rounds of the longest list until the text fits. Each level keeps one.
fn text_that_fits(mut records: Records, note: &str, mode: OutputMode) -> String {
    loop {
        let text = text(&records, mode) + note;
        let longest = records.rows.iter_mut().max_by_key(|row| row.rounds.len());
        match longest.filter(|row| row.rounds.len() > 1 && text.lines().count() > MAX_LINES) {
            Some(row) => {
                row.rounds.remove(0);
            }
            None => return text,
        }
    }
}

/// The assignment's table with its first line in bold, and how to see what it leaves out.
fn text(records: &Records, mode: OutputMode) -> String {
    let table = records.to_text(mode.lang);
    let (titles, rest) = table.split_once('\n').unwrap_or_default();
    let text = format!("{}\n{rest}", paint(STRONG, titles));
    if records.rows.iter().all(|row| row.rounds.len() as u64 == row.played) {
        return text;
    }
    let how = match mode.place {
        Place::Menu => mode.lang.pick(
            "Outside the menu, quente records --all lists every round.",
            "Fora do menu, quente recordes --tudo lista todas as partidas.",
        ),
        _ => mode.lang.pick(
            "To list every round, add --all.",
            "Para listar todas as partidas, junte --tudo.",
        ),
    };
    format!("{text}\n{}", paint(FAINT, how))
}
