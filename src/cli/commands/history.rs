//! `history`: the finished rounds of every game.

use std::mem;

use clap::Args;
use jiff::tz::TimeZone;
use serde::Serialize;
use serde_json::json;
use serde_json::value::RawValue;

use super::player_names::{Roster, use_first_spellings};
use super::round::{FilterArgs, UnaidedFilter};
use crate::cli::app::App;
use crate::cli::args::parse_count;
use crate::cli::args::portuguese_names::translate;
use crate::cli::frontends::{GameArg, RoundSummary, game_of_round};
use crate::cli::output::csv::{Csv, CsvArg};
use crate::cli::output::out_file::Output;
use crate::cli::output::{CommandResult, Error, Reply};
use crate::cli::terminal::Console;
use crate::cli::terminal::style::{FAINT, STRONG, paint};
use crate::cli::terminal::width::fit;
use crate::store::{self, Envelope, Flaw, RoundMeta};
use crate::text::table::Table;
use crate::text::{Text, sanitize, text};

const DEFAULT_LIMIT: u64 = 20;
/// A longer list is printed while it is read, and in text as tables of this many rows.
const PAGE_ROUNDS: u64 = 1_000;
const CSV_COLUMNS: &[&str] = &[
    "id",
    "game",
    "settings",
    "player",
    "status",
    "practice",
    "started",
    "ended",
    "attempts_used",
    "time_ms",
    "three_bv",
    "drawn",
    "ended_local",
    "helped",
];

#[derive(Args)]
pub struct HistoryArgs {
    #[command(flatten)]
    game: GameArg,

    #[arg(long, value_name = "N", value_parser = parse_count, help = text!(
        "How many of the latest (default: 20, or all with --csv)",
        "Quantas partidas listar, das mais recentes (por omissão, 20, ou todas com --csv)",
    ))]
    limit: Option<u64>,

    #[arg(long, conflicts_with = "limit", help = text!("Every round", "Todas as partidas"))]
    all: bool,

    #[command(flatten)]
    filter: FilterArgs,

    #[command(flatten)]
    unaided: UnaidedFilter,

    #[command(flatten)]
    csv: CsvArg,
}

/// The rounds that were asked for, oldest first.
#[derive(Serialize)]
struct Page<T> {
    rounds: Vec<T>,
    /// True if earlier rounds were left out.
    more: bool,
}

impl HistoryArgs {
    /// Whether the list may be too long to keep in memory.
    pub fn is_long(&self) -> bool {
        self.all || self.limit.is_some_and(|limit| limit > PAGE_ROUNDS)
    }

    /// A function that says whether a round was asked for.
    fn round_filter(&self) -> Result<impl Fn(&Envelope) -> bool, Error> {
        let filter = self.filter.filter()?;
        Ok(move |round: &Envelope| {
            let meta = &round.meta();
            self.game.matches(round) && filter.matches(meta) && self.unaided.matches(meta)
        })
    }
}

pub fn history(args: &HistoryArgs, app: &mut App) -> CommandResult {
    if let Some(table) = args.csv.table(CSV_COLUMNS, app)? {
        return csv(table, args, app);
    }
    let reply = match (app.mode.json, args.is_long()) {
        (true, true) => long_json(args, app)?,
        (true, false) => Reply::from_json(&latest(args, app, to_json)?),
        (false, true) => page_reply(long_text(args, app)?),
        (false, false) => {
            let mut page = latest(args, app, summarize)?;
            let players = page.rounds.iter_mut().filter_map(|round| round.meta.player.as_mut());
            use_first_spellings(players, app)?;
            page_reply(page)
        }
    };
    args.filter.or_no_such_player(reply, app)
}

fn to_json(round: &Envelope) -> Result<Box<RawValue>, Flaw> {
    (game_of_round(round)?.to_json)(round)
}

fn summarize(round: &Envelope) -> Result<RoundSummary, Flaw> {
    (game_of_round(round)?.summarize)(round)
}

fn page_reply(Page { rounds, more }: Page<RoundSummary>) -> Reply {
    let note = text!(
        "There are earlier rounds. To list them too, use --all.",
        "Há partidas anteriores. Para as listar também, use --tudo."
    );
    Reply::from_text(match (more, rounds.is_empty()) {
        (false, _) => rounds_table(&rounds),
        (true, false) => rounds_table(&rounds) + "\n" + paint(FAINT, note),
        (true, true) => note,
    })
}

/// Reads a short list from its end, with each round as `decode` gives it.
fn latest<T>(
    args: &HistoryArgs,
    app: &mut App,
    decode: fn(&Envelope) -> Result<T, Flaw>,
) -> Result<Page<T>, Error> {
    let is_wanted = args.round_filter()?;
    let history = app.store.begin_read()?.history();
    let mut page = Page { rounds: Vec::new(), more: false };
    let limit = args.limit.unwrap_or(DEFAULT_LIMIT);
    for round in history.newest_first()? {
        match round {
            Ok(round) if !is_wanted(&round) => {}
            // Past the limit, a damaged line is no error: it is one more round that is left out.
            Ok(_) | Err(store::Error::Flawed { .. }) if page.rounds.len() as u64 == limit => {
                page.more = true;
                break;
            }
            Ok(round) => {
                page.rounds.push(decode(&round).map_err(|flaw| history.error_in(&round, flaw))?)
            }
            Err(error) => return Err(error.into()),
        }
    }
    page.rounds.reverse();
    Ok(page)
}

