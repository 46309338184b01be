//! Adds up one player's rounds.

use std::cmp::Reverse;

use serde::Serialize;

use crate::{Game, Status, View};

/// After this many timeouts, a bot forfeits the rest of its rounds unplayed.
pub const MAX_TIMEOUTS: usize = 10;
/// The true value is within this many standard errors of a sample's, 95 times in 100.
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
    allowance: Option<u32>,
    pub won: usize,
    pub lost: usize,
    pub forfeits: Forfeits,
    /// The attempts of the wins: their sum, the sum of their squares, and the most in one.
    sum: u64,
    sum_of_squares: u64,
    most: u64,
}

impl PlayerScore {
    pub fn new(rounds: usize, allowance: Option<u32>) -> Self {
        Self { rounds, allowance, ..Self::default() }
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
        if self.forfeits.timeout == MAX_TIMEOUTS {
            self.forfeits.timeout += self.rounds - self.counted();
        }
    }

    /// The attempts in all. A round that is not won counts as the whole allowance.
    pub fn attempts(&self) -> Option<u64> {
        Some(self.sum + self.not_won() * u64::from(self.allowance?))
    }

    pub fn mean(&self) -> Option<f64> {
        Some(self.attempts()? as f64 / self.rounds as f64)
    }

    pub fn worst(&self) -> Option<u64> {
        self.allowance
            .map(|allowance| if self.not_won() > 0 { allowance.into() } else { self.most })
    }

    pub fn share_won(&self) -> f64 {
        self.won as f64 / self.rounds as f64
    }

    /// The margin of error of the mean, if the rounds are a sample.
    pub fn mean_margin(&self) -> Option<f64> {
        let squares = self.sum_of_squares + self.not_won() * u64::from(self.allowance?).pow(2);
        let (count, mean) = (self.rounds as f64, self.mean()?);
        let variance = (squares as f64 - count * mean * mean).max(0.0) / (count - 1.0);
        (self.rounds > 1).then(|| Z_95 * (variance / count).sqrt())
    }

    /// The same for the share won. It is half of Wilson's interval, which is not 0 even if every
    /// round was won.
    pub fn share_margin(&self) -> f64 {
        let (count, share, z_squared) = (self.rounds as f64, self.share_won(), Z_95 * Z_95);
        Z_95 * (count * share * (1.0 - share) + z_squared / 4.0).sqrt() / (count + z_squared)
    }

    /// The rank among `all`, from 1: by wins, and then by attempts. Ties share a rank.
    pub fn rank(&self, all: &[Self]) -> usize {
        let order = |score: &Self| (Reverse(score.won), score.attempts());
        1 + all.iter().filter(|other| order(other) < order(self)).count()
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
        assert!((score.mean_margin().unwrap() - 1.96 * 2.944 / 2.0).abs() < 0.001);
        assert!((score.share_margin() - (0.954 - 0.301) / 2.0).abs() < 0.001);
    }
}
