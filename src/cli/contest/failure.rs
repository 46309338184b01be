//! A round that a bot did not win, told so that a beginner can mend the bot.

use std::collections::VecDeque;
use std::time::Duration;

use super::score::Verdict;
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{FAINT, STRONG, indent, paint};
use crate::table::{Table, sanitize};
use crate::{Lang, say};

/// The longest line that a bot may write. Every cell of the largest board fits in it.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// How many lines are shown: of the exchange, of one board, and of stderr.
const EXCHANGE_LINES_SHOWN: usize = 12;
const BOARD_ROWS_SHOWN: usize = 16;
const STDERR_LINES_SHOWN: usize = 6;
const LINE_WIDTH: usize = 66;

pub struct Failure {
    /// The index of the round.
    pub index: usize,
    /// Why the bot forfeited it. `None` is a plain loss.
    pub stop: Option<Stop>,
    /// The sentence that gives the secret.
    pub secret: String,
    pub transcript: Transcript,
    pub stderr: Vec<u8>,
}

/// What stopped a round before its end.
pub enum Stop {
    Ended(Exit),
    OutOfTime {
        is_reading: bool,
        has_part_of_a_line: bool,
    },
    LineTooLong,
    /// The game's words for what was wrong.
    BadMove(String),
}

/// How a process ended.
#[derive(Clone, Copy)]
pub enum Exit {
    Status(i32),
    Signal(i32),
}

impl Stop {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Ended(_) => Verdict::Crash,
            Self::OutOfTime { .. } => Verdict::Timeout,
            Self::LineTooLong | Self::BadMove(_) => Verdict::BadMove,
        }
    }
}

/// The end of the exchange between a bot and the referee.
#[derive(Default)]
pub struct Transcript {
    lines: VecDeque<Said>,
    is_cut: bool,
    has_moves: bool,
}

enum Said {
    /// It is safe to print.
    Move(String),
    Answer(String),
}

impl Transcript {
    pub fn add_move(&mut self, line: &UserText) {
        self.has_moves = true;
        self.add(Said::Move(sanitize(line.as_str(), LINE_WIDTH)));
    }

    pub fn add_answer(&mut self, answer: &str) {
        if answer.lines().nth(1).is_some() {
            // A board is long, so keep only the last move, and the boards before and after it.
            self.keep_last(2);
        }
        if !answer.is_empty() {
            self.add(Said::Answer(answer.into()));
        }
    }

    fn add(&mut self, said: Said) {
        self.lines.push_back(said);
        self.keep_last(EXCHANGE_LINES_SHOWN);
    }

    fn keep_last(&mut self, count: usize) {
        self.is_cut |= self.lines.drain(..self.lines.len().saturating_sub(count)).len() > 0;
    }
}

impl Failure {
    /// `name` is the bot's, and `timeout` the time that it had.
    pub fn text(&self, name: &str, timeout: Duration, lang: Lang) -> String {
        let (name, number) = (paint(STRONG, name), self.index + 1);
        let heading = match self.stop {
            Some(_) => say!(
                lang,
                "{name} forfeited round {number}.",
                "{name} perdeu a partida {number} por falta."
            ),
            None => say!(lang, "{name} lost round {number}.", "{name} perdeu a partida {number}."),
        };
        let cause = self.stop.as_ref().map(|stop| self.cause_text(stop, timeout, lang));
        let parts =
            [Some(heading), cause, Some(self.secret.clone()), Some(indent(self.table(lang)))];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n").trim_end().into()
    }

    fn cause_text(&self, stop: &Stop, timeout: Duration, lang: Lang) -> String {
        match *stop {
            Stop::Ended(Exit::Status(status)) => say!(
                lang,
                "It ended before the round did, with exit status {status}.",
                "Terminou antes da partida, com o estado de saída {status}."
            ),
            Stop::Ended(Exit::Signal(signal)) => {
                #[cfg(unix)]
                let signal = signal_hook::low_level::signal_name(signal)
                    .map_or(signal.to_string(), Into::into);
                say!(
                    lang,
                    "It was killed by the signal {signal}.",
                    "Foi terminado pelo sinal {signal}."
                )
            }
            Stop::OutOfTime { is_reading, has_part_of_a_line } => {
                let seconds = timeout.as_secs_f64().to_string().replace('.', lang.pick(".", ","));
                let advice = self.timeout_advice(is_reading, has_part_of_a_line, lang);
                say!(
                    lang,
                    "Its {seconds} s ran out. {advice}",
                    "Acabou o seu tempo de {seconds} s. {advice}"
                )
            }
            Stop::LineTooLong => say!(
                lang,
                "It wrote a line of more than 1 MiB. End each move with a newline.",
                "Escreveu uma linha com mais de 1 MiB. Acabe cada jogada com uma mudança de linha."
            ),
            Stop::BadMove(ref why) => say!(
                lang,
                "Its last line is not a legal move: {why}\nWrite only moves to stdout, and anything else to stderr.",
                "A sua última linha não é uma jogada válida: {why}\nEscreva só jogadas no stdout, e tudo o resto no stderr."
            ),
        }
    }

    fn timeout_advice(&self, is_reading: bool, has_part_of_a_line: bool, lang: Lang) -> &str {
        if !is_reading {
            lang.pick("It does not read its input.", "Não lê a sua entrada.")
        } else if has_part_of_a_line {
            lang.pick(
                "Its last line has no newline at its end.",
                "Falta a mudança de linha no fim da sua última linha.",
            )
        } else if self.transcript.has_moves {
            lang.pick(
                "It is too slow, reads more lines than it gets, or did not flush its last move.",
                "É lento, lê mais linhas do que recebe, ou não fez flush da última jogada.",
            )
        } else {
            lang.pick(
                "It wrote no line. Output must be flushed after each move: fflush(stdout) in C, or print(guess, flush=True) in Python. In the guessing games, the bot writes first.",
                "Não escreveu nenhuma linha. É preciso fazer flush após cada jogada: fflush(stdout) em C, ou print(palpite, flush=True) em Python. Nos jogos de palpites, o programa escreve primeiro.",
            )
        }
    }

    /// The end of the exchange, and then the end of stderr.
    fn table(&self, lang: Lang) -> Table {
        let mut table = Table::new("<<");
        let mut add = |label: &str, lines: Vec<&str>| {
            for (place, line) in lines.into_iter().enumerate() {
                let label = paint(FAINT, if place == 0 { label } else { "" });
                table.row([label, sanitize(&line.replace('\t', "  "), LINE_WIDTH)]);
            }
        };
        if self.transcript.is_cut {
            add("…", vec![""]);
        }
        for said in &self.transcript.lines {
            match said {
                Said::Move(line) => add(lang.pick("it wrote", "escreveu"), vec![line]),
                Said::Answer(text) => {
                    let more = text.lines().nth(BOARD_ROWS_SHOWN).map(|_| "…");
                    let rows = text.lines().take(BOARD_ROWS_SHOWN).chain(more);
                    add(lang.pick("answer", "resposta"), rows.collect());
                }
            }
        }
        let stderr = String::from_utf8_lossy(&self.stderr);
        let lines: Vec<&str> = stderr.trim_end().lines().collect();
        add("stderr", lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..].into());
        table
    }
}
