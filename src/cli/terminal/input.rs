//! Reads standard input, and asks questions. A person at a terminal sees a prompt, and a pipe is
//! read without one.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};

use anyhow::Context;
use encoding_rs::Encoding;
use rustyline::error::ReadlineError;

use super::console::Console;
use super::editor::{Editor, EditorOptions};
use super::width::{width, wrap};
use crate::cli::args::UserText;
use crate::cli::args::portuguese_names::is_quit;
use crate::cli::output::{Error, ErrorCode, Localized, OutputMode, Session};
use crate::store::Lines;
use crate::text::encoding::{decode, with_unix_line_ends};
use crate::text::{Text, sanitize, text};

const MAX_LINE_BYTES: usize = 64 << 10;
const CANNOT_READ: Localized =
    Localized(Text::new("Cannot read the input", "Não é possível ler a entrada padrão"));

pub struct Input {
    /// It is `None` until the first read.
    lines: Option<Lines<Box<dyn Read>>>,
    /// The line editor, once a person has been asked something on a terminal that can have one.
    editor: Option<Editor>,
    has_prompted: bool,
    /// How many lines have been read.
    pub lines_read: u64,
    /// True if the last prompt was left with Ctrl-C.
    pub is_interrupted: bool,
    /// True for `menu --echo`, which treats a pipe as a person.
    pub echoes: bool,
}

/// The result of reading one line.
pub enum InputLine {
    Text(UserText),
    TooLong,
    /// The end of a pipe, or else Ctrl-D or Ctrl-C, after which a terminal can be read again.
    End,
}

/// How a person types a line.
#[derive(Clone, Copy)]
enum Typing<'a> {
    Visible(&'a EditorOptions),
    Hidden,
}

impl Input {
    pub fn new() -> Self {
        Self {
            lines: None,
            editor: None,
            has_prompted: false,
            lines_read: 0,
            is_interrupted: false,
            echoes: false,
        }
    }

    pub fn is_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether questions are asked, and asked again after a mistake. JSON is for scripts.
    pub fn is_interactive(&self, mode: OutputMode) -> bool {
        !mode.json && (self.echoes || self.is_terminal())
    }

    /// Whether a whole line can be read without waiting.
    pub fn is_ready(&self) -> bool {
        self.lines.as_ref().is_some_and(Lines::is_ready)
    }

    /// Reads a line without a prompt.
    pub fn read_line(&mut self) -> anyhow::Result<InputLine> {
        let Some(line) = self.lines()?.next().context(CANNOT_READ)? else {
            return Ok(InputLine::End);
        };
        let line = line.text.map(UserText::new).map_or(InputLine::TooLong, InputLine::Text);
        self.lines_read += 1;
        Ok(line)
    }

    /// Shows a prompt on the terminal, and reads what a person types.
    fn read_typed_line(
        &mut self,
        prompt: &str,
        typing: Typing,
        console: &Console,
    ) -> anyhow::Result<InputLine> {
        if !std::mem::replace(&mut self.has_prompted, true) {
            #[cfg(unix)]
            crate::cli::terminal::signals::restore_settings_on_signal().context(CANNOT_READ)?;
            self.editor = Editor::open();
        }
        let Some(editor) = &mut self.editor else {
            console.eprint(prompt);
            return self.read_without_editor(typing, console);
        };
        let line = match typing {
            Typing::Visible(editor_options) => editor.read_line(prompt, editor_options),
            Typing::Hidden => editor.read_hidden_line(prompt),
        };
        self.is_interrupted = matches!(line, Err(ReadlineError::Interrupted));
        self.lines_read += u64::from(line.is_ok());
        match line {
            Ok(line) if line.len() > MAX_LINE_BYTES => Ok(InputLine::TooLong),
            Ok(line) => Ok(InputLine::Text(UserText::new(line))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(InputLine::End),
            // The terminal sent something that is not UTF-8, and the editor dropped the line. A
            // line of one invalid byte gets the right error.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(InputLine::Text(UserText::new([0xff])))
            }
            Err(error) => Err(io::Error::other(error)).context(CANNOT_READ),
        }
    }

