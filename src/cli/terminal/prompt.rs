//! Asks questions. A person at a terminal sees a prompt, and a pipe is read without one.

use super::console::Console;
use super::editor::EditorOptions;
use super::input::{Input, InputLine, Typing};
use crate::cli::output::{Error, ErrorCode, OutputMode, Place, UserError, in_lang};
use crate::cli::parse::UserText;
use crate::say;
use crate::text::sanitize;

/// What a transcript shows for any secret. Its real length would be a clue.
const MASK: &str = "****";
/// The most columns of an answer that a transcript shows.
const MAX_ECHOED: usize = 200;

pub struct Prompter<'a> {
    pub input: &'a mut Input,
    pub console: &'a mut Console,
    pub mode: OutputMode,
}

impl Prompter<'_> {
    pub fn read_line(
        &mut self,
        prompt: &str,
        editor_options: &EditorOptions,
    ) -> Result<InputLine, Error> {
        self.read(prompt, Typing::Visible(editor_options))
    }

    /// Asks a person until `parse` accepts the answer. Its error says what it expects. `None`
    /// means "use the default": the answer was empty, or there is no person to ask.
    pub fn ask<T>(
        &mut self,
        question: &str,
        editor_options: &EditorOptions,
        parse: impl Fn(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>, Error> {
        let lang = self.mode.lang;
        if !self.input.is_interactive(self.mode) {
            self.skip_question();
            return Ok(None);
        }
        loop {
            let answer = match self.read_line(question, editor_options)? {
                InputLine::End => return Err(self.no_answer()),
                InputLine::Text(text) if text.as_str().is_empty() => return Ok(None),
                InputLine::Text(text) => parse(text.as_str()),
                InputLine::TooLong => parse(""),
            };
            match answer.map_err(|expected| in_lang(expected, lang)) {
                Ok(value) => return Ok(Some(value)),
                Err(what) => {
                    self.console.warn(&say!(lang, "Type {what}.", "Escreva {what}."), lang)
                }
            }
        }
    }

    /// Reads a secret, hidden. A person is asked until `parse` accepts it, because one who is sent
    /// back to the shell would type it there, for all to see.
    pub fn read_secret<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&UserText) -> Result<T, UserError>,
    ) -> Result<T, Error> {
        if self.mode.json && self.input.is_terminal() {
            return Err(Error::PromptWithJson);
        }
        loop {
            let secret = match self.read(prompt, Typing::Hidden)? {
                InputLine::Text(text) => parse(&text),
                InputLine::TooLong => return Err(Error::LineTooLong(ErrorCode::BadMove)),
                InputLine::End => return Err(self.no_answer()),
            };
            match secret {
                // The prompt says what is wanted, so the error's hint is left out.
                Err(error) if self.input.is_interactive(self.mode) => {
                    self.console.warn(&error.message, self.mode.lang);
                }
                _ => return Ok(secret?),
            }
        }
    }

    fn read(&mut self, prompt: &str, typing: Typing) -> Result<InputLine, Error> {
        let lang = self.mode.lang;
        if self.input.is_terminal() && !self.mode.json {
            return Ok(self.input.read_typed_line(prompt, typing, self.console, lang)?);
        }
        if !self.input.echoes {
            return Ok(self.input.read_line(lang)?);
        }
        // The question is printed first, for a program that waits for it before it answers.
        self.console.print(prompt);
        let line = self.input.read_line(lang)?;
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
        if self.input.is_terminal() { Error::Cancelled } else { Error::InputEnded }
    }

    /// Notes that a question is not asked. The menu says so once, because a script may have
    /// answers to such questions, and they would be taken for options.
    pub fn skip_question(&mut self) {
        let warning = self.mode.lang.pick(
            "The input is not a terminal, so questions that have a default are skipped. \
             To answer them all, start the menu with --echo.",
            "A entrada não é um terminal, por isso saltam-se as perguntas que têm resposta por \
             omissão. Para responder a todas, inicie o menu com --eco.",
        );
        if self.mode.place == Place::Menu && self.console.mark_as_shown(warning) {
            self.console.warn(warning, self.mode.lang);
        }
    }
}
