//! Questions. A person at a terminal sees a prompt; a pipe is just read.

use super::app::App;
use super::failure::{Code, Failure, Told};
use super::input::{Input, NextLine};
use super::reply::Voice;
use super::typed::Typed;
use super::words::in_lang;
use crate::lang::{Lang, say};

impl App {
    pub(super) fn input(&mut self) -> Result<&mut Input, Told> {
        self.input.as_mut().ok_or_else(|| input_is_taken(self.voice.lang))
    }

    /// Keeps the input from the commands that are read from it.
    pub(super) fn take_input(&mut self) -> Result<Input, Told> {
        self.input.take().ok_or_else(|| input_is_taken(self.voice.lang))
    }

    /// Whether there is a person to ask.
    pub(super) fn can_ask(&self) -> bool {
        !self.voice.json && self.input.as_ref().is_some_and(Input::is_terminal)
    }

    /// Reads a line, after a prompt if there is a person to see it.
    pub(super) fn line(&mut self, prompt: &str) -> Result<NextLine, Failure> {
        let (lang, can_ask) = (self.voice.lang, self.prompt(prompt)?);
        let line = self.input()?.line(lang)?;
        if can_ask && line.is_none() {
            self.console.err("\n");
        }
        Ok(line)
    }

    /// Asks a person until `parse` takes the answer; its error says what it wants.
    /// `None` means the default: the answer was empty, or there is nobody to ask.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        parse: impl Fn(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>, Failure> {
        while self.can_ask() {
            match self.line(question)? {
                None => return Err(self.no_answer().into()),
                Some(Ok(answer)) if answer.as_str().is_empty() => break,
                Some(answer) => match parse(answer.as_ref().map_or("", Typed::as_str)) {
                    Ok(value) => return Ok(Some(value)),
                    Err(wanted) => {
                        let (lang, wanted) = (self.voice.lang, in_lang(wanted, self.voice.lang));
                        self.warn(&say!(lang, "Type {wanted}.", "Escreva {wanted}."));
                    }
                },
            }
        }
        Ok(None)
    }

    /// The secret that was `given`, unless it is `-`, which asks for it.
    pub(super) fn secret_or(&mut self, given: &Typed, prompt: &str) -> Result<Typed, Failure> {
        if given.as_str() == "-" { self.secret(prompt) } else { Ok(given.clone()) }
    }

    /// Reads a secret: unseen on a terminal, else as a line of the input.
    pub(super) fn secret(&mut self, prompt: &str) -> Result<Typed, Failure> {
        let Voice { lang, json } = self.voice;
        if json && self.input()?.is_terminal() {
            let message =
                lang.pick("With --json there is no prompt.", "Com --json não há perguntas.");
            let hint = lang.pick(
                "Put the secret on the line, or pipe it in.",
                "Ponha o segredo na linha, ou envie-o por um pipe.",
            );
            return Err(Code::Usage.told(message, hint).into());
        }
        let hidden = self.prompt(prompt)?;
        let line =
            if hidden { self.input()?.hidden_line(lang)? } else { self.input()?.line(lang)? };
        let line = line.ok_or_else(|| self.no_answer())?;
        Ok(line.map_err(|long| long.told(Code::BadMove, lang))?)
    }

    /// Gets ready to wait for input. Returns whether a person saw the prompt.
    fn prompt(&mut self, prompt: &str) -> Result<bool, Failure> {
        self.input()?;
        // What was loaded before the wait would be stale after it.
        self.commit()?;
        let can_ask = self.can_ask();
        if can_ask {
            self.console.err(prompt);
        }
        Ok(can_ask)
    }

    fn no_answer(&self) -> Told {
        let lang = self.voice.lang;
        Code::BadMove.told(
            lang.pick("The input ended before the answer.", "A entrada acabou antes da resposta."),
            lang.pick(
                "Try again, or put the value on the line.",
                "Tente de novo, ou ponha o valor na linha.",
            ),
        )
    }
}

fn input_is_taken(lang: Lang) -> Told {
    Code::Usage.told(
        lang.pick(
            "That command would read the input, which is giving the commands.",
            "Esse comando iria ler a entrada, de onde vêm os comandos.",
        ),
        lang.pick(
            "Put its value on the line, or run it by itself.",
            "Ponha o valor na própria linha, ou corra-o à parte.",
        ),
    )
}
