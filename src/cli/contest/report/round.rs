//! One round of a bot, told so that a beginner can mend the bot.

use std::collections::HashSet;

use serde::Serialize;

use super::ContestSetup;
use super::exchange::{exchange_table, main_message, python_place, stderr_lines};
use super::not_started::{exit_text, not_started_text};
use super::sandbox_limit::limit_text;
use crate::Round;
use crate::cli::args::UserText;
use crate::cli::args::portuguese_names::translate;
use crate::cli::contest::protocol::Reveal;
use crate::cli::contest::referee::log::{MOVES_KEPT, RoundLog, Step, Stop};
use crate::cli::contest::referee::score::RoundOutcome;
use crate::cli::contest::sandbox::MAX_FILE_MIB;
use crate::cli::frontends::traits::GameCli;
use crate::cli::terminal::style::{COMMAND, STRONG, indent, lines, paint};
use crate::text::{Text, sanitize, text};

/// The most columns that a reason quotes from a compiler or from stderr.
const QUOTE_WIDTH: usize = 200;

/// A round, with what is needed to put it into words.
pub struct RoundReport<'a, G: GameCli> {
    setup: &'a ContestSetup<'a, G>,
    pub log: &'a RoundLog<G>,
    /// The round, given up if it was still open, so that its secret shows.
    finished: Round<G>,
}

#[derive(Serialize)]
struct FailureJson<'a, Secret> {
    round: usize,
    secret: Option<Secret>,
    cause: &'static str,
    reason: String,
    exchange: Vec<StepJson<'a>>,
    stderr: String,
}

#[derive(Serialize)]
struct StepJson<'a> {
    r#move: &'a str,
    answer: Option<&'a str>,
}

impl<'a, G: GameCli> RoundReport<'a, G> {
    pub fn new(setup: &'a ContestSetup<'a, G>, log: &'a RoundLog<G>) -> Self {
        let mut finished = log.round.clone();
        finished.give_up();
        Self { setup, log, finished }
    }

    pub fn secret(&self) -> Reveal {
        (self.setup.contest.protocol.reveal)(self.finished.view())
    }

    /// The options of `contest` that play this round alone.
    pub fn round_options(&self) -> String {
        match self.secret() {
            Reveal::Secret(secret) => format!("--secret {secret}"),
            Reveal::Command(_) => {
                let (seed, rounds) = (self.setup.seed.get(), self.setup.contest.round_count());
                format!("--seed {seed} --rounds {rounds} --round {}", self.log.number)
            }
        }
    }

    /// The `failure` of a bot in JSON. `reason` is the whole of its reason.
    pub fn to_json(&self, reason: String) -> impl Serialize {
        let cause = match self.log.outcome() {
            _ if !self.log.has_started() => "not-started",
            RoundOutcome::Crash => "crash",
            RoundOutcome::Timeout => "timeout",
            RoundOutcome::BadMove => "bad-move",
            RoundOutcome::Lost | RoundOutcome::Won { .. } => "lost",
        };
        let steps = self.log.first_and_last_steps(MOVES_KEPT).map(|step| StepJson {
            r#move: &step.line,
            answer: step.answer.as_deref().map(str::trim_end),
        });
        FailureJson {
            round: self.log.number,
            secret: self.finished.view().secret().map(G::secret_json),
            cause,
            reason,
            exchange: steps.collect(),
            stderr: stderr_lines(self.log).join("\n"),
        }
    }

