//! Reads standard input: lines, hidden lines, or all that is left.

use std::io::{self, IsTerminal, Read, Stdin};

use anyhow::Context;

use crate::Lang;
use crate::cli::output::OutputMode;
use crate::cli::parse::UserText;
use crate::decoder::Decoder;
use crate::store::Lines;

const MAX_LINE_BYTES: usize = 64 << 10;

pub struct Input {
    lines: Lines<Decoder<Stdin>>,
    /// How many lines have been read.
    pub lines_read: u64,
}

/// The result of reading one line.
pub enum InputLine {
    Text(UserText),
    TooLong,
    End,
}

impl Input {
    pub fn new() -> Self {
        Self { lines: Lines::new(Decoder::new(io::stdin()), MAX_LINE_BYTES), lines_read: 0 }
    }

    pub fn is_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether a person is at the keyboard to answer questions. JSON is for scripts.
    pub fn is_interactive(&self, mode: OutputMode) -> bool {
        !mode.json && self.is_terminal()
    }

    /// Whether a whole line can be read without waiting.
    pub fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }

    pub fn read_line(&mut self, lang: Lang) -> anyhow::Result<InputLine> {
        let Some(line) = self.lines.next().context(cannot_read(lang))? else {
            return Ok(InputLine::End);
        };
        self.lines_read += 1;
        Ok(line.text.map(UserText::new).map_or(InputLine::TooLong, InputLine::Text))
    }

    /// Reads a line from the terminal without showing what is typed.
    pub fn read_hidden_line(&mut self, lang: Lang) -> anyhow::Result<InputLine> {
        match rpassword::read_password() {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(InputLine::End),
            line => Ok(InputLine::Text(UserText::new(line.context(cannot_read(lang))?))),
        }
    }

    /// The part of the input that has not been read yet.
    pub fn rest(&mut self) -> &mut impl Read {
        self.lines.rest()
    }
}

fn cannot_read(lang: Lang) -> &'static str {
    lang.pick("Cannot read the input", "Não é possível ler a entrada")
}
