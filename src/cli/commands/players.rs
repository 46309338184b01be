//! `players`: the scoreboard.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::cli::app::App;
use crate::cli::games::GAMES;
use crate::cli::paint::{STRONG, paint};
use crate::cli::reply::{Outcome, keyed};
use crate::cli::verbs::Standing;
use crate::lang::Lang;
use crate::store::{Error, Flaw, Transaction};
use crate::table::{Table, sanitize};

/// One player in one game.
#[derive(Default, Serialize)]
struct Row {
    player: String,
    game: &'static str,
    played: u64,
    won: u64,
    records: u64,
}

pub(in crate::cli) fn run(app: &mut App) -> Outcome {
    let rows = app.store.read(scoreboard)?;
    let reply = app.voice.reply(|| keyed("players", &rows), |lang| text(&rows, lang));
    Ok(if rows.is_empty() { reply.then("quente set-secret --player Ana") } else { reply })
}

/// By player, and then by a game's place in [`GAMES`].
fn scoreboard(transaction: &mut Transaction) -> Result<Vec<Row>, Error> {
    let mut rows = BTreeMap::<(String, usize), Row>::new();
    // Rounds without a name count here too: a record that one of them holds is nobody's.
    let mut standings = BTreeMap::<(usize, String), Standing>::new();
    transaction.history().for_each(|line| {
        let game =
            GAMES.iter().position(|game| game.kind.name == line.game).ok_or(Flaw::UnknownGame)?;
        let (settings, finished) = (GAMES[game].finished)(line)?;
        standings.entry((game, settings)).or_default().add(&finished, line.player.as_deref());
        if let Some(player) = &line.player {
            let row = rows.entry((player.clone(), game)).or_default();
            row.played += 1;
            row.won += u64::from(finished.won);
        }
        Ok(())
    })?;
    for ((game, _), standing) in standings {
        if let Some(holder) = standing.holder {
            rows.entry((holder, game)).or_default().records += 1;
        }
    }
    Ok(rows
        .into_iter()
        .map(|((player, game), row)| Row { player, game: GAMES[game].kind.name, ..row })
        .collect())
}

fn text(rows: &[Row], lang: Lang) -> String {
    if rows.is_empty() {
        return lang
            .pick(
                "No finished round has a player's name.",
                "Nenhum jogo terminado tem nome de jogador.",
            )
            .into();
    }
    let mut table = Table::new("<<>>>");
    let titles = lang.pick(
        ["Player", "Game", "Played", "Won", "Records"],
        ["Jogador", "Jogo", "Nº Jogos", "Ganhos", "Recordes"],
    );
    table.row(titles.map(|title| paint(STRONG, title)));
    for Row { player, game, played, won, records } in rows {
        table.row([
            sanitize(player, 40),
            (*game).into(),
            played.to_string(),
            won.to_string(),
            records.to_string(),
        ]);
    }
    table.to_string()
}
