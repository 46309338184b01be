//! What happened in one round, so that a bot's author can mend it.

use super::failure::{Exit, NotStarted};
use super::score::RoundOutcome;
use crate::cli::contest::sandbox::Sandbox;
use crate::text::sanitize;
use crate::{Game, Round};

/// How many moves are kept at each end of a long exchange.
pub const MOVES_KEPT: usize = 20;
/// The same in a replay. A round of a guessing game has at most 1,000 moves, so it stays whole.
pub const MOVES_KEPT_IN_REPLAY: usize = 500;
/// How many columns of a move are kept.
const MOVE_WIDTH: usize = 1_000;

pub struct RoundLog<G: Game> {
    /// The round's number in the contest, from 1.
    pub number: usize,
    /// The round as the bot left it.
    pub round: Round<G>,
    /// Why the bot forfeited the round. It is `None` if the round was played to its end.
    pub stop: Option<Stop>,
    /// What the bot read before its first move. Only Minesweeper has something here: the board.
    pub opening: String,
    /// The exchange between the bot and the referee. The middle of a long one is left out.
    pub steps: Vec<Step>,
    /// The bot's stderr, or all the output of a build that failed. It is not safe to print.
    pub stderr: String,
    /// The limits that the bot had.
    pub sandbox: Sandbox,
}

/// One move of a bot, and its answer.
pub struct Step {
    /// The move's number, from 1.
    pub number: usize,
    /// What the bot wrote. It is safe to print.
    pub line: String,
    /// It is `None` if the move was not legal.
    pub answer: Option<String>,
}

/// What stopped a round before its end.
pub enum Stop {
    NotStarted(NotStarted),
    Ended(Exit),
    /// The time ran out, perhaps after the bot wrote a line with no newline.
    OutOfTime {
        unfinished_line: Vec<u8>,
    },
    /// The time ran out while the bot's input was full.
    NotReading,
    /// The time ran out after the bot closed its output.
    ClosedOutput,
    LineTooLong,
    /// A file that it wrote went past the limit.
    FileTooLarge,
    /// The bot wrote this line, which is not a legal move.
    BadMove(Vec<u8>),
}

impl<G: Game> RoundLog<G> {
    pub fn new(number: usize, round: Round<G>, opening: String) -> Self {
        let (steps, stderr, sandbox) = Default::default();
        Self { number, round, stop: None, opening, steps, stderr, sandbox }
    }

    /// Adds a move and its answer. Only the first and the last `kept` moves stay.
    pub fn add_step(&mut self, line: &[u8], answer: Option<String>, kept: usize) {
        let number = self.steps.last().map_or(1, |last| last.number + 1);
        let line = String::from_utf8_lossy(line);
        let line = sanitize(line.trim_start_matches('\u{feff}').trim(), MOVE_WIDTH);
        if self.steps.len() == 2 * kept {
            self.steps.remove(kept);
        }
        self.steps.push(Step { number, line, answer });
    }

    /// The first `count` steps and the last `count`. A step that is among both comes once.
    pub fn first_and_last_steps(&self, count: usize) -> impl Iterator<Item = &Step> {
        let (first, rest) = self.steps.split_at(count.min(self.steps.len()));
        first.iter().chain(&rest[rest.len().saturating_sub(count)..])
    }

    pub fn outcome(&self) -> RoundOutcome {
        match self.stop {
            None => RoundOutcome::of(self.round.view()),
            Some(Stop::NotStarted(_) | Stop::Ended(_) | Stop::FileTooLarge) => RoundOutcome::Crash,
            Some(Stop::OutOfTime { .. } | Stop::NotReading | Stop::ClosedOutput) => {
                RoundOutcome::Timeout
            }
            Some(Stop::LineTooLong | Stop::BadMove(_)) => RoundOutcome::BadMove,
        }
    }

    pub fn has_started(&self) -> bool {
        !matches!(self.stop, Some(Stop::NotStarted(_)))
    }

    pub fn is_won(&self) -> bool {
        matches!(self.outcome(), RoundOutcome::Won { .. })
    }
}
