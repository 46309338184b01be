//! Counts of what happened in many rounds, for the [assignment's functions](crate::assignment).

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::BuildHasher;

use super::rules::{HotCold, Level};
use crate::round::View;
use crate::rules::Status;
use crate::what_counts::CountsAs;

/// Counts of the guesses, wins and failures in any number of rounds.
///
/// It keeps counters and not the rounds, so it needs only a few bytes for each. Where a method takes
/// a level, `None` means every level.
#[derive(Clone, Debug)]
pub struct Scores {
    levels: Vec<LevelScores>,
    max_listed: usize,
    /// Whether a practice win counts like any other.
    pub(crate) counts_practice: bool,
    /// A hash of each finished round that was added.
    finished: HashSet<u64>,
    /// The level and the guesses of each round that was open when it was added. The key is its id.
    open: HashMap<u64, (Level, Vec<i32>)>,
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
    /// The first of the rounds that were won in the fewest attempts.
    record: Option<Played>,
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
    /// Whether it became practice because the player took help.
    pub helped: bool,
}

impl Scores {
    /// Empty scores that list every round.
    pub fn new() -> Self {
        Self::listing(usize::MAX)
    }

    /// Empty scores that count every round, but list only the `latest` rounds of each level. If none
    /// of those equals the record, the record takes the place of the oldest.
    pub fn listing(latest: usize) -> Self {
        let empty = |level: &Level| LevelScores {
            times_tried: vec![0; level.highest() as usize + 1],
            wins_in: vec![0; level.attempts() as usize + 1],
            first_winner: vec![None; level.attempts() as usize + 1],
            practice_wins: 0,
            failures: 0,
            latest_rounds: VecDeque::new(),
            record: None,
        };
        Self {
            levels: Level::ALL.iter().map(empty).collect(),
            max_listed: latest,
            counts_practice: false,
            finished: HashSet::new(),
            open: HashMap::new(),
        }
    }

    /// Counts a round. If the round is still open, only its guesses are counted. An exercise is
    /// not counted at all.
    ///
    /// Add the rounds oldest first, each with an `id` of its own. A round counts once, however often
    /// it is added, so you may add it after every guess.
    pub fn add(&mut self, id: u64, player: Option<&str>, view: &View<HotCold>) {
        if let Some((level, guesses)) = self.open.remove(&id) {
            for guess in guesses {
                self.levels[level as usize].times_tried[guess as usize] -= 1;
            }
        }
        let (level, guesses) = (*view.settings(), own_guesses(view).collect::<Vec<i32>>());
        if view.status().is_over() {
            // The id is not enough. If two rounds were given the same one, neither must be lost.
            let round = (id, level, guesses, view.secret());
            if !self.finished.insert(self.finished.hasher().hash_one(round)) {
                return;
            }
        } else {
            self.open.insert(id, (level, guesses));
        }
        self.add_new(id, player, view);
    }

    /// Like [`add`](Self::add), for a round that is never added again.
    pub(crate) fn add_new(&mut self, id: u64, player: Option<&str>, view: &View<HotCold>) {
        let level = &mut self.levels[*view.settings() as usize];
        for guess in own_guesses(view) {
            level.times_tried[guess as usize] += 1;
        }
        let (attempts, status) = (view.turns().len(), view.status());
        let (practice, helped) = (view.is_practice(), view.is_helped());
        let played = Played { id, status, attempts: attempts as u32, practice, helped };
        match CountsAs::of(view, self.counts_practice) {
            None => return,
            Some(CountsAs::Loss) => level.failures += 1,
            Some(CountsAs::HelpedWin | CountsAs::PracticeWin) => level.practice_wins += 1,
            Some(CountsAs::WinAlone) => {
                if level.wins_in[attempts] == 0 {
                    level.first_winner[attempts] = player.map(String::from);
                }
                level.wins_in[attempts] += 1;
                if level.record.is_none_or(|record| played.attempts < record.attempts) {
                    level.record = Some(played);
                }
            }
        }
        level.latest_rounds.push_back(played);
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
        let level = &self.levels[level as usize];
        let mut rounds = Vec::from(level.latest_rounds.clone());
        let equals =
            |record: &Played, round: &Played| Played { id: record.id, ..*round } == *record;
        if let Some(record) = level.record
            && !rounds.iter().any(|round| equals(&record, round))
            && let Some(oldest) = rounds.first_mut()
        {
            *oldest = record;
        }
        rounds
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

/// The guesses that count as tried. An exercise has none, and those that an undo copied from a
/// finished round were counted with that round.
fn own_guesses(view: &View<HotCold>) -> impl Iterator<Item = i32> {
    let turns = if view.is_exercise() { &[] } else { &view.turns()[view.inherited..] };
    turns.iter().map(|turn| turn.play)
}
