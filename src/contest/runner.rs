//! Runs a whole contest, several jobs at a time: the builds, then the rounds of the coach, whose
//! score is the par, and then those of each bot.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use super::bot::{Bot, Prepared};
use super::coach::CoachPlayer;
use super::log::{RoundLog, Stop};
use super::process::Process;
use super::referee::Referee;
use super::rounds::{Contest, ContestError};
use super::score::{PlayerScore, RoundOutcome};
use super::supervisor::{Supervisor, jobs_that_fit};
use crate::Coach;

/// What the contest is doing.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Building,
    Coach,
    Bot(&'a Bot),
}

/// What one player did.
pub struct BotResult<G: Coach> {
    pub score: PlayerScore,
    /// Its first forfeit, or else its first loss, or else its first round.
    pub log: Option<RoundLog<G>>,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Returns the coach's score, and what each bot did. `progress` is told the stage, and how many
/// builds or rounds are done, out of how many.
pub fn play<'a, G: Coach>(
    contest: &Arc<Contest<G>>,
    bots: &'a [Bot],
    jobs: usize,
    progress: impl Fn(Stage, usize, usize),
) -> Result<(PlayerScore, Vec<BotResult<G>>), ContestError<'a, G>> {
    let supervisor = &*Supervisor::install().map_err(ContestError::System)?;
    for bot in bots.iter().filter(|bot| bot.run.folder.is_none()) {
        // A file may exist and still not start. This one is killed at once.
        let started = Process::start_bot(contest.command(&bot.run), contest.timeout, supervisor);
        started.map_err(|cause| ContestError::CannotStart(bot, cause))?;
    }
    // With more jobs than cores, a program may run out of time while it waits for a core.
    let jobs = jobs_that_fit(jobs);
    let fair_jobs = jobs.min(cores());
    let programs = prepare_all(bots, fair_jobs, supervisor, &progress)?;

    let rounds = contest.round_count();
    let total = rounds * (1 + bots.len());
    let coach = CoachPlayer::default();
    let play_coach = |log| Ok(coach.play(contest, log));
    let par = play_rounds(contest, jobs, play_coach, |done| progress(Stage::Coach, done, total))?;

    let mut results = Vec::new();
    for (bot, program) in bots.iter().zip(programs) {
        let program = match program {
            Ok(program) => program,
            Err((why, stderr)) => {
                let log = contest.start_round(0).map_err(ContestError::Refused)?;
                let log = RoundLog { stop: Some(Stop::NotStarted(why)), stderr, ..log };
                let mut score = PlayerScore::new(rounds, contest.protocol.attempts);
                (0..rounds).for_each(|_| score.add(RoundOutcome::Crash));
                results.push(BotResult { score, log: Some(log) });
                continue;
            }
        };
        let referee = Referee { contest, program: &program, supervisor, graces_missed: 0.into() };
        let play_bot = |log| referee.play(log).map_err(|cause| ContestError::CannotRun(bot, cause));
        let done_before = (1 + results.len()) * rounds;
        let progress = |done| progress(Stage::Bot(bot), done_before + done, total);
        let mut result = play_rounds(contest, jobs, play_bot, progress)?;
        if result.score.forfeits.timeout > 0 && jobs.min(rounds) > fair_jobs {
            result = play_rounds(contest, fair_jobs, play_bot, progress)?;
        }
        results.push(result);
    }
    Ok((par.score, results))
}

/// Builds the bots, and returns the program of each, in order.
fn prepare_all<'a, G: Coach>(
    bots: &'a [Bot],
    jobs: usize,
    supervisor: &Supervisor,
    progress: impl Fn(Stage, usize, usize),
) -> Result<Vec<Prepared>, ContestError<'a, G>> {
    let mut programs = Vec::new();
    progress(Stage::Building, 0, bots.len());
    run_jobs(
        bots.len(),
        jobs,
        |index| bots[index].prepare(supervisor),
        |index, program: io::Result<Prepared>| {
            let program = program.map_err(|cause| ContestError::CannotRun(&bots[index], cause))?;
            programs.push((index, program));
            progress(Stage::Building, programs.len(), bots.len());
            Ok(true)
        },
    )?;
    programs.sort_by_key(|(index, _)| *index);
    Ok(programs.into_iter().map(|(_, program)| program).collect())
}

/// Scores one player. The rounds are counted in order, whichever ends first, so the score does not
/// depend on how many jobs there are.
fn play_rounds<'a, G: Coach>(
    contest: &Contest<G>,
    jobs: usize,
    play: impl Fn(RoundLog<G>) -> Result<RoundLog<G>, ContestError<'a, G>> + Sync,
    progress: impl Fn(usize),
) -> Result<BotResult<G>, ContestError<'a, G>> {
    let rounds = contest.round_count();
    let mut score = PlayerScore::new(rounds, contest.protocol.attempts);
    let (mut waiting, mut shown) = (HashMap::new(), None);
    progress(0);
    run_jobs(
        rounds,
        jobs,
        |index| play(contest.start_round(index).map_err(ContestError::Refused)?),
        |index, log| {
            let log = log?;
            waiting.insert(index, log.outcome());
            while let Some(outcome) = waiting.remove(&score.counted()) {
                score.add(outcome);
            }
            // `false` comes before `true`, so this prefers a forfeit, and then a loss.
            let order = |log: &RoundLog<G>| (log.stop.is_none(), log.is_won(), log.number);
            shown = shown.take().into_iter().chain([log]).min_by_key(order);
            progress(score.counted());
            Ok(score.counted() < rounds)
        },
    )?;
    Ok(BotResult { score, log: shown })
}

/// Calls `work` with each index below `count`, on several threads. This thread gives each result to
/// `take` as it arrives, for as long as `take` returns true.
fn run_jobs<'a, G: Coach, T: Send>(
    count: usize,
    jobs: usize,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<bool, ContestError<'a, G>>,
) -> Result<(), ContestError<'a, G>> {
    let next_index = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(jobs);
        for _ in 0..jobs.min(count) {
            let (sender, next_index, work) = (sender.clone(), &next_index, &work);
            let job = move || loop {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                // Sending fails once the receiver has stopped.
                if index >= count || sender.send((index, work(index))).is_err() {
                    break;
                }
            };
            thread::Builder::new().spawn_scoped(scope, job).map_err(ContestError::System)?;
        }
        drop(sender);
        for (index, result) in receiver {
            if !take(index, result)? {
                break;
            }
        }
        Ok(())
    })
}
