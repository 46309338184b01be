//! Judges the rounds of one bot.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Context;

use super::bot::Bot;
use super::failure::{Failure, Stop, Transcript};
use super::process::Process;
use super::protocol::{Contest, Protocol};
use super::score::Verdict;
use super::supervisor::Supervisor;
use crate::cli::output::{Error, wording};
use crate::cli::parse::UserText;
use crate::{Round, Status, say};

/// The time that a bot has to read its last answer and end. One that lets it pass too often gets
/// no more of it, or a thousand rounds would take minutes.
const GRACE: Duration = Duration::from_millis(100);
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
    pub fn play(&self, index: usize) -> Result<(Verdict, Option<Failure>), Error> {
        let mut round = self.contest.start_round(index)?;
        let mut transcript = Transcript::default();
        let (stop, stderr) = self.converse(&mut round, &mut transcript).with_context(|| {
            let name = &self.bot.name;
            say!(
                self.contest.mode.lang,
                "Cannot run the bot {name}",
                "Não é possível correr o programa {name}"
            )
        })?;
        if round.view().status() == Status::Won {
            return Ok((Verdict::of(round.view()), None));
        }
        let verdict = stop.as_ref().map_or(Verdict::Lost, Stop::verdict);
        round.give_up();
        let secret = G::reveal(round.view(), self.contest.mode.lang);
        Ok((verdict, Some(Failure { index, stop, secret, transcript, stderr })))
    }

    /// Passes moves and answers between the bot and the round. Returns what stopped the round
    /// before its end, if anything did, and the end of the bot's stderr.
    fn converse(
        &self,
        round: &mut Round<G>,
        transcript: &mut Transcript,
    ) -> io::Result<(Option<Stop>, Vec<u8>)> {
        let Contest { timeout, mode, .. } = *self.contest;
        let mut process = Process::start(self.bot, self.variables, timeout, self.supervisor)?;
        let mut answer = G::answer(round.view());
        transcript.add_answer(&answer);
        while !round.view().status().is_over() {
            let line = match process.exchange(&answer)? {
                Ok(line) => UserText::new(line),
                Err(stop) => return Ok((Some(stop), process.stderr_tail())),
            };
            transcript.add_move(&line);
            if let Err(why) = G::play_line(&line, round, mode) {
                let why = wording::describe(why, mode).message;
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
