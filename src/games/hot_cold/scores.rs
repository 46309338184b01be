//! Counts of what happened in many rounds, for the [assignment's functions](crate::assignment).

use std::collections::VecDeque;

use super::rules::{HotCold, Level};
use crate::counting::CountsAs;
use crate::game::Status;
use crate::round::View;

/// Counts of the guesses, wins and failures in any number of rounds.
///
/// It keeps counters and not the rounds, so its memory does not grow with them. The exception is
/// the list of rounds for the records table, which [`Scores::listing`] limits. Where a method
/// takes a level, `None` means every level.
#[derive(Clone, Debug)]
pub struct Scores {
    levels: Vec<LevelScores>,
    max_listed: usize,
    /// Whether a practice win counts like any other.
    pub(crate) counts_practice: bool,
}

/// The counters of one level.
#[derive(Clone, Debug)]
struct LevelScores {
    /// `times_tried[n]` is how often the number `n` was tried.
    times_tried: Vec<u64>,
    /// `wins_in[n]` is how many rounds were won in `n` attempts, outside practice.
    wins_in: Vec<u64>,
    /// `first_winner[n]` is the player of the first of those wins, if it has one.
    first_winner: Vec<Option<String>>,
    practice_wins: u64,
    failures: u64,
    latest_rounds: VecDeque<Played>,
}

/// A finished round, as the records table lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The id that was given to [`Scores::add`].
    pub id: u64,
    /// How it ended.
    pub status: Status,
    /// The number of guesses made.
    pub attempts: u32,
    /// Whether it was practice.
    pub practice: bool,
}

impl Scores {
    /// Empty scores that list every round.
    pub fn new() -> Self {
        Self::listing(usize::MAX)
    }

    /// Empty scores that count every round, but list only the `latest` rounds of each level.
    pub fn listing(latest: usize) -> Self {
        let empty = |level: &Level| LevelScores {
            times_tried: vec![0; level.highest() as usize + 1],
            wins_in: vec![0; level.attempts() as usize + 1],
            first_winner: vec![None; level.attempts() as usize + 1],
            practice_wins: 0,
            failures: 0,
            latest_rounds: VecDeque::new(),
        };
        Self {
            levels: Level::ALL.iter().map(empty).collect(),
            max_listed: latest,
            counts_practice: false,
        }
    }

    /// Counts a round. If the round is still open, only its guesses are counted. An exercise is
    /// not counted at all.
    ///
    /// Add each round only once, oldest first, and not after every guess: the scores do not
    /// remember which rounds they have seen, so its guesses would be counted again. To report on
    /// an open round, add it to a [clone](Clone) of the scores.
    pub fn add(&mut self, id: u64, player: Option<&str>, view: &View<HotCold>) {
        if view.is_exercise() {
            return;
        }
        let level = &mut self.levels[*view.settings() as usize];
        // Guesses that an undo copied from a finished round were counted with that round.
        for turn in view.turns().iter().skip(view.inherited) {
            level.times_tried[turn.play as usize] += 1;
        }
        let (status, practice, attempts) = (view.status(), view.is_practice(), view.turns().len());
        match CountsAs::of(view, self.counts_practice) {
            None => return,
            Some(CountsAs::Loss) => level.failures += 1,
            Some(CountsAs::PracticeWin) => level.practice_wins += 1,
            Some(CountsAs::Win) => {
                if level.wins_in[attempts] == 0 {
                    level.first_winner[attempts] = player.map(String::from);
                }
                level.wins_in[attempts] += 1;
            }
        }
        level.latest_rounds.push_back(Played { id, status, attempts: attempts as u32, practice });
        if level.latest_rounds.len() > self.max_listed {
            level.latest_rounds.pop_front();
        }
    }

    /// How many rounds are finished.
    pub fn played(&self, level: Option<Level>) -> u64 {
        self.won(level) + self.failures(level)
    }

    /// How many rounds were won, practice included.
    pub fn won(&self, level: Option<Level>) -> u64 {
        let wins = |level: &LevelScores| level.practice_wins + level.wins_in.iter().sum::<u64>();
        self.select(level).iter().map(wins).sum()
    }

    /// How many rounds were lost or given up.
    pub fn failures(&self, level: Option<Level>) -> u64 {
        self.select(level).iter().map(|level| level.failures).sum()
    }

    /// How many rounds were won in exactly this many attempts, outside practice.
    pub fn wins_in(&self, attempts: u32, level: Option<Level>) -> u64 {
        self.select(level).iter().filter_map(|level| level.wins_in.get(attempts as usize)).sum()
    }

    /// How many times a number was tried.
    pub fn times_tried(&self, number: i32, level: Option<Level>) -> u64 {
        let Ok(index) = usize::try_from(number) else { return 0 };
        self.select(level).iter().filter_map(|level| level.times_tried.get(index)).sum()
    }

    /// Who first won in exactly this many attempts, if they gave a name.
    pub(crate) fn first_winner(&self, attempts: u32, level: Level) -> Option<String> {
        self.levels[level as usize].first_winner.get(attempts as usize)?.clone()
    }

    /// How many wins were practice, and so are in no record or mean.
    pub(crate) fn wins_left_out(&self, level: Option<Level>) -> u64 {
        self.select(level).iter().map(|level| level.practice_wins).sum()
    }

    /// The rounds to list for a level, oldest first.
    pub(crate) fn latest_rounds(&self, level: Level) -> Vec<Played> {
        self.levels[level as usize].latest_rounds.clone().into()
    }

    /// The counters of one level, or of all.
    fn select(&self, level: Option<Level>) -> &[LevelScores] {
        match level {
            Some(level) => &self.levels[level as usize..=level as usize],
            None => &self.levels,
        }
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self::new()
    }
}
