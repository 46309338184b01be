//! The coach as a player of a contest. Its score is the par.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::protocol::{Contest, Protocol};
use super::score::RoundOutcome;
use crate::Round;
use crate::cli::output::Error;
use crate::cli::parse::UserText;

/// The most hints to remember.
const MAX_CACHED_HINTS: usize = 20_000;

/// Follows the hints. The same answers always lead to the same hint, and rounds of a guessing game
/// often start alike. So each hint is remembered, by the answers before it.
#[derive(Default)]
pub struct CoachPlayer {
    cache: Mutex<HashMap<String, String>>,
}

impl CoachPlayer {
    pub fn play<G: Protocol>(
        &self,
        contest: &Contest<G>,
        index: usize,
    ) -> Result<RoundOutcome, Error> {
        let mut round = contest.start_round(index)?;
        // The key of the cache is the answers so far. It is `None` in Minesweeper, the only game with
        // no limit on attempts, because its boards almost never repeat.
        let mut answers = G::attempts(&contest.settings).map(|_| String::new());
        while let Some(line) = self.next_line(&mut round, answers.as_deref()) {
            G::play_line(&UserText::new(line), &mut round, contest.mode)?;
            answers = answers.map(|earlier| earlier + &G::answer(round.view()));
        }
        Ok(RoundOutcome::of(round.view()))
    }

    /// The coach's move, or `None` if the round is over.
    fn next_line<G: Protocol>(
        &self,
        round: &mut Round<G>,
        answers: Option<&str>,
    ) -> Option<String> {
        let Some(answers) = answers else { return round.hint().map(G::hint_line) };
        if let Some(line) = self.cache().get(answers) {
            return Some(line.clone());
        }
        let line = round.hint().map(G::hint_line)?;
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
