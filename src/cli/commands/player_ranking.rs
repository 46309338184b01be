//! The ranking of some players, which `players` and `menu` both show.

use std::cmp::Ordering;

use super::round::Totals;
use crate::cli::terminal::width::{INDENT, fit_indented};
use crate::store::MAX_NAME_CHARS;
use crate::text::table::{Table, total_width};
use crate::text::{MAX_WIDTH, Text, sanitize, text};

/// How to read the order from the columns of [`ranking_table`].
pub const ORDER_NOTE: Text = Text::new(
    "The share won alone counts first, then the lower mean, then the wins with help.",
    "Conta primeiro a percentagem de vitórias sem ajuda, depois a média mais baixa e, por fim, as \
     vitórias com ajuda.",
);

/// One player's place in a ranking.
pub struct Standing<'a> {
    /// From 1. Players who are tied share a rank.
    pub rank: usize,
    pub player: &'a str,
    pub totals: &'a Totals,
}

/// The order of every ranking, with the better player first. The larger share won alone comes
/// first, then the smaller mean of those wins, and then more wins with help. A player who has no
/// round to rank comes last.
fn order(one: &Totals, other: &Totals) -> Ordering {
    let mean = |totals: &Totals| totals.mean().unwrap_or(f64::INFINITY);
    (other.tally.share_won_alone().total_cmp(&one.tally.share_won_alone()))
        .then(mean(one).total_cmp(&mean(other)))
        .then(other.tally.helped_wins.cmp(&one.tally.helped_wins))
        .then((other.tally.ranked() > 0).cmp(&(one.tally.ranked() > 0)))
}

/// The players, best first. Those who are tied keep their order.
pub fn rank<'a>(players: impl Iterator<Item = (&'a String, &'a Totals)>) -> Vec<Standing<'a>> {
    let mut players: Vec<_> = players.collect();
    players.sort_by(|(_, a), (_, b)| order(a, b));
    let mut standings: Vec<Standing> = Vec::new();
    for (player, totals) in players {
        let tied_with = standings.last().filter(|last| order(last.totals, totals).is_eq());
        let rank = tied_with.map_or(standings.len() + 1, |last| last.rank);
        standings.push(Standing { rank, player, totals });
    }
    standings
}

/// The ranking as a table, whose columns come in the order in which they decide. `best_text` words
/// a player's best win.
pub fn ranking_table(standings: &[Standing], best_text: impl Fn(&str, u64) -> Text) -> Text {
    // The names get the room that the other columns leave on a full line.
    Text::from_fn(|lang| {
        let table = |name_width| table_with_names_cut_to(name_width, standings, &best_text);
        let widths = table(MAX_NAME_CHARS).widths(usize::MAX, lang);
        let others = INDENT + total_width(&widths) - widths[1];
        fit_indented(&table(MAX_WIDTH.saturating_sub(others).max(10))).get(lang).into()
    })
}

fn table_with_names_cut_to(
    width: usize,
    standings: &[Standing],
    best_text: impl Fn(&str, u64) -> Text,
) -> Table {
    let mut table = Table::new("><>>>><");
    table.row([
        Text::default(),
        text!("Player", "Jogador"),
        text!("Won alone", "Sem ajuda"),
        "%".into(),
        text!("Mean", "Média"),
        text!("With help", "Com ajuda"),
        text!("Best", "Melhor"),
    ]);
    for Standing { rank, player, totals } in standings {
        let percent = format!("{:.0}", totals.tally.share_won_alone() * 100.0);
        table.row([
            format!("{rank}.").into(),
            sanitize(player, width).into(),
            won_alone_text(totals),
            if totals.tally.ranked() > 0 { percent.into() } else { "–".into() },
            // One place would often hide which of two means is lower.
            totals.mean_text(2),
            totals.tally.helped_wins.into(),
            totals.best.map_or("–".into(), |best| best_text(player, best)),
        ]);
    }
    table
}

/// How many of the rounds that a ranking goes by were won alone, such as `3 of 4`.
pub fn won_alone_text(totals: &Totals) -> Text {
    let (won, ranked) = (totals.tally.won_alone, totals.tally.ranked());
    text!("{won} of {ranked}", "{won} em {ranked}")
}
