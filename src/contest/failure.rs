//! What is kept of a round that a bot did not win, so that its author can mend it.

use std::collections::VecDeque;
use std::io;

use super::score::RoundOutcome;
use crate::text::sanitize;
use crate::{Game, Round};

/// The longest line that a bot may write. Every cell of the largest board fits in it.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// How many lines of the exchange are kept, and how many columns of a move.
const LINES_KEPT: usize = 12;
pub const LINE_WIDTH: usize = 66;

pub struct Failure<G: Game> {
    /// The index of the round.
    pub index: usize,
    /// Why the bot forfeited it. `None` is a plain loss.
    pub stop: Option<Stop>,
    /// The round as the bot left it.
    pub round: Round<G>,
    pub transcript: Transcript,
    pub stderr: Vec<u8>,
}

/// What stopped a round before its end.
pub enum Stop {
    /// The program started earlier in the contest, but not now, for this reason.
    NotStarted(io::Error),
    Ended(Exit),
    /// The time ran out, perhaps after the bot wrote a line with no newline.
    OutOfTime {
        unfinished_line: Vec<u8>,
    },
    /// The time ran out while the bot's input was full.
    NotReading,
    LineTooLong,
    /// The bot wrote this line, which is not a legal move.
    BadMove(Vec<u8>),
}

/// How a process ended.
#[derive(Clone, Copy)]
pub enum Exit {
    Status(i32),
    Signal(i32),
}

impl Stop {
    pub fn outcome(&self) -> RoundOutcome {
        match self {
            Self::NotStarted(_) | Self::Ended(_) => RoundOutcome::Crash,
            Self::OutOfTime { .. } | Self::NotReading => RoundOutcome::Timeout,
            Self::LineTooLong | Self::BadMove(_) => RoundOutcome::BadMove,
        }
    }
}

/// The end of the exchange between a bot and the referee.
#[derive(Default)]
pub struct Transcript {
    pub lines: VecDeque<TranscriptLine>,
    /// True if earlier lines were dropped.
    pub is_cut: bool,
    pub has_moves: bool,
}

pub enum TranscriptLine {
    /// It is safe to print.
    Move(String),
    Answer(String),
}

impl Transcript {
    pub fn add_move(&mut self, line: &[u8]) {
        self.has_moves = true;
        let line = String::from_utf8_lossy(line);
        let line = line.trim_start_matches('\u{feff}').trim();
        self.add(TranscriptLine::Move(sanitize(line, LINE_WIDTH)));
    }

    pub fn add_answer(&mut self, answer: &str) {
        if answer.lines().nth(1).is_some() {
            // A board is long, so keep only the last move, and the boards before and after it.
            self.keep_last(2);
        }
        if !answer.is_empty() {
            self.add(TranscriptLine::Answer(answer.into()));
        }
    }

    fn add(&mut self, entry: TranscriptLine) {
        self.lines.push_back(entry);
        self.keep_last(LINES_KEPT);
    }

    fn keep_last(&mut self, count: usize) {
        self.is_cut |= self.lines.drain(..self.lines.len().saturating_sub(count)).len() > 0;
    }
}
