//! Plays every round of a contest, several at a time: first with the coach, whose score is the par,
//! and then with each bot.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use super::failure::Failure;
use super::process::Process;
use super::referee::{Judged, Referee};
use super::rounds::{Bot, Contest, ContestError};
use super::score::{PlayerScore, RoundOutcome};
use super::supervisor::Supervisor;
use crate::{Coach, Round};

/// The most hints to remember.
const MAX_CACHED_HINTS: usize = 20_000;

/// A player's score, with its first forfeit, or if there is none, its first loss.
pub type Played<G> = (PlayerScore, Option<Failure<G>>);

/// Returns the coach's score, and what each bot did. `progress` is told who is playing, where
/// `None` is the coach, and how many rounds have been counted in all.
pub fn play<'a, G: Coach>(
    contest: &Contest<G>,
    bots: &'a [Bot],
    jobs: usize,
    progress: impl Fn(Option<&Bot>, usize),
) -> Result<(PlayerScore, Vec<Played<G>>), ContestError<'a, G>> {
    let supervisor = &*Supervisor::install().map_err(ContestError::System)?;
    for bot in bots {
        // A file may exist and still not start. This one is killed at once.
        let started = Process::start(bot, &contest.variables, contest.timeout, supervisor);
        started.map_err(|cause| ContestError::CannotStart(bot, cause))?;
    }

    let coach = CoachPlayer::default();
    let (par, _) = play_rounds(
        contest,
        jobs,
        |index| coach.play(contest, index),
        |counted| progress(None, counted),
    )?;
    let mut results = Vec::new();
    for bot in bots {
        let referee = Referee { contest, supervisor, graces_missed: 0.into() };
        let counted_before = (1 + results.len()) * contest.round_count();
        let progress = |counted| progress(Some(bot), counted_before + counted);
        results.push(play_rounds(contest, jobs, |index| referee.play(bot, index), progress)?);
    }
    Ok((par, results))
}

/// Scores one player. The workers take the rounds in order, and this thread counts them in order,
/// so the score does not depend on how many workers there are.
fn play_rounds<'a, G: Coach>(
    contest: &Contest<G>,
    jobs: usize,
    play: impl Fn(usize) -> Judged<'a, G> + Sync,
    progress: impl Fn(usize),
) -> Result<Played<G>, ContestError<'a, G>> {
    let rounds = contest.round_count();
    let (mut score, mut shown_failure) =
        (PlayerScore::new(rounds, contest.protocol.attempts), None);
    progress(0);
    let next_index = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..jobs.min(rounds) {
            let (sender, next_index, play) = (sender.clone(), &next_index, &play);
            let work = move || loop {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                // Sending fails once the receiver has stopped counting.
                if index >= rounds || sender.send((index, play(index))).is_err() {
                    break;
                }
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(ContestError::System)?;
        }
        drop(sender);

        let mut out_of_order = HashMap::new();
        for (index, result) in receiver {
            out_of_order.insert(index, result);
            while let Some(result) = out_of_order.remove(&score.counted()) {
                let (outcome, failure) = result?;
                let is_forfeit = failure.as_ref().is_some_and(|failure| failure.stop.is_some());
                if shown_failure.is_none() || (is_forfeit && score.forfeits.total() == 0) {
                    shown_failure = failure;
                }
                score.add(outcome);
            }
            progress(score.counted());
            if score.counted() == rounds {
                break;
            }
        }
        Ok((score, shown_failure))
    })
}

/// Follows the hints. The same answers always lead to the same hint, and rounds of a guessing game
/// often start alike. So each hint is remembered, by the answers before it.
#[derive(Default)]
struct CoachPlayer {
    cache: Mutex<HashMap<String, String>>,
}

impl CoachPlayer {
    fn play<'a, G: Coach>(&self, contest: &Contest<G>, index: usize) -> Judged<'a, G> {
        let mut round = contest.start_round(index).map_err(ContestError::Refused)?;
        // The key of the cache is the answers so far. It is `None` in Minesweeper, the only game
        // with no limit on attempts, because its boards almost never repeat.
        let mut answers = contest.protocol.attempts.map(|_| String::new());
        while let Some(line) = self.next_line(contest, &mut round, answers.as_deref())
            && (contest.play_line)(line.as_bytes(), &mut round)
        {
            answers = answers.map(|earlier| earlier + &(contest.protocol.answer)(round.view()));
        }
        Ok((RoundOutcome::of(round.view()), None))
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
