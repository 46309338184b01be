//! What the jobs share while they play the rounds of one player.

use std::collections::HashMap;

use super::log::RoundLog;
use super::round_order::Order;
use super::rounds::Contest;
use super::score::{PlayerScore, RoundOutcome};
use crate::Coach;

/// Hands out the rounds, and counts them in order, whichever ends first. So the score does not
/// depend on how many jobs there are.
pub struct Tally<G: Coach> {
    rounds: usize,
    order: Order,
    /// The outcomes that cannot be counted yet, because an earlier round has not ended.
    waiting: HashMap<usize, RoundOutcome>,
    pub score: PlayerScore,
    /// The first forfeit, or else the first loss, or else the first round.
    pub shown: Option<RoundLog<G>>,
}

impl<G: Coach> Tally<G> {
    pub fn new(contest: &Contest<G>) -> Self {
        let rounds = contest.round_count();
        Self {
            rounds,
            order: Order::new(rounds, contest.is_order_public),
            waiting: HashMap::new(),
            score: PlayerScore::new(rounds, contest.protocol.attempts),
            shown: None,
        }
    }

    /// The index of the round to play next. There is none once the bot is given up.
    pub fn next_round(&mut self) -> Option<usize> {
        (!self.is_complete()).then(|| self.order.take())
    }

    /// Adds a round that has ended, and returns how many are done.
    pub fn add(&mut self, index: usize, log: RoundLog<G>) -> usize {
        if self.is_complete() {
            return self.rounds;
        }
        if matches!(log.outcome(), RoundOutcome::Timeout) {
            self.order.stop_shuffling();
        }
        self.waiting.insert(index, log.outcome());
        while let Some(outcome) = self.waiting.remove(&self.score.counted()) {
            self.score.add(outcome);
        }
        // `false` comes before `true`, so this prefers a forfeit, and then a loss.
        let priority = |log: &RoundLog<G>| (log.stop.is_none(), log.is_won(), log.number);
        self.shown = self.shown.take().into_iter().chain([log]).min_by_key(priority);
        self.rounds.min(self.score.counted() + self.waiting.len())
    }

    fn is_complete(&self) -> bool {
        self.score.counted() >= self.rounds
    }
}
