//! `history`: the finished rounds of every game.

use clap::Args;
use jiff::tz::TimeZone;
use serde::Serialize;
use serde_json::json;

use crate::cli::app::App;
use crate::cli::csv::{Csv, CsvArg};
use crate::cli::games::{AnyGame, GameArg, RoundSummary, find_game};
use crate::cli::names::translate;
use crate::cli::output::{CommandResult, Error, Reply};
use crate::cli::parse::parse_count;
use crate::cli::players::{Roster, use_first_spellings};
use crate::cli::terminal::style::{FAINT, STRONG, paint};
use crate::cli::verbs::FilterArgs;
use crate::store::{self, Envelope, Flaw};
use crate::table::Table;
use crate::text::{Text, sanitize, text};

const DEFAULT_LIMIT: u64 = 20;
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
];

#[derive(Args)]
pub struct HistoryArgs {
    #[command(flatten)]
    game: GameArg,

    #[arg(long, value_name = "N", value_parser = parse_count, help = text!(
        "How many of the latest (default: 20, or all with --csv)",
        "Quantas das mais recentes (por omissão, 20, ou todas com --csv)",
    ))]
    limit: Option<u64>,

    #[arg(long, conflicts_with = "limit", help = text!("Every round", "Todas as partidas"))]
    all: bool,

    #[command(flatten)]
    filter: FilterArgs,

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

pub fn history(args: &HistoryArgs, app: &mut App) -> CommandResult {
    if let Some(table) = args.csv.table(CSV_COLUMNS, app)? {
        return csv(table, args, app);
    }
    let limit = if args.all { u64::MAX } else { args.limit.unwrap_or(DEFAULT_LIMIT) };
    let reply = if app.mode.json {
        Reply::from_json(&latest(limit, args, app, |game, round| (game.to_json)(round))?)
    } else {
        let Page { mut rounds, more } =
            latest(limit, args, app, |game, round| (game.summarize)(round))?;
        use_first_spellings(rounds.iter_mut().filter_map(|round| round.meta.player.as_mut()), app)?;
        let note = text!(
            "There are earlier rounds. To list them too, use --all.",
            "Há partidas anteriores. Para as listar também, use --tudo."
        );
        Reply::from_text(match (more, rounds.is_empty()) {
            (false, _) => rounds_table(&rounds),
            (true, false) => rounds_table(&rounds) + "\n" + paint(FAINT, note),
            (true, true) => note,
        })
    };
    args.filter.or_no_such_player(reply, app)
}

/// Reads the page, with each round as `decode` gives it.
fn latest<T>(
    limit: u64,
    args: &HistoryArgs,
    app: &mut App,
    decode: impl Fn(AnyGame, &Envelope) -> Result<T, Flaw>,
) -> Result<Page<T>, Error> {
    let filter = args.filter.filter()?;
    let is_wanted = |round: &Envelope| args.game.matches(round) && filter.matches(&round.meta());
    let history = app.store.begin_read()?.history();
    let mut page = Page { rounds: Vec::new(), more: false };
    for round in history.newest_first() {
        match round {
            Ok(round) if !is_wanted(&round) => {}
            // Past the limit, a damaged line is no error: it is one more round that is left out.
            Ok(_) | Err(store::Error::Flawed { .. }) if page.rounds.len() as u64 == limit => {
                page.more = true;
                break;
            }
            Ok(round) => {
                let game = find_game(&round.game).ok_or(Flaw::UnknownGame);
                let decoded = game.and_then(|game| decode(game, &round));
                page.rounds.push(decoded.map_err(|flaw| history.error_in(&round, flaw))?);
            }
            Err(error) => return Err(error.into()),
        }
    }
    page.rounds.reverse();
    Ok(page)
}

/// Prints the rounds as CSV. It reads them oldest first, so that only the rows are in memory.
fn csv(mut table: Csv, args: &HistoryArgs, app: &mut App) -> CommandResult {
    let filter = args.filter.filter()?;
    let is_wanted = |round: &Envelope| args.game.matches(round) && filter.matches(&round.meta());
    let (history, mut roster) = (app.store.begin_read()?.history(), Roster::default());
    let mut to_skip = 0;
    if let Some(limit) = args.limit {
        for round in history.oldest_first() {
            to_skip += u64::from(is_wanted(&round?));
        }
        to_skip = to_skip.saturating_sub(limit);
    }
    for round in history.oldest_first() {
        let round = &round?;
        let player = round.player.as_deref().map(|name| roster.add(name));
        if !is_wanted(round) {
            continue;
        }
        if to_skip > 0 {
            to_skip -= 1;
        } else {
            let game = find_game(&round.game).ok_or(Flaw::UnknownGame);
            let json = game.and_then(|game| (game.to_json)(round));
            let mut row = json!(json.map_err(|flaw| history.error_in(round, flaw))?);
            row["player"] = json!(player);
            table.row(&row);
        }
    }
    args.filter.warn_of_no_such_player(app)?;
    table.finish(app)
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
        text!("Started", "Início"),
        text!("Game", "Jogo"),
        text!("Result", "Resultado"),
        text!("Player", "Jogador"),
    ];
    table.row(titles.map(|title| paint(STRONG, title)));
    for RoundSummary { game, meta, settings, result, .. } in rounds {
        let started = zone.to_datetime(meta.started).strftime("%Y-%m-%d %H:%M").to_string();
        let player = sanitize(meta.player.as_deref().unwrap_or_default(), 12);
        let game = translate(game) + " " + settings.map(|settings| sanitize(settings, 12));
        table.row([meta.id.into(), started.into(), game, result.clone(), player.into()]);
    }
    if rounds.iter().any(|round| round.is_practice) {
        return table.to_text() + "\n" + paint(FAINT, text!("* practice", "* treino"));
    }
    table.to_text()
}
