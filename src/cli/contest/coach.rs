//! The coach as a player of a contest. Its score is the par.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::protocol::{Contest, Protocol};
use super::score::Verdict;
use crate::Round;
use crate::cli::output::Error;
use crate::cli::parse::UserText;

/// The most hints to remember.
const MAX_REMEMBERED: usize = 20_000;

/// Follows the hints. The same answers always lead to the same hint, and rounds of a guessing game
/// often start alike. So each hint is remembered, by the answers before it.
#[derive(Default)]
pub struct Coach {
    remembered: Mutex<HashMap<String, String>>,
}

impl Coach {
    pub fn play<G: Protocol>(&self, contest: &Contest<G>, index: usize) -> Result<Verdict, Error> {
        let mut round = contest.start_round(index)?;
        // Two boards of Minesweeper, which counts no attempts, are almost never alike.
        let mut answers = G::attempts(&contest.settings).map(|_| String::new());
        while let Some(line) = self.next_line(&mut round, answers.as_deref()) {
            G::play_line(&UserText::new(line), &mut round, contest.mode)?;
            answers = answers.map(|earlier| earlier + &G::answer(round.view()));
        }
        Ok(Verdict::of(round.view()))
    }

    /// The coach's move, or `None` if the round is over.
    fn next_line<G: Protocol>(
        &self,
        round: &mut Round<G>,
        answers: Option<&str>,
    ) -> Option<String> {
        let Some(answers) = answers else { return round.hint().map(G::hint_line) };
        if let Some(line) = self.remembered().get(answers) {
            return Some(line.clone());
        }
        let line = round.hint().map(G::hint_line)?;
        let mut remembered = self.remembered();
        if remembered.len() < MAX_REMEMBERED {
            remembered.insert(answers.into(), line.clone());
        }
        Some(line)
    }

    fn remembered(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.remembered.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
