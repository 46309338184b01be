//! `batch`: runs each line of standard input as a command, and answers it with a line of JSON.
//!
//! Saving is the slow part of a command. So this uses a *group commit*: lines that are already
//! waiting share one save, and their answers are printed after it.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use clap::CommandFactory;

use crate::cli::app::App;
use crate::cli::args::dispatch::{Cli, Command, dispatch, handle_parse_error, parse};
use crate::cli::args::verb::Verb;
use crate::cli::args::{CommandPath, GlobalOptions, split_words};
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, Reply, Session};
use crate::cli::terminal::{InputLine, line_too_long_error};
use crate::text::text;

/// A group ends at either limit, so that other writers get the lock and memory stays small.
const MAX_GROUP_TIME: Duration = Duration::from_millis(250);
const MAX_GROUP_BYTES: usize = 2 << 20;

pub fn batch(no_save: bool, app: &mut App) -> CommandResult {
    let lang = app.lang();
    (app.mode.session, app.mode.json) = (Session::Batch, true);
    if no_save {
        app.store.keep_in_memory();
    }

    // Build the parser once. Building it takes ten times as long as parsing a line.
    let mut parser = Cli::command();
    let mut group = PendingAnswers::default();
    loop {
        if !app.input.is_ready() || group.is_full() {
            group.flush(app);
        }
        if app.console.write_error().is_some() {
            break;
        }
        let line = match app.input.read_line()? {
            InputLine::End => break,
            InputLine::TooLong => Err(line_too_long_error(ErrorCode::Usage)),
            InputLine::Text(line) if line.as_str().is_empty() => continue,
            InputLine::Text(line) if line.as_str().starts_with('#') => continue,
            InputLine::Text(line) => split_words(&line),
        };
        if app.console.is_closed() {
            // The reader has closed the pipe, and this command will not be run, so report a
            // failure.
            group.worst_error = Some(ErrorCode::Io);
            break;
        }
        // A line's own `--lang` applies only to that line.
        app.mode.lang = lang;
        match line.and_then(|words| parse_line(words, &mut parser, app)) {
            Err(error) => group.add(Err(error), app.mode),
            Ok(Parsed::Help(reply)) => group.add(Ok(reply), app.mode),
            Ok(Parsed::Command(command, verb))
                if verb.row().works_on_files
                    || command.as_ref().is_some_and(Command::prints_as_it_reads) =>
            {
                group.flush(app);
                group.add(dispatch(command.as_ref(), app), app.mode);
                group.flush(app);
            }
            Ok(Parsed::Command(command, verb)) => {
                group.add(dispatch(command.as_ref(), app), app.mode);
                if verb == Verb::Quit {
                    break;
                }
            }
        }
    }
    group.flush(app);

    Ok(Reply { error_code: group.worst_error, ..Reply::default() })
}

/// What a line asks for.
enum Parsed {
    Command(Option<Command>, Verb),
    /// The answer to `--help` or `--version`.
    Help(Reply),
}

/// Parses the words of a line, and switches to its language.
fn parse_line(
    mut words: Vec<OsString>,
    parser: &mut clap::Command,
    app: &mut App,
) -> Result<Parsed, Error> {
    // A line that was copied from a shell starts with the program's name.
    if words.len() > 1 && words[0] == "quente" {
        words.remove(0);
    }
    match parse(parser, &words) {
        Ok((Cli { options, command }, verb)) => {
            app.mode.lang = options.lang.unwrap_or(app.lang());
            if options.data_dir.is_some() {
                return Err(Error::new(
                    ErrorCode::Usage,
                    text!("A batch has one data folder.", "Um lote tem uma só pasta de dados."),
                    text!(
                        "Choose it at the start: quente batch --data-dir DIR",
                        "Escolha-a no início: quente lote --pasta PASTA"
                    ),
                ));
            }
            Ok(Parsed::Command(command, verb))
        }
        Err(error) => {
            app.mode.lang = GlobalOptions::scan_leniently(&words).lang.unwrap_or(app.lang());
            let path = CommandPath::follow(&words);
            handle_parse_error(&error, &path, &words, app.mode).map(Parsed::Help)
        }
    }
}

/// The answers that are waiting for their moves to be saved.
#[derive(Default)]
struct PendingAnswers {
    answers: String,
    started: Option<Instant>,
    /// The error with the highest exit status in the whole batch, and not only in this group.
    worst_error: Option<ErrorCode>,
}

impl PendingAnswers {
    fn add(&mut self, result: CommandResult, mode: OutputMode) {
        let (answer, code) = match result {
            Ok(reply) => (reply.json.unwrap_or_default(), reply.error_code),
            Err(error) => (mode.error_json(&error), Some(error.code)),
        };
        self.answers.extend([answer.as_str(), "\n"]);
        if code == Some(ErrorCode::Busy) {
            // Do not count the wait for the lock. The group would end, and each later line wait
            // again.
            self.started = None;
        }
        self.started.get_or_insert_with(Instant::now);
        let codes = self.worst_error.into_iter().chain(code);
        self.worst_error = codes.max_by_key(|code| code.exit_status());
    }

    fn is_full(&self) -> bool {
        self.answers.len() > MAX_GROUP_BYTES
            || self.started.is_some_and(|started| started.elapsed() > MAX_GROUP_TIME)
    }

    /// Saves, and then prints the answers. If the save fails, each line gets that error instead.
    fn flush(&mut self, app: &mut App) {
        if let Err(error) = app.commit() {
            let count = self.answers.lines().count();
            self.answers = (app.mode.error_json(&error) + "\n").repeat(count);
            self.worst_error = Some(error.code);
        }
        app.console.print_raw(&self.answers);
        self.answers.clear();
        self.started = None;
    }
}
