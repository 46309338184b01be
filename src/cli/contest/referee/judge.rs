//! Judges the rounds of one bot.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::log::{MOVES_KEPT, MOVES_KEPT_IN_REPLAY, RoundLog, Stop};
use super::player::Player;
use super::process::{Pipes, Process};
use super::rounds::Contest;
use super::supervisor::{Supervisor, is_system_fault};
use crate::Coach;
use crate::cli::contest::sandbox::{has_too_large_file, launch_error};
use crate::cli::contest::time_limits::{GRACE_PERIOD, MAX_LATE_EXITS};

pub struct Referee<'a, G: Coach> {
    pub contest: &'a Arc<Contest<G>>,
    pub player: &'a Player<'a>,
    pub supervisor: &'a Supervisor,
    pub late_exits: AtomicUsize,
}

impl<G: Coach> Referee<'_, G> {
    /// Plays a round that has no moves yet. The error is a fault of the system, and not of the bot.
    pub fn play(&self, mut log: RoundLog<G>) -> io::Result<RoundLog<G>> {
        // The workspace is dropped last, when nothing runs in it any more.
        let (mut command, workspace) = self.player.start_round()?;
        command.envs(self.contest.variables.iter().cloned());
        let (mut process, pipes) =
            match Process::start_bot(command, self.contest.timeout, self.supervisor) {
                Ok(started) => started,
                Err(cause) if is_system_fault(&cause) => return Err(cause),
                Err(cause) => {
                    log.stop = Some(Stop::NotStarted(self.player.start_failure(cause)));
                    return Ok(log);
                }
            };

        // The other thread gets a copy of the round. If a pipe never closes, that thread never
        // returns it, and the bot is judged as one that made no move.
        let copy = RoundLog::new(log.number, log.round.clone(), log.opening.clone());
        log.stop = Some(Stop::ClosedOutput);
        let (contest, (sender, receiver)) = (Arc::clone(self.contest), mpsc::channel());
        let folder = workspace.as_ref().map(|workspace| workspace.path().to_owned());
        let talk = move || talk(&contest, copy, pipes, folder.as_deref(), &sender);
        // This handle holds the pipes that `talk` returns, so they stay open until the bot is killed.
        let _talker = thread::Builder::new().spawn(talk)?;
        log = process.receive(&receiver)?.unwrap_or(log);

        match log.stop {
            Some(Stop::ClosedOutput) => {
                log.stop = Some(process.wait()?.map_or(Stop::ClosedOutput, Stop::Ended));
            }
            None if self.late_exits.load(Ordering::Relaxed) < MAX_LATE_EXITS => {
                process.time_left = GRACE_PERIOD;
                // Nothing more is sent, so this waits for the thread to end.
                process.receive(&receiver)?;
                self.late_exits.fetch_add(process.time_left.is_zero().into(), Ordering::Relaxed);
            }
            _ => {}
        }
        (log.stderr, log.sandbox) = (process.finish(), self.player.sandbox());
        if let Some(cause) = launch_error(&log.stderr).filter(|_| log.steps.is_empty()) {
            log.stop = Some(Stop::NotStarted(self.player.start_failure(cause)));
            log.stderr.clear();
        } else if let Some(workspace) = &workspace {
            log.stderr = workspace.without_own_paths(&log.stderr);
        }
        Ok(log)
    }
}

/// Passes moves and answers between the bot and the round, and sends the log as soon as the round
/// is decided. What the bot does after that is not judged. `folder` has all that it may write.
fn talk<G: Coach>(
    contest: &Contest<G>,
    mut log: RoundLog<G>,
    mut pipes: Pipes,
    folder: Option<&Path>,
    sender: &Sender<RoundLog<G>>,
) -> Pipes {
    let kept = if contest.secrets.is_replay { MOVES_KEPT_IN_REPLAY } else { MOVES_KEPT };
    let mut answer = log.opening.clone();
    while log.stop.is_none() && !log.round.view().status().is_over() {
        match pipes.exchange(&answer) {
            Ok(line) if contest.play_line(&line, &mut log.round) => {
                answer = (contest.protocol.answer)(log.round.view());
                log.add_step(&line, Some(answer.clone()), kept);
            }
            Ok(line) => {
                log.add_step(&line, None, kept);
                log.stop = Some(Stop::BadMove(line));
            }
            Err(stop) => log.stop = Some(stop),
        }
    }
    // A write past the limit only fails, and a bot may go on as if it had not.
    if folder.is_some_and(has_too_large_file) {
        log.stop = Some(Stop::FileTooLarge);
    }

    let (is_won, is_forfeit) = (log.is_won(), log.stop.is_some());
    let _ = sender.send(log);
    // A bot that has not won may go on reading, so its input stays open. Otherwise it would complain
    // on its stderr, and that would look like the cause of its failure.
    if is_won {
        pipes.close(&answer);
    } else if !is_forfeit {
        let _ = pipes.exchange(&answer);
    }
    pipes
}
