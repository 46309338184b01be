//! A round that a bot did not win, told so that a beginner can mend the bot.

use std::time::Duration;

use super::protocol::ContestGame;
use crate::cli::game::GameCli;
use crate::cli::output::OutputMode;
use crate::cli::output::file_errors::io_cause;
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{FAINT, STRONG, indent, paint, styled};
use crate::contest::{Exit, Failure, LINE_WIDTH, Stop, TranscriptLine};
use crate::table::Table;
use crate::text::{Text, sanitize, text};

/// How many lines are shown: of one board, and of stderr.
const BOARD_ROWS_SHOWN: usize = 16;
const STDERR_LINES_SHOWN: usize = 8;

/// A failure, with what is needed to put it into words.
pub struct FailureReport<'a, G: GameCli> {
    pub failure: &'a Failure<G>,
    pub game: &'a ContestGame<G>,
    /// The time that the bot had.
    pub timeout: Duration,
    pub mode: OutputMode,
}

impl<G: GameCli> FailureReport<'_, G> {
    /// `name` is the bot's.
    pub fn to_text(&self, name: &str) -> Text {
        let (name, number) = (styled(STRONG, name), self.failure.index + 1);
        let heading = match self.failure.stop {
            Some(_) => text!(
                "{name} forfeited round {number}.",
                "{name} perdeu a partida {number} por falta."
            ),
            None => text!("{name} lost round {number}.", "{name} perdeu a partida {number}."),
        };
        let cause = self.failure.stop.as_ref().map(|stop| self.cause_text(stop));
        let mut round = self.failure.round.clone();
        round.give_up();
        let (secret, exchange) = ((self.game.reveal)(round.view()), indent(self.table().to_text()));
        let parts = [Some(heading), cause, Some(secret), Some(exchange)];
        Text::join(parts.into_iter().flatten(), "\n").map(|text| text.trim_end().into())
    }

    fn cause_text(&self, stop: &Stop) -> Text {
        let seconds = self.timeout.as_secs_f64().to_string();
        let with_comma = seconds.replace('.', ",");
        let out_of_time = text!("Its {seconds} s ran out. ", "Esgotou o tempo de {with_comma} s. ");
        match stop {
            Stop::NotStarted(cause) => {
                let why = io_cause(cause);
                text!("It could not be started: {why}.", "Não foi possível iniciá-lo: {why}.", why)
            }
            Stop::Ended(Exit::Status(status)) => text!(
                "It ended before the round did, with exit status {status}.",
                "Terminou antes do fim da partida, com o estado de saída {status}."
            ),
            Stop::Ended(Exit::Signal(signal)) => {
                #[cfg(unix)]
                let signal = signal_hook::low_level::signal_name(*signal)
                    .map_or(signal.to_string(), Into::into);
                text!("It was killed by the signal {signal}.", "Foi terminado pelo sinal {signal}.")
            }
            Stop::OutOfTime { unfinished_line } => {
                out_of_time + self.timeout_advice(&UserText::new(unfinished_line))
            }
            Stop::NotReading => {
                out_of_time + text!("It does not read its input.", "Não lê as respostas.")
            }
            Stop::LineTooLong => text!(
                "It wrote a line of more than 1 MiB. End each move with a newline.",
                "Escreveu uma linha com mais de 1 MiB. Acabe cada jogada com uma mudança de linha."
            ),
            Stop::BadMove(line) => text!(
                "Its last line is not a legal move: {why}\n\
                 Write only moves to stdout, and anything else to stderr.",
                "A última linha que escreveu não é uma jogada válida: {why}\n\
                 Escreva só jogadas no stdout, e tudo o resto no stderr.",
                why = self.bad_move_text(&UserText::new(line))
            ),
        }
    }

    /// Tries the line again, in a copy of the round, to get the game's own words for it.
    fn bad_move_text(&self, line: &UserText) -> Text {
        match (self.game.play_line)(line, &mut self.failure.round.clone(), self.mode) {
            _ if line.as_str().is_empty() => text!("It is blank.", "Está em branco."),
            Err(error) if error.hint.is_empty() => error.message,
            Err(error) => error.message + " " + error.hint,
            Ok(()) => Text::default(),
        }
    }

    fn timeout_advice(&self, unfinished_line: &UserText) -> Text {
        if !unfinished_line.as_str().is_empty() {
            text!(
                "It wrote {unfinished_line} with no newline after it. End each move with one, and \
                 write prompts to stderr.",
                "Escreveu {unfinished_line} sem mudar de linha. Acabe cada jogada com uma mudança \
                 de linha, e escreva as perguntas no stderr."
            )
        } else if self.failure.transcript.has_moves {
            text!(
                "It is too slow, reads more lines than it gets, or did not flush its last move.",
                "É lento, lê mais linhas do que recebe, ou não fez flush da última jogada."
            )
        } else {
            text!(
                "It wrote no line. Output must be flushed after each move: fflush(stdout) in C, \
                 or print(guess, flush=True) in Python. Or it is stuck in a loop or a read: in \
                 the guessing games, the bot writes first.",
                "Não escreveu nenhuma linha. É preciso fazer flush após cada jogada: \
                 fflush(stdout) em C, ou print(palpite, flush=True) em Python. Ou está preso num \
                 ciclo ou numa leitura: nos jogos de palpites, o programa escreve primeiro."
            )
        }
    }

    /// The end of the exchange, and then the end of stderr.
    fn table(&self) -> Table {
        let mut table = Table::new("<<");
        let mut add = |label: Text, lines: Vec<&str>| {
            for (place, line) in lines.into_iter().enumerate() {
                let label = paint(FAINT, label.clone().only_if(place == 0));
                table.row([label, sanitize(line, LINE_WIDTH).into()]);
            }
        };
        if self.failure.transcript.is_cut {
            add("…".into(), vec![""]);
        }
        for entry in &self.failure.transcript.lines {
            match entry {
                TranscriptLine::Move(line) => add(text!("it wrote", "escreveu"), vec![line]),
                TranscriptLine::Answer(text) => {
                    let more = text.lines().nth(BOARD_ROWS_SHOWN).map(|_| "…");
                    let rows = text.lines().take(BOARD_ROWS_SHOWN).chain(more);
                    add(text!("answer", "resposta"), rows.collect());
                }
            }
        }
        let stderr = String::from_utf8_lossy(&self.failure.stderr);
        // The cause of a crash is often at the end of a long line, so wrap it.
        let lines: Vec<String> = stderr
            .trim_end()
            .lines()
            .map(|line| sanitize(&line.replace('\t', "  "), usize::MAX))
            .collect();
        let lines: Vec<_> =
            lines.iter().flat_map(|line| textwrap::wrap(line, LINE_WIDTH)).collect();
        let shown = &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..];
        add("stderr".into(), shown.iter().map(AsRef::as_ref).collect());
        table
    }
}
