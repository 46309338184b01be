//! Rounds of Hot and Cold, added up for the [assignment's functions](crate::assignment).

use std::collections::VecDeque;

use super::level::Level;
use super::rules::HotCold;
use crate::game::Status;
use crate::round::View;

/// Any number of rounds, added up. Only the list of rounds grows with them,
/// and [`Scores::listing`] caps that.
#[derive(Clone, Debug)]
pub struct Scores {
    tallies: Vec<Tally>,
    listed: usize,
}

/// One level's share of the scores.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub(crate) level: Level,
    /// How often each number was tried, by number.
    pub(crate) tried: Vec<u64>,
    /// The wins that count for records, by attempts taken.
    pub(crate) won_in: Vec<u64>,
    /// Who first won in each number of attempts.
    pub(crate) first_winner: Vec<Option<String>>,
    pub(crate) practice_wins: u64,
    /// Rounds lost or given up.
    pub(crate) failures: u64,
    pub(crate) latest: VecDeque<Played>,
}

/// A finished round, as the records table lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The number that it was added under.
    pub id: u64,
    /// How it ended.
    pub status: Status,
    /// The guesses made.
    pub attempts: u32,
    /// Whether it was practice.
    pub practice: bool,
}

impl Scores {
    /// Empty scores that list every round.
    pub fn new() -> Self {
        Self::listing(usize::MAX)
    }

    /// Empty scores that count every round, but list only each level's `latest`.
    pub fn listing(latest: usize) -> Self {
        let tally = |&level: &Level| Tally {
            level,
            tried: vec![0; level.highest() as usize + 1],
            won_in: vec![0; level.attempts() as usize + 1],
            first_winner: vec![None; level.attempts() as usize + 1],
            practice_wins: 0,
            failures: 0,
            latest: VecDeque::new(),
        };
        Self { tallies: Level::ALL.iter().map(tally).collect(), listed: latest }
    }

    /// Adds a round, oldest first. Of an open round, only the guesses count.
    pub fn add(&mut self, id: u64, player: Option<&str>, view: &View<HotCold>) {
        let tally = &mut self.tallies[*view.settings() as usize];
        // The guesses that an undo copied were counted with the round they came from.
        for turn in view.turns().iter().skip(view.inherited) {
            tally.tried[turn.play as usize] += 1;
        }
        let (status, practice, attempts) = (view.status(), view.is_practice(), view.turns().len());
        match status {
            Status::Playing => return,
            Status::Lost | Status::GivenUp => tally.failures += 1,
            Status::Won if practice => tally.practice_wins += 1,
            Status::Won => {
                if tally.won_in[attempts] == 0 {
                    tally.first_winner[attempts] = player.map(String::from);
                }
                tally.won_in[attempts] += 1;
            }
        }
        tally.latest.push_back(Played { id, status, attempts: attempts as u32, practice });
        if tally.latest.len() > self.listed {
            tally.latest.pop_front();
        }
    }

    /// The finished rounds of one level, or of all.
    pub fn played(&self, level: Option<Level>) -> u64 {
        self.won(level) + self.of(level).map(|tally| tally.failures).sum::<u64>()
    }

    /// The rounds won, practice included, of one level or of all.
    pub fn won(&self, level: Option<Level>) -> u64 {
        self.of(level).map(|tally| tally.practice_wins + tally.won_in.iter().sum::<u64>()).sum()
    }

    /// The tally of one level, or of each.
    pub(crate) fn of(&self, level: Option<Level>) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(move |tally| level.is_none_or(|level| level == tally.level))
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self::new()
    }
}
