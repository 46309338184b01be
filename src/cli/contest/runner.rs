//! Plays every round of a contest, several at a time, and shows the progress.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::bot::Bot;
use super::coach::CoachPlayer;
use super::environment;
use super::failure::Failure;
use super::process::Process;
use super::protocol::{Contest, Protocol};
use super::referee::Referee;
use super::score::{PlayerScore, RoundOutcome};
use super::supervisor::Supervisor;
use crate::cli::output::Error;
use crate::text::sanitize;

/// Returns the coach's score, and each bot's.
pub fn play<G: Protocol>(
    contest: &Contest<G>,
    bots: &[Bot],
    jobs: usize,
) -> Result<(PlayerScore, Vec<PlayerScore>), Error> {
    let lang = contest.mode.lang;
    let supervisor = &*Supervisor::install().context(cannot_start(contest))?;
    let variables = &environment::variables::<G>(&contest.settings);
    for bot in bots {
        // A file may exist and still not start. This one is killed at once.
        let started = Process::start(bot, variables, contest.timeout, supervisor);
        started.map_err(|cause| bot.start_error(&cause, lang))?;
    }

    let progress = progress_bar(contest.round_count() * (1 + bots.len()));
    progress.set_message(lang.pick("coach", "treinador"));
    let coach = CoachPlayer::default();
    let par =
        play_rounds(contest, jobs, &progress, |index| Ok((coach.play(contest, index)?, None)))?;
    let mut scores = Vec::new();
    for bot in bots {
        progress.set_message(sanitize(&bot.name, 20));
        let referee = Referee { contest, bot, variables, supervisor, graces_missed: 0.into() };
        scores.push(play_rounds(contest, jobs, &progress, |index| referee.play(index))?);
    }
    Ok((par, scores))
}

/// Scores one player. The workers take the rounds in order, and this thread counts them in order,
/// so the score does not depend on how many workers there are.
fn play_rounds<G: Protocol>(
    contest: &Contest<G>,
    jobs: usize,
    progress: &ProgressBar,
    play: impl Fn(usize) -> Result<(RoundOutcome, Option<Failure>), Error> + Sync,
) -> Result<PlayerScore, Error> {
    let rounds = contest.round_count();
    let mut score = PlayerScore::new(rounds, G::attempts(&contest.settings));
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
            thread::Builder::new().spawn_scoped(scope, work).context(cannot_start(contest))?;
        }
        drop(sender);

        let (mut out_of_order, progress_before) = (HashMap::new(), progress.position());
        for (index, result) in receiver {
            out_of_order.insert(index, result);
            while let Some(result) = out_of_order.remove(&score.counted()) {
                let (outcome, failure) = result?;
                score.add(outcome, failure);
            }
            progress.set_position(progress_before + score.counted() as u64);
            if score.counted() == rounds {
                break;
            }
        }
        Ok(score)
    })
}

/// A bar on standard error. It is hidden if that is not a terminal.
fn progress_bar(rounds: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:20} {wide_bar} {pos}/{len}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(rounds as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn cannot_start<G: Protocol>(contest: &Contest<G>) -> &'static str {
    contest.mode.lang.pick("Cannot start the contest", "Não é possível começar o torneio")
}
