//! Adds up finished rounds, and ranks the players by their totals.

use std::cmp::Ordering;

use jiff::Timestamp;
use serde::Serialize;

use crate::cli::game::{GameCli, RoundView};
use crate::cli::terminal::style::indent;
use crate::counting::CountsAs;
use crate::table::Table;
use crate::text::{Text, one_place_or_dash, sanitize, text};

/// What the totals need to know about a finished round.
pub struct RoundResult {
    pub player: Option<String>,
    ended: Option<Timestamp>,
    pub counts_as: Option<CountsAs>,
    /// True if the program drew the secret.
    pub is_drawn: bool,
    /// The figure that records compare, if the round counts as a win.
    pub value: Option<u64>,
    /// True if that figure is a time in milliseconds.
    is_time: bool,
}

impl RoundResult {
    pub fn new<G: GameCli>(round: &RoundView<G>, counts_practice: bool) -> Self {
        let counts_as = CountsAs::of(round.view, counts_practice);
        Self {
            player: round.meta.player.clone(),
            ended: round.meta.ended,
            counts_as,
            is_drawn: round.view.seed().is_some(),
            value: G::record_value(round).filter(|_| counts_as == Some(CountsAs::Win)),
            is_time: G::RECORD_IS_TIME,
        }
    }
}

#[derive(Default)]
pub struct Totals {
    pub played: u64,
    pub won: u64,
    /// The least [`RoundResult::value`].
    pub best: Option<u64>,
    /// The mean of the attempts, or of the whole seconds.
    pub mean: Option<f64>,
    /// The first player to reach `best`, and when.
    pub holder: Option<String>,
    best_ended: Option<Timestamp>,
    /// The wins in a row up to the last round, and the most there have been.
    pub streak: u64,
    pub best_streak: u64,
    /// The practice wins that all of these, and a ranking, leave out.
    pub wins_left_out: u64,
    is_time: bool,
    value_count: u64,
    value_sum: f64,
}

/// The keys that `records` and `players` share. A time is in whole seconds, except in `best_ms`.
#[derive(Serialize)]
pub struct TotalsJson {
    played: u64,
    won: u64,
    best: Option<u64>,
    mean: Option<f64>,
    /// Only a game that is played against the clock has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_ms: Option<Option<u64>>,
}

impl Totals {
    /// The streaks are right only if the rounds come oldest first.
    pub fn add(&mut self, result: &RoundResult) {
        let Some(counts_as) = result.counts_as else { return };
        self.is_time = result.is_time;
        self.played += 1;
        self.won += u64::from(counts_as != CountsAs::Loss);
        match counts_as {
            CountsAs::Win => self.streak += 1,
            CountsAs::PracticeWin => self.wins_left_out += 1,
            CountsAs::Loss => self.streak = 0,
        }
        self.best_streak = self.best_streak.max(self.streak);
        let Some(value) = result.value else { return };
        // The time decides a tie, so that a move need not sort the history to find the holder.
        if self.best.is_none_or(|best| (value, result.ended) < (best, self.best_ended)) {
            (self.best, self.best_ended) = (Some(value), result.ended);
            self.holder.clone_from(&result.player);
        }
        self.value_count += 1;
        self.value_sum += self.in_whole_units(value) as f64;
        self.mean = Some(self.value_sum / self.value_count as f64);
    }

    fn in_whole_units(&self, value: u64) -> u64 {
        if self.is_time { value / 1000 } else { value }
    }

    pub fn to_json(&self) -> TotalsJson {
        let Self { played, won, best, mean, .. } = *self;
        let best_ms = self.is_time.then_some(best);
        TotalsJson { played, won, best: best.map(|best| self.in_whole_units(best)), mean, best_ms }
    }

    /// The mean, with its unit if it is a time.
    pub fn mean_text(&self) -> Text {
        let unit = if self.is_time && self.mean.is_some() { " s" } else { "" };
        one_place_or_dash(self.mean) + unit
    }

    /// The wins that count for a record, a mean or a rank.
    fn counted_wins(&self) -> u64 {
        self.won - self.wins_left_out
    }

    /// The share of the rounds that were won, leaving the practice wins out.
    pub fn share_won(&self) -> f64 {
        self.counted_wins() as f64 / (self.played - self.wins_left_out).max(1) as f64
    }

    /// The share of all the rounds that were won without help. At the menu, a hint would otherwise
    /// be a way to drop a bad round from the score.
    pub fn share_won_without_help(&self) -> f64 {
        self.counted_wins() as f64 / self.played.max(1) as f64
    }

    /// The order of a ranking: the larger `share` comes first, then the smaller mean, and then
    /// more practice wins. A player who has not played comes last.
    fn rank_against(&self, other: &Self, share: fn(&Self) -> f64) -> Ordering {
        let mean = |totals: &Self| totals.mean.unwrap_or(f64::INFINITY);
        let rest = |totals: &Self| (totals.wins_left_out, totals.played > 0);
        let by_share = share(other).total_cmp(&share(self));
        by_share.then(mean(self).total_cmp(&mean(other))).then(rest(other).cmp(&rest(self)))
    }
}

/// One player's place in a ranking.
pub struct Standing<'a> {
    /// From 1. Players who are tied share a rank.
    pub rank: usize,
    pub player: &'a str,
    pub totals: &'a Totals,
}

/// The players, best first, by this `share` of their rounds. Those who are tied keep their order.
pub fn rank<'a>(
    players: impl Iterator<Item = (&'a String, &'a Totals)>,
    share: fn(&Totals) -> f64,
) -> Vec<Standing<'a>> {
    let mut players: Vec<_> = players.collect();
    players.sort_by(|(_, a), (_, b)| a.rank_against(b, share));
    let mut standings: Vec<Standing> = Vec::new();
    for (player, totals) in players {
        let tied_with =
            standings.last().filter(|last| last.totals.rank_against(totals, share).is_eq());
        let rank = tied_with.map_or(standings.len() + 1, |last| last.rank);
        standings.push(Standing { rank, player, totals });
    }
    standings
}

/// The ranking as a table. `best_text` words a player's best win. With `splits_wins`, the practice
/// wins have a column of their own.
pub fn ranking_table(
    standings: &[Standing],
    splits_wins: bool,
    best_text: impl Fn(&str, u64) -> Text,
) -> Text {
    let mut table = Table::new(if splits_wins { "><>>>><" } else { "><>>><" });
    let mut row = |cells: [Text; 6], helped: Text| {
        let mut cells = Vec::from(cells);
        if splits_wins {
            cells.insert(cells.len() - 1, helped);
        }
        table.row(cells);
    };
    let titles = [
        Text::default(),
        text!("Player", "Jogador"),
        text!("Played", "Partidas"),
        if splits_wins { text!("Won alone", "Sem ajuda") } else { text!("Won", "Vitórias") },
        text!("Mean", "Média"),
        text!("Best", "Melhor"),
    ];
    row(titles, text!("Won with help", "Com ajuda"));
    for Standing { rank, player, totals } in standings {
        let won = if splits_wins { totals.counted_wins() } else { totals.won };
        let cells = [
            format!("{rank}.").into(),
            sanitize(player, 20).into(),
            totals.played.into(),
            won.into(),
            totals.mean_text(),
            totals.best.map_or("–".into(), |best| best_text(player, best)),
        ];
        row(cells, totals.wins_left_out.into());
    }
    indent(table.to_text())
}