    fn read_without_editor(
        &mut self,
        typing: Typing,
        console: &Console,
    ) -> anyhow::Result<InputLine> {
        let line = match typing {
            Typing::Visible(_) => self.read_line()?,
            Typing::Hidden => match rpassword::read_password() {
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => InputLine::End,
                line => InputLine::Text(UserText::new(line.context(CANNOT_READ)?)),
            },
        };
        if matches!(line, InputLine::End) {
            // Ctrl-D leaves the cursor after the prompt.
            console.eprint("\n");
        }
        Ok(line)
    }

    /// The part of the input that has not been read yet.
    pub fn rest(&mut self) -> anyhow::Result<&mut impl Read> {
        Ok(self.lines()?.rest())
    }

    fn lines(&mut self) -> anyhow::Result<&mut Lines<Box<dyn Read>>> {
        let lines = match self.lines.take() {
            Some(lines) => lines,
            None => Lines::new(open_stdin().context(CANNOT_READ)?, MAX_LINE_BYTES),
        };
        Ok(self.lines.insert(lines))
    }
}

/// `decode` waits for three bytes, but a program may write only `5\n`, and then wait for the answer.
/// So it is used only where it has work to do: after a byte-order mark.
fn open_stdin() -> io::Result<Box<dyn Read>> {
    let stdin = io::stdin();
    let has_mark = !stdin.is_terminal() && Encoding::for_bom(stdin.lock().fill_buf()?).is_some();
    Ok(if has_mark { Box::new(decode(stdin)) } else { Box::new(with_unix_line_ends(stdin)) })
}

/// What a transcript shows for any secret. Its real length would be a clue.
const MASK: &str = "****";
/// The most columns of an answer that a transcript shows.
const MAX_ECHOED: usize = 200;
/// The columns that a prompt leaves free for its answer.
const ANSWER_ROOM: usize = 6;

pub struct Prompter<'a> {
    pub input: &'a mut Input,
    pub console: &'a mut Console,
    pub mode: OutputMode,
}

