//! What every handler is given, and the rule that a move is saved before its answer is printed.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;

use super::args::portuguese_names::translate;
use super::args::verb::Verb;
use super::args::{GlobalOptions, UserText, env_var};
use super::frontends::find_check;
use super::output::file_errors::{io_cause, store_warning};
use super::output::{CommandResult, Error, ErrorCode, OutputMode, Session};
use super::terminal::interrupt::SignalHandlers;
use super::terminal::width::{width, wrap};
use super::terminal::{Console, Input, Prompter};
use crate::store::{self, Progress, Store};
use crate::text::{Text, text};
use crate::{Lang, Status};

pub struct App {
    pub store: Store,
    pub console: Console,
    pub input: Input,
    pub signals: SignalHandlers,
    pub mode: OutputMode,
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
        let bar = Rc::clone(&console.reading_bar);
        let progress = Progress::new(move |done, size| bar.show(done, size, lang));
        Self {
            store: open_store(options.data_dir.as_deref()).with_progress(progress),
            console,
            input: Input::new(),
            signals: SignalHandlers::default(),
            mode: OutputMode { lang, json, session: Session::Shell, has_tiles },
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
        self.console.reading_bar.clear();
        for warning in self.store.take_warnings() {
            self.warn(store_warning(&warning));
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
                self.console.print_reply(&reply, self.mode.lang);
                reply.error_code.map_or(Ok(reply.status), Err)
            }
            Err(error) if error.code == ErrorCode::Quit => Ok(None),
            Err(error) => {
                self.console.print_error(&error, self.mode);
                Err(error.code)
            }
        }
    }

    /// Prints some lines now, before the reply.
    pub fn print_line(&mut self, text: Text) {
        self.console.print(&(wrap(text.get(self.mode.lang), width()) + "\n"));
    }

    pub fn warn(&mut self, warning: Text) {
        self.console.warn(warning, self.mode.lang);
    }

    /// Warns if standard output could not be written, and returns the final outcome.
    pub fn report_lost_output(&mut self, outcome: Outcome) -> Outcome {
        let Some(why) = self.console.write_error().map(io_cause) else { return outcome };
        let is_one_command = self.mode.session == Session::Shell;
        let stopped = match self.input.lines_read {
            _ if is_one_command => Text::default(),
            0 => text!("\nNo line was run.", "\nNenhuma linha foi executada."),
            line => text!(
                "\nStopped after line {line}. Any later lines were not run.",
                "\nParou depois da linha {line}. As linhas seguintes não foram executadas."
            ),
        };
        let what = text!("Cannot write the answer: ", "Não é possível escrever o resultado: ");
        self.warn(what + why + "." + stopped);
        let has_failed = !is_one_command || (outcome.is_ok() && !self.has_saved);
        if has_failed { Err(ErrorCode::Io) } else { outcome }
    }

    /// Whether a command may ask questions, and ask again after a mistake.
    pub fn is_interactive(&self) -> bool {
        !self.mode.session.reads_commands() && self.input.is_interactive(self.mode)
    }

    /// Whether a person has typed the command at a terminal, and not at the menu. Only then does
    /// `play` remember the last round, and offer another.
    pub fn is_person_at_shell(&self) -> bool {
        self.mode.session == Session::Shell && self.is_interactive()
    }

    /// Refuses a command that works on the files themselves, in `batch --no-save`.
    pub fn check_has_files(&self, verbs: &[Verb]) -> Result<(), Error> {
        if !self.store.is_in_memory() {
            return Ok(());
        }
        let command = Text::join(verbs.iter().map(|verb| translate(verb.name())), " ");
        Err(Error::new(
            ErrorCode::Usage,
            text!(
                "With --no-save there are no files to work on.",
                "Com --sem-guardar não há ficheiros, e este comando precisa deles."
            ),
            text!(
                "Run it by itself: quente {command}",
                "Corra-o à parte: quente {command}",
                command
            ),
        ))
    }

    /// Refuses `-` or a pipe in `batch` and `play`. It could be the session's own input, or could
    /// block for ever. `reader` is the option or the verb that takes the file.
    pub fn check_may_read(&self, path: &Path, reader: &str) -> Result<(), Error> {
        let is_pipe = || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
        if !self.mode.session.reads_commands() || !(path == Path::new("-") || is_pipe()) {
            return Ok(());
        }
        let reader = translate(reader);
        Err(Error::new(
            ErrorCode::Usage,
            text!(
                "Here the data cannot come from the input or a pipe.",
                "Aqui os dados não podem vir da entrada padrão nem de um pipe.",
            ),
            text!(
                "Give {reader} the name of a file.",
                "Indique a {reader} o nome de um ficheiro.",
                reader
            ),
        ))
    }

    /// Gets ready to wait for input. It commits first, so that the lock is not held during the
    /// wait, and the rounds are loaded again after it.
    pub fn prompter(&mut self) -> Result<Prompter<'_>, Error> {
        // A batch saves its lines in groups, and refuses every question.
        if self.mode.session != Session::Batch {
            self.commit()?;
        }
        Ok(Prompter { input: &mut self.input, console: &mut self.console, mode: self.mode })
    }
}

/// The store in the folder that `--data-dir` names, or else in the usual folder.
pub fn open_store(data_dir: Option<&Path>) -> Store {
    Store::new(data_dir.map(store::expand_home).or_else(store::data_dir), find_check)
}
