//! What every handler is given, and the rule that a move is saved before its answer is printed.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::output::{CommandResult, Error, ErrorCode, OutputMode, Place, file_wording, wording};
use super::parse::{GlobalOptions, UserText, env_var};
use super::terminal::{Console, Input, Prompter};
use crate::store::Store;
use crate::{Lang, Status, saved};

pub struct App {
    pub store: Store,
    pub console: Console,
    pub mode: OutputMode,
    /// Standard input. It is `None` while `batch` or `play` runs a command that was read from it,
    /// so that the command cannot read more.
    pub input: Option<Input>,
    /// True in `batch`, `play` and `menu`. They stop if their output cannot be written.
    pub stops_on_lost_output: bool,
    /// Who plays a new round that names no player. `menu` sets it to whoever has the turn.
    pub player: Option<UserText>,
    /// True once a move is on disk. A script must not repeat it, so a single command then exits
    /// with 0 even if its output is lost.
    pub has_saved: bool,
}

/// The result of a command that has been printed: the status of its round, or its error code.
pub type Outcome = Result<Option<Status>, ErrorCode>;

impl App {
    pub fn new(options: &GlobalOptions) -> Self {
        let console = Console::new(options.colour());
        let (lang, json) = (options.lang_or_locale(), options.json);
        let has_tiles = !json && io::stdout().is_terminal() && console.has_colour();
        Self {
            store: open_store(options.data_dir.as_deref()),
            console,
            mode: OutputMode { lang, json, place: Place::Shell, has_tiles },
            input: Some(Input::new()),
            stops_on_lost_output: false,
            player: env_var("QUENTE_PLAYER").map(UserText::from),
            has_saved: false,
        }
    }

    pub fn lang(&self) -> Lang {
        self.mode.lang
    }

    /// Saves what the commands so far have changed, and releases the lock.
    pub fn commit(&mut self) -> Result<(), Error> {
        let saved = self.store.commit();
        for warning in self.store.take_warnings() {
            self.console.warn(&file_wording::store_warning(&warning, self.lang()), self.lang());
        }
        self.has_saved |= saved?;
        Ok(())
    }

    /// Saves, and only then prints the reply or the error.
    pub fn save_and_print(&mut self, result: CommandResult) -> Outcome {
        let result = self.commit().and(result);
        self.console.release_warnings();
        match result {
            Ok(reply) => {
                self.console.print_reply(&reply, self.mode);
                reply.error_code.map_or(Ok(reply.status), Err)
            }
            Err(error) => {
                let error = wording::describe(error, self.mode);
                self.console.print_error(&error, self.mode);
                Err(error.code)
            }
        }
    }

    /// Warns if standard output could not be written, and returns the outcome that then holds.
    pub fn report_lost_output(&mut self, outcome: Outcome) -> Outcome {
        let Some(why) = self.console.write_error() else { return outcome };
        let lines_run =
            self.input.as_ref().filter(|_| self.stops_on_lost_output).map(|input| input.lines_read);
        self.console.warn(&wording::lost_output(why, lines_run, self.lang()), self.lang());
        let has_failed = self.stops_on_lost_output || (outcome.is_ok() && !self.has_saved);
        if has_failed { Err(ErrorCode::Io) } else { outcome }
    }

    /// Whether questions are asked, and asked again after a mistake.
    pub fn is_interactive(&self) -> bool {
        self.input.as_ref().is_some_and(|input| input.is_interactive(self.mode))
    }

    /// Whether the command is a line of `batch` or `play`.
    pub fn is_inside_loop(&self) -> bool {
        self.input.is_none()
    }

    /// Whether a command may read this path. Inside a loop it may not read a pipe, which could be
    /// the loop's own input, or could block for ever.
    pub fn may_read(&self, path: &Path) -> bool {
        let is_pipe = || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
        !(self.is_inside_loop() && is_pipe())
    }

    /// Gets ready to wait for input. It commits first, so that the lock is not held during the
    /// wait, and the rounds are loaded again after it.
    pub fn prompter(&mut self) -> Result<Prompter<'_>, Error> {
        // Inside a loop this fails below. Do not commit then, because `batch` saves lines in groups.
        if !self.is_inside_loop() {
            self.commit()?;
        }
        let input = self.input.as_mut().ok_or(Error::SecretInLoop)?;
        Ok(Prompter { input, console: &mut self.console, mode: self.mode })
    }
}

/// The store in the folder that `--data-dir` names, or else in the usual folder.
pub fn open_store(data_dir: Option<&Path>) -> Store {
    Store::new(data_dir.map(saved::expand_home).or_else(saved::data_dir), &saved::GAME_KINDS)
}
