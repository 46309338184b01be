//! `top`, `records` and `stats`: the assignment's functions, on the saved rounds.

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::level::{self, Levels};
use crate::assignment;
use crate::cli::app::App;
use crate::cli::failure::Failure;
use crate::cli::front::Action;
use crate::cli::paint::{ACCENT, STRONG, paint};
use crate::cli::reply::{Outcome, keyed};
use crate::cli::typed::natural;
use crate::cli::verbs::{PlayerFilter, move_command, status_name};
use crate::cli::words::both;
use crate::games::hot_cold::{HotCold, LevelRecords, Played, Scores};
use crate::lang::Lang;
use crate::store::Kept;
use crate::table::Table;

const TOP: u64 = 10;
const LISTED: usize = 10;
const LONGEST_BAR: u64 = 40;

#[derive(Args, Default)]
#[group(skip)]
pub(in crate::cli) struct Filter {
    #[arg(long, value_name = "LEVEL", value_parser = level::FILTER, help = both!(
        "facil, medio, dificil or all (0, the default)",
        "facil, medio, dificil ou todos (0, por omissão)",
    ))]
    level: Option<Levels>,
    #[command(flatten)]
    player: PlayerFilter,
}

impl From<Option<Levels>> for Filter {
    fn from(level: Option<Levels>) -> Self {
        Self { level, ..Self::default() }
    }
}

impl Filter {
    /// The player's rounds added up, and the command that would add to them.
    fn load(&self, listed: usize, app: &mut App) -> Result<(Scores, String), Failure> {
        let lang = app.voice.lang;
        let player = self.player.name(lang)?;
        Ok(app.store.read(|ledger| {
            let mut scores = Scores::listing(listed);
            let mut add = |Kept { tag, round }: &Kept<HotCold>| {
                if tag.is_by(player.as_deref()) {
                    scores.add(tag.id, tag.player.as_deref(), round.view());
                }
            };
            ledger.history().each_of(&mut add)?;
            let Some(open) = ledger.open()? else {
                return Ok((scores, "quente set-secret".into()));
            };
            add(&open);
            Ok((scores, move_command::<HotCold>(lang)))
        })?)
    }

    fn levels(&self) -> Levels {
        self.level.unwrap_or_default()
    }
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Top {
    #[arg(value_parser = natural, help = both!("How many (default: 10)", "Quantos (por omissão, 10)"))]
    pub(in crate::cli) n: Option<u64>,
    #[command(flatten)]
    pub(in crate::cli) filter: Filter,
}

impl Action for Top {
    fn run(&self, app: &mut App) -> Outcome {
        #[derive(Serialize)]
        struct Tried {
            number: i32,
            count: u64,
        }

        let (scores, next) = self.filter.load(0, app)?;
        let n = self.n.unwrap_or(TOP).try_into().unwrap_or(usize::MAX);
        let top = assignment::most_tried(&scores, n, self.filter.levels().0);
        let json = || {
            keyed(
                "top",
                top.iter().map(|&(number, count)| Tried { number, count }).collect::<Vec<_>>(),
            )
        };
        Ok(app.voice.reply(json, |lang| bars(&top, lang)).then(next))
    }
}

fn bars(top: &[(i32, u64)], lang: Lang) -> String {
    let Some(&(_, most)) = top.first() else {
        return lang.pick("There are no numbers to list.", "Não há números para listar.").into();
    };
    let mut table = Table::new(">><");
    table
        .row(lang.pick(["Number", "Tries"], ["Número", "Vezes"]).map(|title| paint(STRONG, title)));
    for (number, count) in top {
        let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most.max(10)) as usize);
        table.row([number.to_string(), count.to_string(), paint(ACCENT, bar)]);
    }
    table.to_string()
}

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

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Stats {
    #[command(flatten)]
    filter: Filter,
}

impl Action for Stats {
    fn run(&self, app: &mut App) -> Outcome {
        let ((scores, next), Levels(level)) = (self.filter.load(0, app)?, self.filter.levels());
        let (played, won) = (scores.played(level), scores.won(level));
        let (mean, mean_guess) =
            (assignment::mean_attempts(&scores, level), assignment::mean_guess(&scores, level));
        let (min, max) =
            (assignment::min_attempts(&scores, level), assignment::max_attempts(&scores, level));
        let json = || {
            json!({
                "played": played, "won": won, "mean_attempts": mean,
                "min_attempts": min, "max_attempts": max, "mean_guess": mean_guess,
            })
        };
        let text = |lang: Lang| {
            let whole =
                |number: Option<u32>| number.map_or("–".into(), |number| number.to_string());
            let mut table = Table::new("<>");
            let mut row = |english: &str, portuguese, value| {
                table.row([lang.pick(english, portuguese).into(), value])
            };
            row(
                "Level",
                "Nível",
                level.map_or(lang.pick("all", "todos"), |level| level.name()).to_owned(),
            );
            row("Played", "Nº Jogos", played.to_string());
            row("Won", "Ganhos", won.to_string());
            row("Mean attempts", "Média de tentativas", lang.decimal(mean));
            row("Fewest attempts", "Mínimo de tentativas", whole(min));
            row("Most attempts", "Máximo de tentativas", whole(max));
            row(
                "Mean of the numbers tried",
                "Média dos números tentados",
                lang.decimal(mean_guess),
            );
            table.to_string()
        };
        Ok(app.voice.reply(json, text).then(next))
    }
}
