//! Judges the rounds of one bot.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Context;
use rustix::io::Errno;

use super::bot::Bot;
use super::failure::{Failure, Stop, Transcript};
use super::process::{BotReply, Process};
use super::protocol::{Contest, Protocol};
use super::score::RoundOutcome;
use super::supervisor::Supervisor;
use crate::cli::output::file_wording::io_cause;
use crate::cli::output::{Error, OutputMode, UserError, wording};
use crate::cli::parse::UserText;
use crate::{Round, Status, say};

/// The time that a bot has to read its last answer and end.
const GRACE: Duration = Duration::from_millis(100);
/// A bot that has not ended by itself this many times is from then on killed at once. Otherwise a
/// thousand rounds would take minutes.
const MAX_GRACES_MISSED: usize = 10;

pub struct Referee<'a, G: Protocol> {
    pub contest: &'a Contest<G>,
    pub bot: &'a Bot,
    pub variables: &'a [(String, String)],
    pub supervisor: &'a Supervisor,
    pub graces_missed: AtomicUsize,
}

impl<G: Protocol> Referee<'_, G> {
    /// Plays the round at `index`. A round that is not won comes with what went wrong.
    pub fn play(&self, index: usize) -> Result<(RoundOutcome, Option<Failure>), Error> {
        let mut round = self.contest.start_round(index)?;
        let mut transcript = Transcript::default();
        let (stop, stderr) = self.run_bot(&mut round, &mut transcript).with_context(|| {
            let name = &self.bot.name;
            say!(
                self.contest.mode.lang,
                "Cannot run the bot {name}",
                "Não é possível correr o programa {name}"
            )
        })?;
        if round.view().status() == Status::Won {
            return Ok((RoundOutcome::of(round.view()), None));
        }
        let outcome = stop.as_ref().map_or(RoundOutcome::Lost, Stop::outcome);
        round.give_up();
        let secret = G::reveal(round.view(), self.contest.mode.lang);
        Ok((outcome, Some(Failure { index, stop, secret, transcript, stderr })))
    }

    /// Passes moves and answers between the bot and the round. Returns what stopped the round
    /// before its end, if anything did, and the end of the bot's stderr.
    fn run_bot(
        &self,
        round: &mut Round<G>,
        transcript: &mut Transcript,
    ) -> io::Result<(Option<Stop>, Vec<u8>)> {
        let Contest { timeout, mode, .. } = *self.contest;
        let mut process = match Process::start(self.bot, self.variables, timeout, self.supervisor) {
            Ok(process) => process,
            Err(cause) if is_bots_fault(&cause) => {
                return Ok((Some(Stop::NotStarted(io_cause(&cause, mode.lang))), Vec::new()));
            }
            Err(cause) => return Err(cause),
        };
        let mut answer = G::answer(round.view());
        transcript.add_answer(&answer);
        while !round.view().status().is_over() {
            let line = match process.exchange(&answer)? {
                BotReply::Line(line) => UserText::new(line),
                BotReply::Stopped(stop) => return Ok((Some(stop), process.stderr_tail())),
            };
            transcript.add_move(&line);
            if let Err(error) = G::play_line(&line, round, mode) {
                let why = bad_move_text(&line, error, mode);
                return Ok((Some(Stop::BadMove(why)), process.stderr_tail()));
            }
            answer = G::answer(round.view());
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

fn bad_move_text(line: &UserText, error: Error, mode: OutputMode) -> String {
    if line.as_str().is_empty() {
        return mode.lang.pick("It is blank.", "Está em branco.").into();
    }
    let UserError { message, hint, .. } = wording::describe(error, mode);
    // A hint to run a command is of no use to a bot.
    if hint.contains("quente ") { message } else { format!("{message} {hint}") }
}
