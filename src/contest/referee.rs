//! Judges the rounds of one bot.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rustix::io::Errno;

use super::failure::{Failure, Stop, Transcript};
use super::process::{BotReply, Process};
use super::rounds::{Bot, Contest, ContestError};
use super::score::RoundOutcome;
use super::supervisor::Supervisor;
use crate::{Coach, Round, Status};

/// The time that a bot has to read its last answer and end.
const GRACE: Duration = Duration::from_millis(100);
/// A bot that has not ended by itself this many times is from then on killed at once. Otherwise a
/// thousand rounds would take minutes.
const MAX_GRACES_MISSED: usize = 10;

pub struct Referee<'a, G: Coach> {
    pub contest: &'a Contest<G>,
    pub supervisor: &'a Supervisor,
    pub graces_missed: AtomicUsize,
}

/// How a round ended, and if it was not won, what went wrong.
pub type Judged<'a, G> = Result<(RoundOutcome, Option<Failure<G>>), ContestError<'a, G>>;

impl<G: Coach> Referee<'_, G> {
    /// Plays the round at `index`.
    pub fn play<'a>(&self, bot: &'a Bot, index: usize) -> Judged<'a, G> {
        let mut round = self.contest.start_round(index).map_err(ContestError::Refused)?;
        let mut transcript = Transcript::default();
        let (stop, stderr) = self
            .run_bot(bot, &mut round, &mut transcript)
            .map_err(|cause| ContestError::CannotRun(bot, cause))?;
        if round.view().status() == Status::Won {
            return Ok((RoundOutcome::of(round.view()), None));
        }
        let outcome = stop.as_ref().map_or(RoundOutcome::Lost, Stop::outcome);
        Ok((outcome, Some(Failure { index, stop, round, transcript, stderr })))
    }

    /// Passes moves and answers between the bot and the round. Returns what stopped the round
    /// before its end, if anything did, and the end of the bot's stderr.
    fn run_bot(
        &self,
        bot: &Bot,
        round: &mut Round<G>,
        transcript: &mut Transcript,
    ) -> io::Result<(Option<Stop>, Vec<u8>)> {
        let Contest { variables, timeout, play_line, protocol, .. } = self.contest;
        let mut process = match Process::start(bot, variables, *timeout, self.supervisor) {
            Ok(process) => process,
            Err(cause) if is_bots_fault(&cause) => {
                return Ok((Some(Stop::NotStarted(cause)), Vec::new()));
            }
            Err(cause) => return Err(cause),
        };
        let mut answer = (protocol.answer)(round.view());
        transcript.add_answer(&answer);
        while !round.view().status().is_over() {
            let line = match process.exchange(&answer)? {
                BotReply::Line(line) => line,
                BotReply::Stopped(stop) => return Ok((Some(stop), process.stderr_tail())),
            };
            transcript.add_move(&line);
            if !play_line(&line, round) {
                return Ok((Some(Stop::BadMove(line)), process.stderr_tail()));
            }
            answer = (protocol.answer)(round.view());
            transcript.add_answer(&answer);
        }

        // What the bot does after its last move is not judged, and neither is what it then prints.
        let stderr = process.stderr_tail();
        let has_grace = self.graces_missed.load(Ordering::Relaxed) < MAX_GRACES_MISSED;
        if !process.finish(&answer, if has_grace { GRACE } else { Duration::ZERO })? {
            self.graces_missed.fetch_add(1, Ordering::Relaxed);
        }
        Ok((None, stderr))
    }
}

/// Whether a bot failed to start because of its own file, as when its author rebuilds it during
/// the contest. Any other failure, such as too many processes, stops the contest.
fn is_bots_fault(cause: &io::Error) -> bool {
    let faults = [Errno::NOENT, Errno::ACCESS, Errno::TXTBSY, Errno::NOEXEC];
    Errno::from_io_error(cause).is_some_and(|errno| faults.contains(&errno))
}
