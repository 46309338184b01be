//! Adds up finished rounds.

use jiff::Timestamp;
use serde::Serialize;

use crate::cli::frontends::traits::{GameCli, RoundView};
use crate::cli::output::{Error, ErrorCode};
use crate::text::{Text, tenths_text, text, with_places};
use crate::what_counts::{CountsAs, Tally};

/// The most rows in a report, which keeps its totals in memory.
const MAX_ROWS: usize = 20_000;

/// What the totals need to know about a finished round.
pub struct RoundResult {
    pub player: Option<String>,
    ended: Option<Timestamp>,
    pub counts_as: Option<CountsAs>,
    /// True if the program drew the secret.
    pub is_drawn: bool,
    /// The figure that records compare, if the round was won alone.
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
            value: G::record_value(round).filter(|_| counts_as == Some(CountsAs::WinAlone)),
            is_time: G::RECORD_IS_TIME,
        }
    }
}

#[derive(Default)]
pub struct Totals {
    pub tally: Tally,
    /// The least [`RoundResult::value`].
    pub best: Option<u64>,
    /// The first player to reach `best`, and when.
    pub holder: Option<String>,
    best_ended: Option<Timestamp>,
    is_time: bool,
    value_count: u64,
    value_sum: f64,
    /// The sum of the attempts, or of the whole seconds.
    whole_sum: f64,
}

/// The keys that `records` and `players` share. A time is in whole seconds, except in a key that
/// ends in `_ms`. Only a game that is played against the clock has those.
#[derive(Serialize)]
pub struct TotalsJson {
    played: u64,
    won: u64,
    won_alone: u64,
    won_with_help: u64,
    best: Option<u64>,
    mean: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_ms: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_ms: Option<Option<f64>>,
}

impl Totals {
    /// The streaks are right only if the rounds come oldest first.
    pub fn add(&mut self, result: &RoundResult) {
        let Some(counts_as) = result.counts_as else { return };
        self.is_time = result.is_time;
        self.tally.add(counts_as);
        let Some(value) = result.value else { return };
        // The time decides a tie, so that a move need not sort the history to find the holder.
        if self.best.is_none_or(|best| (value, result.ended) < (best, self.best_ended)) {
            (self.best, self.best_ended) = (Some(value), result.ended);
            self.holder.clone_from(&result.player);
        }
        self.value_count += 1;
        self.value_sum += value as f64;
        self.whole_sum += self.in_whole_units(value) as f64;
    }

    fn in_whole_units(&self, value: u64) -> u64 {
        if self.is_time { value / 1000 } else { value }
    }

    /// The mean of the attempts, or of the milliseconds, of the rounds that were won alone.
    pub fn mean(&self) -> Option<f64> {
        (self.value_count > 0).then(|| self.value_sum / self.value_count as f64)
    }

    /// The mean of the attempts, or of the whole seconds. JSON has this one as `mean`.
    pub fn whole_mean(&self) -> Option<f64> {
        (self.value_count > 0).then(|| self.whole_sum / self.value_count as f64)
    }

    pub fn to_json(&self) -> TotalsJson {
        TotalsJson {
            played: self.tally.played(),
            won: self.tally.won(),
            won_alone: self.tally.won_alone,
            won_with_help: self.tally.helped_wins,
            best: self.best.map(|best| self.in_whole_units(best)),
            mean: self.whole_mean(),
            best_ms: self.is_time.then_some(self.best),
            mean_ms: self.is_time.then_some(self.mean()),
        }
    }

    /// The mean of the attempts, to this many decimal `places`. A time is written as a record is.
    pub fn mean_text(&self, places: usize) -> Text {
        match self.mean() {
            None => "–".into(),
            Some(mean) if self.is_time => tenths_text(mean as u64),
            Some(mean) => with_places(mean, places),
        }
    }
}

/// Refuses a report that has come to this many rows, if that is past the limit.
pub fn check_row_count(rows: usize) -> Result<(), Error> {
    if rows <= MAX_ROWS {
        return Ok(());
    }
    Err(Error::new(
        ErrorCode::BadSettings,
        text!(
            "A report has at most {MAX_ROWS} rows, and these rounds have more players or settings.",
            "Um relatório tem no máximo {MAX_ROWS} linhas, e estas partidas têm mais jogadores ou \
             definições."
        ),
        text!(
            "Choose fewer rounds, with --since or --until.",
            "Escolha menos partidas, com --desde ou --ate."
        ),
    ))
}
