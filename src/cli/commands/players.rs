//! `players`: each player's rounds, wins and records.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::cli::app::App;
use crate::cli::games::GAMES;
use crate::cli::output::{CommandResult, json_object, translate};
use crate::cli::terminal::style::{STRONG, paint};
use crate::cli::verbs::RecordTotals;
use crate::store::{Error, Flaw, Transaction};
use crate::table::{Table, sanitize};
use crate::{Lang, say};

/// One player in one game.
#[derive(Default, Serialize)]
struct Row {
    player: String,
    game: &'static str,
    played: u64,
    won: u64,
    records: u64,
}

pub fn players(app: &mut App) -> CommandResult {
    let rows = app.store.read(scoreboard)?;
    let reply = app.mode.reply(|| json_object("players", &rows), |lang| text(&rows, lang));
    Ok(if rows.is_empty() {
        reply.with_next(translate("quente set-secret --player Ana", app.lang()))
    } else {
        reply
    })
}

/// The rows, sorted by player and then by the game's index in [`GAMES`].
fn scoreboard(transaction: &mut Transaction) -> Result<Vec<Row>, Error> {
    let mut rows = BTreeMap::<(String, usize), Row>::new();
    // The totals of each game and settings. Rounds with no player count too, because a record
    // that such a round holds belongs to no player.
    let mut all_totals = BTreeMap::<(usize, String), RecordTotals>::new();
    transaction.history().for_each(|round| {
        let game =
            GAMES.iter().position(|game| game.info.name == round.game).ok_or(Flaw::UnknownGame)?;
        let (settings, result) = (GAMES[game].to_result)(round)?;
        all_totals.entry((game, settings)).or_default().add(&result, round.player.as_deref());
        if let Some(player) = &round.player {
            let row = rows.entry((player.clone(), game)).or_default();
            row.played += 1;
            row.won += u64::from(result.won);
        }
        Ok(())
    })?;
    for ((game, _), totals) in all_totals {
        if let Some(holder) = totals.holder {
            rows.entry((holder, game)).or_default().records += 1;
        }
    }
    let mut sorted = Vec::new();
    for ((player, game), row) in rows {
        sorted.push(Row { player, game: GAMES[game].info.name, ..row });
    }
    Ok(sorted)
}

fn text(rows: &[Row], lang: Lang) -> String {
    if rows.is_empty() {
        return say!(
            lang,
            "No finished round has a player's name.",
            "Nenhuma partida terminada tem nome de jogador."
        );
    }
    let mut table = Table::new("<<>>>");
    let titles = lang.pick(
        ["Player", "Game", "Played", "Won", "Records"],
        ["Jogador", "Jogo", "Partidas", "Vitórias", "Recordes"],
    );
    table.row(titles.map(|title| paint(STRONG, title)));
    for Row { player, game, played, won, records } in rows {
        let counts = [played, won, records].map(u64::to_string);
        table.row([sanitize(player, 40), translate(game, lang)].into_iter().chain(counts));
    }
    table.to_string()
}