impl Prompter<'_> {
    pub fn read_line(
        &mut self,
        prompt: &Text,
        editor_options: &EditorOptions,
    ) -> Result<InputLine, Error> {
        self.read(prompt, Typing::Visible(editor_options))
    }

    /// Asks a person until `parse` accepts the answer. Its error says what it expects. `None`
    /// means "use the default": the answer was empty, or there is no person to ask.
    pub fn ask<T>(
        &mut self,
        question: &Text,
        editor_options: &EditorOptions,
        parse: impl Fn(&str) -> Result<T, Localized>,
    ) -> Result<Option<T>, Error> {
        if !self.input.is_interactive(self.mode) {
            self.skip_question();
            return Ok(None);
        }
        loop {
            let answer = match self.read_line(question, editor_options)? {
                InputLine::End => return Err(self.no_answer()),
                InputLine::Text(text) if text.as_str().is_empty() => return Ok(None),
                InputLine::Text(text) if is_quit(text.as_str()) => {
                    return Err(Error::new(ErrorCode::Quit, Text::default(), Text::default()));
                }
                InputLine::Text(text) => parse(text.as_str()),
                InputLine::TooLong => parse(""),
            };
            match answer {
                Ok(value) => return Ok(Some(value)),
                Err(Localized(what)) => {
                    self.console
                        .warn(text!("Type {what}.", "Escreva {what}.", what), self.mode.lang);
                }
            }
        }
    }

    /// Reads a secret, hidden. A person is asked until `parse` accepts it, because one who is sent
    /// back to the shell would type it there, for all to see.
    pub fn read_secret<T>(
        &mut self,
        prompt: &Text,
        parse: impl Fn(&UserText) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.check_may_ask_secret()?;
        loop {
            let secret = match self.read(prompt, Typing::Hidden)? {
                InputLine::Text(text) if is_quit(text.as_str()) && self.input.is_terminal() => {
                    let how = text!(
                        "To leave here, press Ctrl-C.",
                        "Para sair daqui, carregue em Ctrl-C."
                    );
                    self.console.warn(how, self.mode.lang);
                    continue;
                }
                InputLine::Text(text) => parse(&text),
                InputLine::TooLong => return Err(line_too_long_error(ErrorCode::BadMove)),
                InputLine::End => {
                    let mut error = self.no_answer();
                    if self.mode.session == Session::Shell && !self.input.is_terminal() {
                        error.hint = text!(
                            "Give the secret on a line of the input, or use --random instead.",
                            "Envie o segredo numa linha da entrada padrão ou use --aleatorio."
                        );
                    }
                    return Err(error);
                }
            };
            match secret {
                // The prompt says what is wanted, so the error's hint is left out.
                Err(error) if self.input.is_interactive(self.mode) => {
                    self.console.warn(error.message, self.mode.lang);
                }
                _ => return secret,
            }
        }
    }

    fn check_may_ask_secret(&self) -> Result<(), Error> {
        if self.mode.session.reads_commands() {
            return Err(Error::new(
                ErrorCode::Usage,
                text!(
                    "The secret cannot be asked for here.",
                    "Aqui não é possível pedir o segredo."
                ),
                text!(
                    "Put it on the line, or use --random instead.",
                    "Escreva-o no comando ou use --aleatorio."
                ),
            ));
        }
        if self.mode.json && self.input.is_terminal() {
            return Err(Error::new(
                ErrorCode::Usage,
                text!("With --json there is no prompt.", "Com --json não há perguntas."),
                text!(
                    "Put the secret on the line, or pipe it in.",
                    "Escreva o segredo no comando ou envie-o por um pipe."
                ),
            ));
        }
        Ok(())
    }

    fn read(&mut self, prompt: &Text, typing: Typing) -> Result<InputLine, Error> {
        let is_typed = self.input.is_terminal() && !self.mode.json;
        if !is_typed && !self.input.echoes {
            return Ok(self.input.read_line()?);
        }
        // Wrapping drops the blank at the end of a prompt.
        let prompt = &(wrap(prompt.get(self.mode.lang), width() - ANSWER_ROOM) + " ");
        if is_typed {
            return Ok(self.input.read_typed_line(prompt, typing, self.console)?);
        }
        // The question is printed first, for a program that waits for it before it answers.
        self.console.print(prompt);
        let line = self.input.read_line()?;
        let answer = match (&line, typing) {
            (InputLine::End, _) => String::new(),
            (_, Typing::Hidden) => MASK.into(),
            (InputLine::Text(text), _) => sanitize(text.as_str(), MAX_ECHOED),
            (InputLine::TooLong, _) => "…".into(),
        };
        self.console.print(&(answer + "\n"));
        Ok(line)
    }

    fn no_answer(&self) -> Error {
        if self.input.is_terminal() {
            let message = text!("The question was not answered.", "A pergunta ficou sem resposta.");
            return Error::new(
                ErrorCode::Cancelled,
                message,
                text!("Nothing changed.", "Nada foi alterado."),
            );
        }
        Error::new(
            ErrorCode::BadMove,
            text!(
                "The input ended before the answer.",
                "A entrada padrão acabou antes da resposta."
            ),
            text!(
                "Give the answer on a line of the input.",
                "Envie a resposta numa linha da entrada padrão."
            ),
        )
    }

    /// Notes that a question is not asked. The menu says so once, because a script may have
    /// answers to such questions, and they would be taken for options.
    pub fn skip_question(&mut self) {
        let warning = text!(
            "The input is not a terminal, so questions that have a default are skipped. To answer \
             them all, start the menu with --echo.",
            "A entrada padrão não é um terminal, por isso saltam-se as perguntas que têm resposta \
             por omissão. Para responder a todas, inicie o menu com --eco."
        );
        if self.mode.session == Session::Menu && self.console.mark_as_shown(&warning) {
            self.console.warn(warning, self.mode.lang);
        }
    }
}

/// The error for [`InputLine::TooLong`]. The code says whether it was a move or a command.
pub fn line_too_long_error(code: ErrorCode) -> Error {
    Error::new(
        code,
        text!("The line is past the limit of 64 KiB.", "A linha excede o limite de 64 KiB."),
        text!("Type a shorter one.", "Escreva uma mais curta."),
    )
}
