//! Prints to standard output and standard error. Unlike `println!`, it never panics if one of
//! them is closed.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Write};
use std::rc::Rc;

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};

use super::progress_bar::ReadingBar;
use super::style::{BAD, CAUTION, COMMAND, paint, without_colour};
use super::width::{stderr_width, width, wrap};
use crate::Lang;
use crate::cli::output::{Error, OutputMode, Reply};
use crate::text::table::width_of;
use crate::text::{Text, text};

pub struct Console {
    colour: ColorChoice,
    /// The first error from standard output. Nothing more is written to it after that.
    stdout_error: Option<io::Error>,
    /// While this is `Some`, warnings are collected here and not printed.
    held_warnings: Option<Vec<String>>,
    /// The texts that are told only once, and have been.
    shown_once: BTreeSet<String>,
    pub reading_bar: Rc<ReadingBar>,
}

impl Console {
    pub fn new(colour: ColorChoice) -> Self {
        Self {
            colour,
            stdout_error: None,
            held_warnings: None,
            shown_once: BTreeSet::new(),
            reading_bar: Rc::default(),
        }
    }

    /// Notes a text that is told only once, such as the rules. Returns true if it is new.
    pub fn mark_as_shown(&mut self, text: &Text) -> bool {
        self.shown_once.insert(text.get(Lang::English).into())
    }

    pub fn print_reply(&mut self, reply: &Reply, lang: Lang) {
        if let Some(json) = &reply.json {
            return self.print_raw(&format!("{json}\n"));
        }
        let text = reply.text.get(lang);
        let mut text = if reply.verbatim { text.into() } else { wrap(text, width()) };
        if !reply.next.is_empty() {
            // After a text of two lines or more, leave a blank line.
            text += &"\n".repeat(text.lines().take(2).count());
            text += &next_line(&reply.next, lang);
        }
        if !text.is_empty() {
            self.print(&(text + "\n"));
        }
    }

    /// Prints an error: JSON goes to standard output, and text to standard error.
    pub fn print_error(&mut self, error: &Error, mode: OutputMode) {
        if mode.json {
            return self.print_raw(&(mode.error_json(error) + "\n"));
        }
        let label = paint(BAD, text!("Error:", "Erro:"));
        let text = label + " " + error.message.clone() + "\n" + error.hint.clone();
        self.eprint_wrapped(text.get(mode.lang));
    }

    pub fn warn(&mut self, warning: Text, lang: Lang) {
        let warning = paint(CAUTION, text!("Warning:", "Aviso:")) + " " + warning;
        let warning = warning.get(lang).to_owned();
        match &mut self.held_warnings {
            Some(held) => held.push(warning),
            None => self.eprint_wrapped(&warning),
        }
    }

    /// Keeps warnings back until they are released, because a full screen would cover them.
    pub fn hold_warnings(&mut self) {
        self.held_warnings.get_or_insert_default();
        self.reading_bar.is_off.set(true);
    }

    pub fn held_warnings(&self) -> &[String] {
        self.held_warnings.as_deref().unwrap_or_default()
    }

    pub fn release_warnings(&mut self) {
        for warning in self.held_warnings.take().unwrap_or_default() {
            self.eprint_wrapped(&warning);
        }
    }

    /// Prints to standard output, without colour codes if colour is off.
    pub fn print(&mut self, text: &str) {
        self.reading_bar.make_way_for_output();
        if !self.is_closed() {
            self.stdout_error = self.write(io::stdout(), text).err();
        }
    }

    /// Prints to standard output exactly what it is given.
    pub fn print_raw(&mut self, text: &str) {
        self.reading_bar.make_way_for_output();
        if !self.is_closed() {
            let mut out = io::stdout().lock();
            self.stdout_error = out.write_all(text.as_bytes()).and_then(|()| out.flush()).err();
        }
    }

    /// Prints to standard error. A failure is ignored, because there is nowhere to report it.
    pub fn eprint(&self, text: &str) {
        self.reading_bar.clear();
        let _ = self.write(io::stderr(), text);
    }

    fn eprint_wrapped(&self, text: &str) {
        self.eprint(&(wrap(text, stderr_width()) + "\n"));
    }

    pub fn has_colour(&self) -> bool {
        self.colour_for(&io::stdout()) != ColorChoice::Never
    }

    /// Whether standard output has stopped accepting text.
    pub fn is_closed(&self) -> bool {
        self.stdout_error.is_some()
    }

    /// Why output was lost. A reader that closed the pipe, as `head` does, is not an error.
    pub fn write_error(&self) -> Option<&io::Error> {
        self.stdout_error.as_ref().filter(|error| error.kind() != ErrorKind::BrokenPipe)
    }

    fn colour_for(&self, stream: &impl RawStream) -> ColorChoice {
        if self.colour == ColorChoice::Auto { AutoStream::choice(stream) } else { self.colour }
    }

    fn write(&self, mut stream: impl RawStream + AsLockedWrite, text: &str) -> io::Result<()> {
        if self.colour_for(&stream) == ColorChoice::Never {
            // Removing the codes first lets the text go out in a single write.
            stream.write_all(without_colour(text).as_bytes())?;
            return stream.flush();
        }
        let mut stream = AutoStream::always(stream);
        stream.write_all(text.as_bytes()).and_then(|()| stream.flush())
    }
}

/// Suggests some commands. If they do not fit on a line, each gets its own.
fn next_line(commands: &[Text], lang: Lang) -> String {
    let line = |blank: &str| {
        let or = text!(",{blank}or ", ",{blank}ou ");
        let commands = Text::join(commands.to_vec(), or.get(lang));
        (text!("Next: ", "A seguir: ") + paint(COMMAND, commands)).get(lang).to_owned()
    };
    if width_of(&line(" ")) <= width() { line(" ") } else { line("\n") }
}
