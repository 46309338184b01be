//! Adds up one player's rounds.

use std::cmp::Reverse;

use serde::Serialize;

use crate::cli::contest::time_limits::MAX_TIMEOUTS_IN_A_ROW;
use crate::{Game, Status, View};

/// A total under this percentage of the coach's is too good to be skill alone.
const BELOW_PAR_PERCENT: u64 = 98;
/// The z-score for 95% confidence: the true value is within this many standard errors of a
/// sample's, 95 times in 100.
const Z_95: f64 = 1.96;

/// How a round ended.
#[derive(Clone, Copy)]
pub enum RoundOutcome {
    Won { moves: usize },
    Lost,
    Crash,
    Timeout,
    BadMove,
}

impl RoundOutcome {
    /// The outcome of a round that was played to its end.
    pub fn of<G: Game>(view: &View<G>) -> Self {
        if view.status() == Status::Won {
            Self::Won { moves: view.turns().len() }
        } else {
            Self::Lost
        }
    }
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Forfeits {
    pub crash: usize,
    pub timeout: usize,
    pub bad_move: usize,
}

impl Forfeits {
    pub fn total(self) -> usize {
        self.crash + self.timeout + self.bad_move
    }
}

#[derive(Default)]
pub struct PlayerScore {
    rounds: usize,
    /// The attempts allowed in a round, in a game that counts them.
    max_attempts: Option<u32>,
    pub won: usize,
    pub lost: usize,
    pub forfeits: Forfeits,
    /// How many of the timeouts are rounds that were not played, because the bot was given up.
    pub unplayed: usize,
    timeouts_in_a_row: usize,
    /// The attempts of the wins: their sum, the sum of their squares, and the most in one.
    sum: u64,
    sum_of_squares: u64,
    most: u64,
}

impl PlayerScore {
    pub fn new(rounds: usize, max_attempts: Option<u32>) -> Self {
        Self { rounds, max_attempts, ..Self::default() }
    }

    /// How many rounds have been counted.
    pub fn counted(&self) -> usize {
        self.won + self.lost + self.forfeits.total()
    }

    /// Counts the next round.
    pub fn add(&mut self, outcome: RoundOutcome) {
        match outcome {
            RoundOutcome::Won { moves } => {
                self.won += 1;
                self.sum += moves as u64;
                self.sum_of_squares += (moves as u64).pow(2);
                self.most = self.most.max(moves as u64);
            }
            RoundOutcome::Lost => self.lost += 1,
            RoundOutcome::Crash => self.forfeits.crash += 1,
            RoundOutcome::Timeout => self.forfeits.timeout += 1,
            RoundOutcome::BadMove => self.forfeits.bad_move += 1,
        }
        let is_timeout = matches!(outcome, RoundOutcome::Timeout);
        self.timeouts_in_a_row = if is_timeout { self.timeouts_in_a_row + 1 } else { 0 };
        if self.timeouts_in_a_row == MAX_TIMEOUTS_IN_A_ROW {
            self.unplayed = self.rounds - self.counted();
            self.forfeits.timeout += self.unplayed;
        }
    }

    /// The attempts in all. A round that is not won counts as all that are allowed.
    pub fn attempts(&self) -> Option<u64> {
        Some(self.sum + self.not_won() * u64::from(self.max_attempts?))
    }

    pub fn mean(&self) -> Option<f64> {
        Some(self.attempts()? as f64 / self.rounds as f64)
    }

    pub fn worst(&self) -> Option<u64> {
        self.max_attempts
            .map(|max_attempts| if self.not_won() > 0 { max_attempts.into() } else { self.most })
    }

    /// The margin of error of the mean, if the rounds are a sample. `correction` is the sample's
    /// finite-population correction.
    pub fn mean_margin(&self, correction: f64) -> Option<f64> {
        let squares = self.sum_of_squares + self.not_won() * u64::from(self.max_attempts?).pow(2);
        let (count, mean) = (self.rounds as f64, self.mean()?);
        let variance = (squares as f64 - count * mean * mean).max(0.0) / (count - 1.0);
        (self.rounds > 1).then(|| Z_95 * (correction * variance / count).sqrt())
    }

    /// Wilson's interval for the share of rounds won, if the rounds are a sample. Unlike the
    /// simpler formula, it stays within 0 and 1, and is not empty when every round was won.
    pub fn won_interval(&self, correction: f64) -> [f64; 2] {
        // With the correction, the sample is as good as a larger one.
        let [count, won] = [self.rounds, self.won].map(|rounds| rounds as f64 / correction);
        let z_squared = Z_95 * Z_95;
        let centre = (won + z_squared / 2.0) / (count + z_squared);
        let margin =
            Z_95 * (won * (count - won) / count + z_squared / 4.0).sqrt() / (count + z_squared);
        [centre - margin, centre + margin].map(|end| end.clamp(0.0, 1.0))
    }

    /// Whether the total is over 2% below that of the coach, whose score is `par`.
    pub fn is_below(&self, par: &Self) -> bool {
        let totals = self.attempts().zip(par.attempts());
        totals.is_some_and(|(total, par)| 100 * total < BELOW_PAR_PERCENT * par)
    }

    /// The rank among `all`, from 1: by wins, and then by attempts. Ties share a rank.
    pub fn rank<'a>(&self, all: impl Iterator<Item = &'a Self>) -> usize {
        let order = |score: &Self| (Reverse(score.won), score.attempts());
        1 + all.filter(|other| order(other) < order(self)).count()
    }

    fn not_won(&self) -> u64 {
        (self.rounds - self.won) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margins_are_those_of_the_textbook() {
        let mut score = PlayerScore::new(4, Some(9));
        for outcome in [2, 4, 5]
            .map(|moves| RoundOutcome::Won { moves })
            .into_iter()
            .chain([RoundOutcome::Lost])
        {
            score.add(outcome);
        }
        // 2, 4, 5 and 9 have a standard deviation of 2.944. For 3 of 4, Wilson gives 0.301 to
        // 0.954.
        assert!((score.mean_margin(1.0).unwrap() - 1.96 * 2.944 / 2.0).abs() < 0.001);
        assert_eq!(score.won_interval(1.0).map(|end| (end * 1000.0).round()), [301.0, 954.0]);
    }
}