    /// A few sentences on one line, which a student can understand with nothing else at hand.
    pub fn reason(&self) -> Text {
        let (secret, replay) = match self.secret() {
            _ if !self.log.has_started() => Default::default(),
            Reveal::Secret(secret) => (secret_text(&secret), Text::default()),
            Reveal::Command(_) => {
                let options = translate(&self.round_options());
                let replay = text!(
                    "To replay it, add {options}.",
                    "Para a repetir, acrescente {options}.",
                    options
                );
                (Text::default(), replay)
            }
        };
        let quote = main_message(self.log).map(|line| {
            let line = sanitize(&line, QUOTE_WIDTH);
            if self.log.has_started() {
                text!("On stderr it wrote \"{line}\".", "No stderr, escreveu \"{line}\".")
            } else {
                text!("The message was \"{line}\".", "A mensagem foi \"{line}\".")
            }
        });
        let place = python_place(self.log).map(|(file, line)| {
            text!("That was at line {line} of {file}.", "Foi na linha {line} de {file}.")
        });
        let sentences = [
            self.verdict(text!("The bot", "O programa")),
            secret,
            self.cause().map(|cause| cause.replace('\n', " ")),
            self.last_step_text(),
            quote.unwrap_or_default(),
            place.unwrap_or_default(),
            replay,
        ];
        Text::join(sentences.into_iter().filter(|sentence| !sentence.is_empty()), " ")
    }

    /// The verdict, its cause, the secret and the exchange. `name` is the bot's.
    pub fn to_text(&self, name: &str) -> Text {
        let table =
            indent(exchange_table(self.log, self.setup.contest.secrets.is_replay).to_text());
        let mut parts = vec![self.verdict(paint(STRONG, name)), self.cause()];
        parts.extend(match self.secret() {
            _ if !self.log.has_started() => vec![table],
            Reveal::Secret(secret) => vec![secret_text(&secret), table],
            Reveal::Command(command) => {
                let label = text!("To deal this board:\n  ", "Para jogar neste tabuleiro:\n  ");
                vec![table, label + paint(COMMAND, translate(&command))]
            }
        });
        lines(parts)
    }

    fn verdict(&self, name: Text) -> Text {
        let number = self.log.number;
        let round = match self.setup.contest.protocol.chosen_secret {
            Some(_) => text!("the round", "a partida"),
            None => text!("round {number}", "a partida {number}"),
        };
        match self.log.stop {
            Some(Stop::NotStarted(_)) => {
                text!("{name} did not start.", "{name} não arrancou.", name)
            }
            Some(_) => {
                text!("{name} forfeited {round}.", "{name} perdeu {round} por falta.", name, round)
            }
            None if self.log.is_won() => {
                text!("{name} won {round}.", "{name} ganhou {round}.", name, round)
            }
            None => text!("{name} lost {round}.", "{name} perdeu {round}.", name, round),
        }
    }

    fn cause(&self) -> Text {
        let seconds = self.setup.contest.timeout.as_secs_f64().to_string();
        let with_comma = seconds.replace('.', ",");
        let out_of_time = text!("Its {seconds} s ran out. ", "Esgotou o tempo de {with_comma} s. ");
        match &self.log.stop {
            None if self.log.is_won() => Text::default(),
            None => self.loss_text(),
            Some(Stop::NotStarted(why)) => not_started_text(why),
            Some(Stop::Ended(exit)) => text!(
                "It ended before the round did, with {exit}.{limit}",
                "Terminou antes de a partida acabar, com {exit}.{limit}",
                limit = limit_text(*exit, &self.log.stderr, self.log.sandbox),
                exit = exit_text(*exit)
            ),
            Some(Stop::FileTooLarge) => text!(
                "It wrote a file of more than {MAX_FILE_MIB} MiB, which is the limit.",
                "Escreveu um ficheiro com mais de {MAX_FILE_MIB} MiB, que é o limite."
            ),
            Some(Stop::OutOfTime { unfinished_line }) => {
                out_of_time + self.timeout_advice(&UserText::new(unfinished_line))
            }
            Some(Stop::NotReading) => {
                out_of_time + text!("It does not read its input.", "Não lê as respostas.")
            }
            Some(Stop::ClosedOutput) => {
                out_of_time + text!("It had closed its stdout.", "Tinha fechado o stdout.")
            }
            Some(Stop::LineTooLong) => text!(
                "It wrote a line of more than 1 MiB. End each move with a newline.",
                "Escreveu uma linha com mais de 1 MiB. Acabe cada jogada com uma mudança de linha."
            ),
            Some(Stop::BadMove(line)) => self.bad_move_text(&UserText::new(line)),
        }
    }

