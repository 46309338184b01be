//! `records`: the assignment's table.

use clap::Args;
use serde::Serialize;

use super::filter::Filter;
use super::level;
use crate::assignment;
use crate::cli::app::App;
use crate::cli::front::Action;
use crate::cli::paint::{STRONG, paint};
use crate::cli::reply::{Outcome, keyed};
use crate::cli::verbs::status_name;
use crate::cli::words::both;
use crate::games::hot_cold::{LevelRecords, Played};

const LISTED: usize = 10;

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Records {
    #[command(flatten)]
    pub(in crate::cli) filter: Filter,
    #[arg(long, help = both!("List every round, not just the latest 10", "Lista todos os jogos, e não só os últimos 10"))]
    pub(in crate::cli) all: bool,
}

impl Action for Records {
    fn run(&self, app: &mut App) -> Outcome {
        let (scores, next) = self.filter.load(if self.all { usize::MAX } else { LISTED }, app)?;
        let records = assignment::records(&scores, self.filter.levels().0);
        let json = || keyed("records", records.rows.iter().map(RowJson::of).collect::<Vec<_>>());
        let text = |lang| {
            let mut table = Vec::new();
            // A vector takes whatever is written to it.
            let _ = records.write_to(&mut table, lang);
            let table = String::from_utf8_lossy(&table);
            let (titles, rest) = table.split_once('\n').unwrap_or_default();
            format!("{}\n{}", paint(STRONG, titles), rest.trim_end())
        };
        Ok(app.voice.reply(json, text).then(next))
    }
}

#[derive(Serialize)]
struct RowJson<'a> {
    level: &'static str,
    played: u64,
    won: u64,
    best: Option<u32>,
    holder: Option<&'a str>,
    rounds: Vec<PlayedJson>,
}

#[derive(Serialize)]
struct PlayedJson {
    id: u64,
    status: &'static str,
    attempts: u32,
}

impl<'a> RowJson<'a> {
    fn of(row: &'a LevelRecords) -> Self {
        let round = |round: &Played| PlayedJson {
            id: round.id,
            status: status_name(round.status),
            attempts: round.attempts,
        };
        Self {
            level: level::key(row.level),
            played: row.played,
            won: row.won,
            best: row.best,
            holder: row.holder.as_deref(),
            rounds: row.rounds.iter().map(round).collect(),
        }
    }
}
