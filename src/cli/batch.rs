//! `batch`: a loop around the dispatcher. Lines that are already waiting share
//! one save, and no answer is printed before it.

use std::time::{Duration, Instant};

use clap::{CommandFactory, FromArgMatches};

use super::app::App;
use super::args::{Command, Line};
use super::dispatch::dispatch;
use super::failure::{Code, Failure, Told};
use super::input::TooLong;
use super::options::Options;
use super::reply::{Outcome, Reply, Voice, error_json};
use super::typed::Typed;
use super::usage;
use crate::lang::Lang;

/// A group ends at either of these, so that other writers get their turn and
/// answers do not pile up in memory.
const GROUP_TIME: Duration = Duration::from_millis(250);
const GROUP_BYTES: usize = 2 << 20;

pub(super) fn run(no_save: bool, app: &mut App) -> Outcome {
    let lang = app.voice.lang;
    app.voice.json = true;
    if no_save {
        app.store.keep_in_memory();
    }
    let mut input = app.take_input()?;
    // Building the parser takes ten times as long as using it.
    let mut parser = Line::command().no_binary_name(true);
    let mut group = Group::default();
    while !app.console.is_broken() {
        if !input.is_ready() || group.is_full() {
            group.flush(app);
        }
        let Some(line) = input.line(lang)? else { break };
        if line
            .as_ref()
            .is_ok_and(|line| line.as_str().is_empty() || line.as_str().starts_with('#'))
        {
            continue;
        }
        app.voice.lang = lang;
        let command = match parse(line, &mut parser, &mut app.voice) {
            Ok(command) => command,
            Err(outcome) => {
                group.add(outcome, app.voice.lang);
                continue;
            }
        };
        // These work on the files themselves.
        let goes_alone = matches!(command, Some(Command::Doctor(_) | Command::Reset(_)));
        if goes_alone {
            group.flush(app);
        }
        group.add(dispatch(command.as_ref(), app), app.voice.lang);
        if goes_alone {
            group.flush(app);
        }
        if matches!(command, Some(Command::Quit)) {
            break;
        }
    }
    group.flush(app);
    Ok(Reply { failure: group.worst, ..Reply::default() })
}

/// The command on a line, or else the line's answer. It sets the line's language.
fn parse(
    line: Result<Typed, TooLong>,
    parser: &mut clap::Command,
    voice: &mut Voice,
) -> Result<Option<Command>, Outcome> {
    let refused = |told: Told| Err(Failure::Told(told));
    let line = line.map_err(|long| refused(long.told(Code::Usage, voice.lang)))?;
    let mut words = usage::split(&line, voice.lang).map_err(refused)?;
    // A line copied from a shell starts with the program's name.
    if words.len() > 1 && words[0] == "quente" {
        words.remove(0);
    }
    let parsed = parser.try_get_matches_from_mut(&words);
    let Line { options, command } =
        match parsed.and_then(|mut found| Line::from_arg_matches_mut(&mut found)) {
            Ok(line) => line,
            Err(error) => {
                voice.lang = Options::glean(&words).chosen_lang().unwrap_or(voice.lang);
                return Err(usage::explain(&error, Line::command(), &words, *voice));
            }
        };
    voice.lang = options.chosen_lang().unwrap_or(voice.lang);
    match options.data_dir {
        Some(_) => Err(refused(one_folder(voice.lang))),
        None => Ok(command),
    }
}

fn one_folder(lang: Lang) -> Told {
    Code::Usage.told(
        lang.pick("A batch has one data folder.", "Um batch tem uma só pasta de dados."),
        lang.pick(
            "Choose it at the start: quente batch --data-dir DIR",
            "Escolha-a no início: quente batch --data-dir PASTA",
        ),
    )
}

/// Answers that wait for their save.
#[derive(Default)]
struct Group {
    answers: String,
    count: usize,
    since: Option<Instant>,
    /// Of the whole run, the error with the highest exit status.
    worst: Option<Code>,
}

impl Group {
    fn add(&mut self, outcome: Outcome, lang: Lang) {
        let (answer, code) = match outcome.map_err(|failure| failure.told(lang)) {
            Ok(reply) => (reply.body, reply.failure),
            Err(told) => (error_json(&told), Some(told.code)),
        };
        self.answers.extend([answer.as_str(), "\n"]);
        self.count += 1;
        self.since.get_or_insert_with(Instant::now);
        self.worst = self.worst.into_iter().chain(code).max_by_key(|code| code.exit());
    }

    fn is_full(&self) -> bool {
        self.answers.len() > GROUP_BYTES
            || self.since.is_some_and(|since| since.elapsed() > GROUP_TIME)
    }

    fn flush(&mut self, app: &mut App) {
        if let Err(failure) = app.commit() {
            let told = failure.told(app.voice.lang);
            self.answers = (error_json(&told) + "\n").repeat(self.count);
            self.worst = Some(told.code);
        }
        app.console.raw(&self.answers);
        self.answers.clear();
        (self.count, self.since) = (0, None);
    }
}
