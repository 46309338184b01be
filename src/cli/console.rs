//! Writes to stdout and stderr, and never panics if nobody is listening.

use std::io::{self, ErrorKind, Write};

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};

pub(super) struct Console {
    colour: ColorChoice,
    /// Why stdout takes no more.
    broken: Option<io::Error>,
}

impl Console {
    pub(super) fn new(colour: ColorChoice) -> Self {
        Self { colour, broken: None }
    }

    /// Writes to stdout just what it is given.
    pub(super) fn raw(&mut self, text: &str) {
        if self.broken.is_none() {
            let mut out = io::stdout().lock();
            self.broken = out.write_all(text.as_bytes()).and_then(|()| out.flush()).err();
        }
    }

    /// Writes painted text to stdout.
    pub(super) fn out(&mut self, text: &str) {
        if self.broken.is_none() {
            self.broken = self.write(io::stdout(), text).err();
        }
    }

    /// Writes painted text to stderr. If that fails, there is nowhere left to say so.
    pub(super) fn err(&self, text: &str) {
        let _ = self.write(io::stderr(), text);
    }

    pub(super) fn has_colour(&self) -> bool {
        self.choice(&io::stdout()) != ColorChoice::Never
    }

    pub(super) fn is_broken(&self) -> bool {
        self.broken.is_some()
    }

    /// Why output was lost, unless its reader simply left.
    pub(super) fn fault(&self) -> Option<&io::Error> {
        self.broken.as_ref().filter(|error| error.kind() != ErrorKind::BrokenPipe)
    }

    fn choice(&self, stream: &impl RawStream) -> ColorChoice {
        if self.colour == ColorChoice::Auto { AutoStream::choice(stream) } else { self.colour }
    }

    fn write(&self, mut stream: impl RawStream + AsLockedWrite, text: &str) -> io::Result<()> {
        if self.choice(&stream) == ColorChoice::Never {
            // Stripped first, the text leaves in one write.
            stream.write_all(anstream::adapter::strip_str(text).to_string().as_bytes())?;
            return stream.flush();
        }
        let mut stream = AutoStream::always(stream);
        stream.write_all(text.as_bytes()).and_then(|()| stream.flush())
    }
}
