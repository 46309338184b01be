//! Asks questions. A person at a terminal sees a prompt, and a pipe is read without one.

use super::console::Console;
use super::input::{Input, InputLine};
use crate::cli::output::{Error, ErrorCode, OutputMode, in_lang};
use crate::cli::parse::UserText;
use crate::say;

pub struct Prompter<'a> {
    pub input: &'a mut Input,
    pub console: &'a mut Console,
    pub mode: OutputMode,
}

impl Prompter<'_> {
    pub fn read_line(&mut self, prompt: &str) -> Result<InputLine, Error> {
        self.show(prompt);
        let line = self.input.read_line(self.mode.lang)?;
        if matches!(line, InputLine::End) {
            // Ctrl-D leaves the cursor after the prompt.
            self.show("\n");
        }
        Ok(line)
    }

    /// Asks a person until `parse` accepts the answer. Its error says what it expects. `None`
    /// means "use the default": the answer was empty, or there is no person to ask.
    pub fn ask<T>(
        &mut self,
        question: &str,
        parse: impl Fn(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>, Error> {
        let lang = self.mode.lang;
        while self.input.is_interactive(self.mode) {
            let answer = match self.read_line(question)? {
                InputLine::End => return Err(Error::InputEnded),
                InputLine::Text(text) if text.as_str().is_empty() => break,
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
        Ok(None)
    }

    /// Reads a secret. On a terminal, what is typed is hidden. `prompt` is in both languages.
    pub fn read_secret(&mut self, prompt: &str) -> Result<UserText, Error> {
        self.show(in_lang(prompt, self.mode.lang));
        let line = match (self.input.is_terminal(), self.mode.json) {
            (true, true) => return Err(Error::PromptWithJson),
            (true, false) => self.input.read_hidden_line(self.mode.lang)?,
            (false, _) => self.input.read_line(self.mode.lang)?,
        };
        match line {
            InputLine::Text(secret) => Ok(secret),
            InputLine::TooLong => Err(Error::LineTooLong(ErrorCode::BadMove)),
            InputLine::End => Err(Error::InputEnded),
        }
    }

    fn show(&self, prompt: &str) {
        if self.input.is_interactive(self.mode) {
            self.console.eprint(prompt);
        }
    }
}
