//! The coach as a player of a contest.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::log::RoundLog;
use super::rounds::Contest;
use crate::{Coach, Round};

/// The most hints to cache.
const MAX_CACHED_HINTS: usize = 20_000;

/// Follows the hints. The same answers always lead to the same hint, and rounds of a guessing game
/// often start alike. So each hint is cached, with the answers before it as its key.
#[derive(Default)]
pub struct CoachPlayer {
    cache: Mutex<HashMap<String, String>>,
}

impl CoachPlayer {
    pub fn play<G: Coach>(&self, contest: &Contest<G>, mut log: RoundLog<G>) -> RoundLog<G> {
        let round = &mut log.round;
        // The key of the cache is the answers so far. It is `None` in Minesweeper, the only game
        // with no limit on attempts, because its boards almost never repeat.
        let mut answers = contest.protocol.attempts.map(|_| String::new());
        while let Some(line) = self.next_line(contest, round, answers.as_deref())
            && contest.play_line(line.as_bytes(), round)
        {
            answers = answers.map(|earlier| earlier + &(contest.protocol.answer)(round.view()));
        }
        log
    }

    /// The coach's move, or `None` if the round is over.
    fn next_line<G: Coach>(
        &self,
        contest: &Contest<G>,
        round: &mut Round<G>,
        answers: Option<&str>,
    ) -> Option<String> {
        let Some(answers) = answers else { return round.hint().map(contest.protocol.hint_line) };
        if let Some(line) = self.cache().get(answers) {
            return Some(line.clone());
        }
        let line = round.hint().map(contest.protocol.hint_line)?;
        let mut cache = self.cache();
        if cache.len() < MAX_CACHED_HINTS {
            cache.insert(answers.into(), line.clone());
        }
        Some(line)
    }

    fn cache(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
