//! Puts players in order, for `players` and for the score in `menu`.

use crate::Lang;
use crate::cli::terminal::style::indent;
use crate::cli::verbs::Totals;
use crate::table::Table;
use crate::text::sanitize;

/// One player's place in a ranking.
pub struct Standing<'a> {
    /// From 1. Players who are tied share a rank.
    pub rank: usize,
    pub player: &'a str,
    pub totals: &'a Totals,
}

/// The players, best first. Those who are tied keep their order.
pub fn rank<'a>(players: impl Iterator<Item = (&'a String, &'a Totals)>) -> Vec<Standing<'a>> {
    let mut players: Vec<_> = players.collect();
    players.sort_by(|(_, a), (_, b)| a.rank_against(b));
    let mut standings: Vec<Standing> = Vec::new();
    for (player, totals) in players {
        let tied_with = standings.last().filter(|last| last.totals.rank_against(totals).is_eq());
        let rank = tied_with.map_or(standings.len() + 1, |last| last.rank);
        standings.push(Standing { rank, player, totals });
    }
    standings
}

/// The ranking as a table. `best_text` words a player's best win.
pub fn table(
    standings: &[Standing],
    best_text: impl Fn(&str, u64) -> String,
    lang: Lang,
) -> String {
    let mut table = Table::new("><>>><");
    table.row(lang.pick(
        ["", "Player", "Played", "Won", "Mean", "Best"],
        ["", "Jogador", "Partidas", "Vitórias", "Média", "Melhor"],
    ));
    for Standing { rank, player, totals } in standings {
        table.row([
            format!("{rank}."),
            sanitize(player, 20),
            totals.played.to_string(),
            totals.won.to_string(),
            totals.mean_text(lang),
            totals.best.map_or("–".into(), |best| best_text(player, best)),
        ]);
    }
    indent(table)
}
