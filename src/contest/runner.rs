//! Runs a whole contest, several jobs at a time: the builds, then the rounds of the coach, whose
//! score is the par, and then those of each bot.

use std::collections::HashMap;
use std::sync::Arc;

use super::bot::Bot;
use super::coach::CoachPlayer;
use super::log::{RoundLog, Stop};
use super::process::Process;
use super::referee::Referee;
use super::rounds::{Contest, ContestError};
use super::score::{PlayerScore, RoundOutcome};
use super::supervisor::{Supervisor, jobs_that_fit};
use crate::{Coach, parallel};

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

/// Returns the coach's score, and what each bot did. `progress` is told the stage, and how many
/// builds or rounds are done, out of how many.
pub fn play<'a, G: Coach>(
    contest: &Arc<Contest<G>>,
    bots: &'a [Bot],
    jobs: usize,
    progress: impl Fn(Stage, usize, usize),
) -> Result<(PlayerScore, Vec<BotResult<G>>), ContestError<'a, G>> {
    let supervisor = &*Supervisor::install()?;
    for bot in bots.iter().filter(|bot| bot.run.folder.is_none()) {
        // A file may exist and still not start. This one is killed at once.
        let started = Process::start_bot(contest.command(&bot.run), contest.timeout, supervisor);
        started.map_err(|cause| ContestError::CannotStart(bot, cause))?;
    }
    // With more jobs than cores, a program may run out of time while it waits for a core.
    let jobs = jobs_that_fit(jobs);
    let fair_jobs = jobs.min(parallel::cores());
    let prepare =
        |bot: &'a Bot| bot.prepare(supervisor).map_err(|cause| ContestError::CannotRun(bot, cause));
    let report_builds = |done| progress(Stage::Building, done, bots.len());
    report_builds(0);
    let programs = parallel::map(bots, fair_jobs, prepare, report_builds)?;
    let programs = programs.into_iter().collect::<Result<Vec<_>, _>>()?;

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
        let referee = Referee { contest, program: &program, supervisor, late_exits: 0.into() };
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
    parallel::for_each(
        rounds,
        jobs,
        |index| play(contest.start_round(index).map_err(ContestError::Refused)?),
        |index, log| -> Result<bool, ContestError<G>> {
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