fn long_json(args: &HistoryArgs, app: &mut App) -> CommandResult {
    let mut output = Output::default();
    output.write(r#"{"rounds":["#, &mut app.console)?;
    let more = for_each_listed(args, app, to_json, |json, _, console| {
        output.write_item(json.get(), console)
    })?;
    Ok(output.finish_json(&format!(r#"],"more":{more}}}"#)))
}

/// Prints each page of the list except the last, which it returns.
fn long_text(args: &HistoryArgs, app: &mut App) -> Result<Page<RoundSummary>, Error> {
    let (mut rounds, lang) = (Vec::new(), app.lang());
    let more = for_each_listed(args, app, summarize, |round, meta, console| {
        if rounds.len() as u64 == PAGE_ROUNDS {
            console.print((rounds_table(&mem::take(&mut rounds)) + "\n\n").get(lang));
        }
        rounds.push(RoundSummary { meta, ..round });
        Ok(())
    })?;
    Ok(Page { rounds, more })
}

fn csv(mut table: Csv, args: &HistoryArgs, app: &mut App) -> CommandResult {
    let (mut output, zone) = (Output::create(table.out.clone())?, TimeZone::system());
    let to_row = |round: &Envelope| (game_of_round(round)?.to_row)(round);
    for_each_listed(args, app, to_row, |mut row, meta, console| {
        row["player"] = json!(meta.player);
        row["drawn"] = json!(!row["seed"].is_null());
        let local = |ended| zone.to_datetime(ended).strftime("%Y-%m-%d %H:%M:%S").to_string();
        row["ended_local"] = json!(meta.ended.map(local));
        table.row(&row);
        output.write(&table.take_text(), console)
    })?;
    args.filter.warn_of_no_such_player(app)?;
    output.write(&table.take_text(), &mut app.console)?;
    output.finish(table.rows, app)
}

/// Calls `print` with each round that was asked for, oldest first, as `decode` gives it. Its player
/// is given as first spelled. Returns whether earlier rounds were left out.
fn for_each_listed<T>(
    args: &HistoryArgs,
    app: &mut App,
    decode: fn(&Envelope) -> Result<T, Flaw>,
    mut print: impl FnMut(T, RoundMeta, &mut Console) -> Result<(), Error>,
) -> Result<bool, Error> {
    let is_wanted = args.round_filter()?;
    let (history, mut roster) = (app.store.begin_read()?.history(), Roster::default());
    let decode = |round: &Envelope| decode(round).map_err(|flaw| history.error_in(round, flaw));
    // Replay every round before any is printed, so that damage never leaves half a list.
    let mut count: u64 = 0;
    for round in history.in_file_order() {
        if let Some(round) = Some(round?).filter(&is_wanted) {
            history.check(&round)?;
            count += 1;
        }
    }
    let mut to_skip = count.saturating_sub(args.limit.unwrap_or(u64::MAX));
    let more = to_skip > 0;
    for round in history.oldest_first()? {
        let round = &round?;
        let mut meta = round.meta();
        meta.player = meta.player.map(|name| roster.add(&name).into());
        match (is_wanted(round), to_skip) {
            (false, _) => {}
            (true, 0) => print(decode(round)?, meta, &mut app.console)?,
            (true, _) => to_skip -= 1,
        }
    }
    Ok(more)
}

fn rounds_table(rounds: &[RoundSummary]) -> Text {
    if rounds.is_empty() {
        return text!(
            "There are no finished rounds to list.",
            "Não há partidas terminadas para listar."
        );
    }
    let zone = TimeZone::system();
    let mut table = Table::new("><<<<");
    let titles = [
        text!("Id", "Id"),
        text!("Ended", "Fim"),
        text!("Game", "Jogo"),
        text!("Result", "Resultado"),
        text!("Player", "Jogador"),
    ];
    table.row(titles.map(|title| paint(STRONG, title)));
    for RoundSummary { game, meta, settings, result, .. } in rounds {
        let ended = zone
            .to_datetime(meta.ended.unwrap_or(meta.started))
            .strftime("%Y-%m-%d %H:%M")
            .to_string();
        let player = sanitize(meta.player.as_deref().unwrap_or_default(), 12);
        let game = translate(game) + " " + settings.map(|settings| sanitize(settings, 12));
        table.row([meta.id.into(), ended.into(), game, result.clone(), player.into()]);
    }
    if rounds.iter().any(|round| round.is_practice) {
        return fit(&table) + "\n" + paint(FAINT, text!("* practice", "* treino"));
    }
    fit(&table)
}
