//! A round that a bot did not win, told so that a beginner can mend the bot.

use std::collections::VecDeque;
use std::time::Duration;

use super::score::RoundOutcome;
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{FAINT, STRONG, indent, paint};
use crate::table::Table;
use crate::text::sanitize;
use crate::{Lang, say};

/// The longest line that a bot may write. Every cell of the largest board fits in it.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// How many lines are shown: of the exchange, of one board, and of stderr.
const EXCHANGE_LINES_SHOWN: usize = 12;
const BOARD_ROWS_SHOWN: usize = 16;
const STDERR_LINES_SHOWN: usize = 8;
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
    /// The program started earlier in the contest, but not now, for this reason.
    NotStarted(String),
    Ended(Exit),
    /// The time ran out, perhaps after the bot wrote a line with no newline.
    OutOfTime {
        unfinished_line: UserText,
    },
    /// The time ran out while the bot's input was full.
    NotReading,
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
    lines: VecDeque<TranscriptLine>,
    is_cut: bool,
    has_moves: bool,
}

enum TranscriptLine {
    /// It is safe to print.
    Move(String),
    Answer(String),
}

impl Transcript {
    pub fn add_move(&mut self, line: &UserText) {
        self.has_moves = true;
        self.add(TranscriptLine::Move(sanitize(line.as_str(), LINE_WIDTH)));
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
        let seconds = timeout.as_secs_f64().to_string().replace('.', lang.pick(".", ","));
        let out_of_time =
            say!(lang, "Its {seconds} s ran out. ", "Esgotou o tempo de {seconds} s. ");
        match stop {
            Stop::NotStarted(why) => {
                say!(lang, "It could not be started: {why}.", "Não foi possível iniciá-lo: {why}.")
            }
            Stop::Ended(Exit::Status(status)) => say!(
                lang,
                "It ended before the round did, with exit status {status}.",
                "Terminou antes do fim da partida, com o estado de saída {status}."
            ),
            Stop::Ended(Exit::Signal(signal)) => {
                #[cfg(unix)]
                let signal = signal_hook::low_level::signal_name(*signal)
                    .map_or(signal.to_string(), Into::into);
                say!(
                    lang,
                    "It was killed by the signal {signal}.",
                    "Foi terminado pelo sinal {signal}."
                )
            }
            Stop::OutOfTime { unfinished_line } => {
                out_of_time + &self.timeout_advice(unfinished_line, lang)
            }
            Stop::NotReading => {
                out_of_time + lang.pick("It does not read its input.", "Não lê as respostas.")
            }
            Stop::LineTooLong => say!(
                lang,
                "It wrote a line of more than 1 MiB. End each move with a newline.",
                "Escreveu uma linha com mais de 1 MiB. Acabe cada jogada com uma mudança de linha."
            ),
            Stop::BadMove(why) => say!(
                lang,
                "Its last line is not a legal move: {why}\nWrite only moves to stdout, and anything else to stderr.",
                "A última linha que escreveu não é uma jogada válida: {why}\nEscreva só jogadas no stdout, e tudo o resto no stderr."
            ),
        }
    }

    fn timeout_advice(&self, unfinished_line: &UserText, lang: Lang) -> String {
        if !unfinished_line.as_str().is_empty() {
            say!(
                lang,
                "It wrote {unfinished_line} with no newline after it. End each move with one, and write prompts to stderr.",
                "Escreveu {unfinished_line} sem mudar de linha. Acabe cada jogada com uma mudança de linha, e escreva as perguntas no stderr."
            )
        } else if self.transcript.has_moves {
            say!(
                lang,
                "It is too slow, reads more lines than it gets, or did not flush its last move.",
                "É lento, lê mais linhas do que recebe, ou não fez flush da última jogada."
            )
        } else {
            say!(
                lang,
                "It wrote no line. Output must be flushed after each move: fflush(stdout) in C, or print(guess, flush=True) in Python. Or it is stuck in a loop or a read: in the guessing games, the bot writes first.",
                "Não escreveu nenhuma linha. É preciso fazer flush após cada jogada: fflush(stdout) em C, ou print(palpite, flush=True) em Python. Ou está preso num ciclo ou numa leitura: nos jogos de palpites, o programa escreve primeiro."
            )
        }
    }

    /// The end of the exchange, and then the end of stderr.
    fn table(&self, lang: Lang) -> Table {
        let mut table = Table::new("<<");
        let mut add = |label: &str, lines: Vec<&str>| {
            for (place, line) in lines.into_iter().enumerate() {
                let label = paint(FAINT, if place == 0 { label } else { "" });
                table.row([label, sanitize(line, LINE_WIDTH)]);
            }
        };
        if self.transcript.is_cut {
            add("…", vec![""]);
        }
        for entry in &self.transcript.lines {
            match entry {
                TranscriptLine::Move(line) => add(lang.pick("it wrote", "escreveu"), vec![line]),
                TranscriptLine::Answer(text) => {
                    let more = text.lines().nth(BOARD_ROWS_SHOWN).map(|_| "…");
                    let rows = text.lines().take(BOARD_ROWS_SHOWN).chain(more);
                    add(lang.pick("answer", "resposta"), rows.collect());
                }
            }
        }
        let stderr = String::from_utf8_lossy(&self.stderr);
        // The cause of a crash is often at the end of a long line, so wrap it.
        let lines: Vec<String> = stderr
            .trim_end()
            .lines()
            .map(|line| sanitize(&line.replace('\t', "  "), usize::MAX))
            .collect();
        let lines: Vec<_> =
            lines.iter().flat_map(|line| textwrap::wrap(line, LINE_WIDTH)).collect();
        let shown = &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..];
        add("stderr", shown.iter().map(AsRef::as_ref).collect());
        table
    }
}
