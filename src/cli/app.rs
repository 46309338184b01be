//! What every handler is given, and the one way out for its answer.

use super::console::Console;
use super::failure::{Code, Failure, Told};
use super::input::Input;
use super::paint::{BAD, CAUTION, COMMAND, paint, wrap};
use super::reply::{Outcome, Reply, Voice, error_json};
use super::trouble;
use crate::game::Status;
use crate::lang::say;
use crate::store::Store;

pub(super) struct App {
    pub(super) store: Store,
    pub(super) console: Console,
    pub(super) voice: Voice,
    /// `None` while `batch` or `play` is reading commands from it.
    pub(super) input: Option<Input>,
    /// Whether something was saved, so that failing to say so is no failure.
    has_saved: bool,
}

/// Where the round stands after an answer, or why the command failed.
pub(super) type Answered = Result<Option<Status>, Code>;

impl App {
    pub(super) fn new(store: Store, console: Console, voice: Voice) -> Self {
        Self { store, console, voice, input: Some(Input::new()), has_saved: false }
    }

    /// Saves what the commands so far have changed.
    pub(super) fn commit(&mut self) -> Result<(), Failure> {
        let saved = self.store.commit();
        for warning in self.store.take_warnings() {
            self.warn(&trouble::warn(&warning, self.voice.lang));
        }
        self.has_saved |= saved?;
        Ok(())
    }

    /// Saves, and only then prints.
    pub(super) fn answer(&mut self, outcome: Outcome) -> Answered {
        match self.commit().and(outcome) {
            Ok(reply) => {
                self.print(&reply);
                reply.failure.map_or(Ok(reply.status), Err)
            }
            Err(failure) => {
                let told = failure.told(self.voice.lang);
                self.complain(&told);
                Err(told.code)
            }
        }
    }

    /// Answers inside a loop, where a command for the shell is not what to type next.
    pub(super) fn answer_in_loop(&mut self, outcome: Outcome) -> Answered {
        self.answer(outcome.map(|reply| Reply { next: None, ..reply }))
    }

    fn print(&mut self, reply: &Reply) {
        let Reply { body, next, verbatim, .. } = reply;
        if body.is_empty() && (next.is_none() || self.voice.json) {
            return;
        }
        if self.voice.json {
            return self.console.raw(&format!("{body}\n"));
        }
        let mut text = if *verbatim { body.clone() } else { wrap(body) };
        if let Some(next) = next {
            let next = paint(COMMAND, next);
            // A longer answer gets a blank line before it.
            text += &"\n".repeat(text.lines().take(2).count());
            text += &say!(self.voice.lang, "Next: {next}", "A seguir: {next}");
        }
        self.console.out(&(text + "\n"));
    }

    fn complain(&mut self, told: &Told) {
        if self.voice.json {
            return self.console.raw(&(error_json(told) + "\n"));
        }
        let label = paint(BAD, self.voice.lang.pick("Error:", "Erro:"));
        self.console.err(&(wrap(&format!("{label} {}\n{}", told.message, told.hint)) + "\n"));
    }

    pub(super) fn warn(&self, warning: &str) {
        let label = paint(CAUTION, self.voice.lang.pick("Warning:", "Aviso:"));
        self.console.err(&(wrap(&format!("{label} {warning}")) + "\n"));
    }

    /// Says so if output was lost. Returns whether that makes the command a failure.
    pub(super) fn check_output(&self) -> bool {
        let Some(fault) = self.console.fault() else { return false };
        let (lang, why) = (self.voice.lang, trouble::why(fault, self.voice.lang));
        self.warn(&say!(
            lang,
            "Cannot write the answer: {why}.",
            "Não é possível escrever a resposta: {why}."
        ));
        !self.has_saved
    }
}