    /// The last move of a bot that ended too soon. It may have misread the answer to that move.
    fn last_step_text(&self) -> Text {
        match (&self.log.stop, self.log.steps.last()) {
            (Some(Stop::Ended(_)), Some(Step { line, answer: Some(answer), .. }))
                if self.log.opening.is_empty() =>
            {
                let answer = answer.trim_end();
                text!(
                    "Its last move was {line}, and the answer was \"{answer}\".",
                    "A última jogada foi {line}, e a resposta foi \"{answer}\"."
                )
            }
            _ => Text::default(),
        }
    }

    fn loss_text(&self) -> Text {
        if self.setup.contest.protocol.attempts.is_none() {
            return text!("It opened a mine.", "Abriu uma mina.");
        }
        let mut seen = HashSet::new();
        match self.log.steps.iter().map(|step| &step.line).find(|&line| !seen.insert(line)) {
            Some(guess) => text!(
                "It ran out of attempts, and guessed {guess} more than once.",
                "Esgotou as tentativas e repetiu o palpite {guess}."
            ),
            None => text!("It ran out of attempts.", "Esgotou as tentativas."),
        }
    }

    /// Tries the line again, in a copy of the round, to get the game's own words for it.
    fn bad_move_text(&self, line: &UserText) -> Text {
        let why = match (self.setup.contest.protocol.play_line)(
            line,
            &mut self.log.round.clone(),
            self.setup.contest.mode,
        ) {
            Err(error) if error.hint.is_empty() => error.message,
            Err(error) => error.message + " " + error.hint,
            Ok(()) => Text::default(),
        };
        let advice = text!(
            "\nWrite only moves to stdout, and anything else to stderr.",
            "\nO stdout é só para as jogadas: tudo o resto vai para o stderr."
        );
        let is_numbers = line.as_str().split([' ', ',']).all(|word| word.parse::<f64>().is_ok());
        text!(
            "Its last line {line} is not a legal move: {why}",
            "A última linha que escreveu, {line}, não é uma jogada válida: {why}",
            why
        ) + advice.only_if(!is_numbers)
    }

    fn timeout_advice(&self, unfinished_line: &UserText) -> Text {
        if !unfinished_line.as_str().is_empty() {
            text!(
                "It wrote {unfinished_line} with no newline after it. End each move with one, and \
                 write prompts to stderr.",
                "Escreveu {unfinished_line} sem mudar de linha. Acabe cada jogada com uma mudança \
                 de linha e escreva as perguntas no stderr."
            )
        } else if !self.log.steps.is_empty() {
            text!(
                "It is too slow or stuck in a loop, reads more lines than it gets, or did not \
                 flush its last move.",
                "É lento ou está preso num ciclo, lê mais linhas do que recebe, ou não fez flush \
                 da última jogada."
            )
        } else {
            let order = match self.setup.contest.protocol.attempts {
                Some(_) => text!(
                    "in this game, the bot writes first",
                    "neste jogo, o programa escreve primeiro"
                ),
                None => text!(
                    "a board has only QUENTE_ROWS lines",
                    "um tabuleiro só tem QUENTE_ROWS linhas"
                ),
            };
            text!(
                "It wrote no line. Output must be flushed after each move: fflush(stdout) in C, or \
                 print(guess, flush=True) in Python. Or it is stuck in a loop or a read: {order}. \
                 Or it was slow to start, as Java is on a busy computer: --timeout gives it more \
                 time.",
                "Não escreveu nenhuma linha. É preciso fazer flush após cada jogada: \
                 fflush(stdout) em C, ou print(palpite, flush=True) em Python. Também pode estar \
                 preso num ciclo ou numa leitura: {order}. Ou pode ter demorado a arrancar, como o \
                 Java num computador ocupado: --tempo dá-lhe mais tempo.",
                order
            )
        }
    }
}

fn secret_text(secret: &str) -> Text {
    text!("The secret was {secret}.", "O segredo era {secret}.")
}
