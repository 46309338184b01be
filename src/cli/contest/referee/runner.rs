//! Runs a whole contest, several jobs at a time: the builds, then the rounds of each bot, and then
//! those of the coach, whose score is the par.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, io};

use rayon::prelude::*;

use super::bot::{Bot, BotKind};
use super::coach::CoachPlayer;
use super::failure::NotStarted;
use super::jobs::{cores, jobs_that_fit, thread_pool};
use super::judge::Referee;
use super::log::{RoundLog, Stop};
use super::process::Process;
use super::program::diagnose;
use super::rounds::{Contest, ContestError};
use super::score::{PlayerScore, RoundOutcome};
use super::supervisor::Supervisor;
use super::tally::Tally;
use crate::Coach;
use crate::cli::contest::sandbox::Scratch;
use crate::cli::contest::submission::prepare::{Prepared, RunOptions, prepare};
use crate::cli::terminal::interrupt::SignalHandlers;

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
    /// The source that was found to be its program.
    pub main: Option<PathBuf>,
}

/// Returns the coach's score, and what each bot did. `progress` is told the stage, and how many
/// builds or rounds are done, out of how many.
pub fn play<'a, G: Coach>(
    contest: &Arc<Contest<G>>,
    bots: &'a [Bot],
    options: &RunOptions,
    signals: &mut SignalHandlers,
    progress: impl Fn(Stage, usize, usize) + Sync,
) -> Result<(PlayerScore, Vec<BotResult<G>>), ContestError<'a, G>> {
    let results = play_bots(contest, bots, options, signals, &progress)?;
    let (coach, rounds) = (CoachPlayer::default(), contest.round_count());
    let progress =
        |done| progress(Stage::Coach, rounds * bots.len() + done, rounds * (bots.len() + 1));
    let jobs = options.jobs.unwrap_or_else(cores);
    let par = play_rounds(contest, jobs, |log| Ok(coach.play(contest, log)), progress)?;
    Ok((par.score, results))
}

fn play_bots<'a, G: Coach>(
    contest: &Arc<Contest<G>>,
    bots: &'a [Bot],
    options: &RunOptions,
    signals: &mut SignalHandlers,
    progress: impl Fn(Stage, usize, usize) + Sync,
) -> Result<Vec<BotResult<G>>, ContestError<'a, G>> {
    // This is dropped last. If Ctrl-C was pressed, that ends the program.
    let supervisor = &Supervisor::install(signals)?;
    for bot in bots {
        try_command(contest, bot, supervisor)?;
    }
    let scratch = bots.iter().any(Bot::is_submission).then(make_scratch).transpose()?;
    let scratch = scratch.as_ref().map_or(Path::new(""), Scratch::path);

    let cores = cores();
    let fair = |jobs: usize| jobs.min(cores);
    let jobs = jobs_that_fit(options.jobs.unwrap_or(cores));
    let report_builds = |done| progress(Stage::Building, done, bots.len());
    report_builds(0);
    let prepared = prepare(bots, options, scratch, supervisor, fair(jobs), report_builds)?;

    let (mut results, rounds) = (Vec::new(), contest.round_count());
    for (bot, Prepared { player, main }) in bots.iter().zip(prepared) {
        let player = match player {
            Ok(player) => player,
            Err((why, output)) => {
                results.push(BotResult { main, ..not_started(contest, why, output)? });
                continue;
            }
        };
        // The rounds of a command share its folder, so they could meet in its files.
        let jobs = if bot.is_submission() || options.jobs.is_some() { jobs } else { 1 };
        let referee = Referee { contest, player: &player, supervisor, late_exits: 0.into() };
        let play_bot = |log| referee.play(log).map_err(|cause| ContestError::CannotRun(bot, cause));
        let done_before = results.len() * rounds;
        let progress =
            |done| progress(Stage::Bot(bot), done_before + done, rounds * (bots.len() + 1));
        let mut result = play_rounds(contest, jobs, play_bot, progress)?;
        // With more jobs than cores, a program may run out of time while it waits for a core.
        if result.score.forfeits.timeout > 0 && jobs.min(rounds) > cores {
            result = play_rounds(contest, fair(jobs), play_bot, progress)?;
        }
        results.push(BotResult { main, ..result });
    }
    Ok(results)
}

/// If the bot is a command, starts it and kills it at once. A file may exist and still not start.
fn try_command<'a, G: Coach>(
    contest: &Contest<G>,
    bot: &'a Bot,
    supervisor: &Supervisor,
) -> Result<(), ContestError<'a, G>> {
    let BotKind::Command(program) = &bot.kind else { return Ok(()) };
    let mut command = Command::new(&program.name);
    command.args(&program.args).envs(contest.variables.iter().cloned());
    let started = Process::start_bot(command, contest.timeout, supervisor);
    let why = |cause| diagnose(program.name.as_ref(), cause);
    started.map(drop).map_err(|cause| ContestError::CannotStart(bot, &program.name, why(cause)))
}

fn make_scratch<'a, G: Coach>() -> Result<Scratch, ContestError<'a, G>> {
    let usable = Scratch::new().and_then(|scratch| match scratch.allows_programs() {
        true => Ok(scratch),
        false => Err(io::ErrorKind::PermissionDenied.into()),
    });
    usable.map_err(|cause| ContestError::NoScratch(env::temp_dir(), cause))
}

/// The result of a bot that cannot play. It forfeits every round.
fn not_started<'a, G: Coach>(
    contest: &Contest<G>,
    why: NotStarted,
    stderr: String,
) -> Result<BotResult<G>, ContestError<'a, G>> {
    let log = contest.start_round(0).map_err(ContestError::Refused)?;
    let log = RoundLog { stop: Some(Stop::NotStarted(why)), stderr, ..log };
    let mut score = PlayerScore::new(contest.round_count(), contest.protocol.attempts);
    (0..contest.round_count()).for_each(|_| score.add(RoundOutcome::Crash));
    Ok(BotResult { score, log: Some(log), main: None })
}

/// Scores one player, `jobs` rounds at a time.
fn play_rounds<'a, G: Coach>(
    contest: &Contest<G>,
    jobs: usize,
    play: impl Fn(RoundLog<G>) -> Result<RoundLog<G>, ContestError<'a, G>> + Sync,
    progress: impl Fn(usize) + Sync,
) -> Result<BotResult<G>, ContestError<'a, G>> {
    let rounds = contest.round_count();
    let tally = Mutex::new(Tally::new(contest));
    let lock = || tally.lock().unwrap_or_else(PoisonError::into_inner);
    let play_next = |_| -> Result<(), ContestError<G>> {
        let Some(index) = lock().next_round() else { return Ok(()) };
        let log = play(contest.start_round(index).map_err(ContestError::Refused)?)?;
        progress(lock().add(index, log));
        Ok(())
    };
    progress(0);
    // A round may wait a long time for its bot, so each is a task of its own.
    let tasks = (0..rounds).into_par_iter().with_max_len(1);
    thread_pool(jobs.min(rounds))?.install(|| tasks.try_for_each(play_next))?;
    let Tally { score, shown, .. } = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(BotResult { score, log: shown, main: None })
}
