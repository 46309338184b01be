//! Reads stdin: lines, hidden lines and small files.

use std::io::{self, IsTerminal, Read, Stdin};

use anyhow::Context;

use super::failure::{Code, Told};
use super::typed::Typed;
use crate::lang::Lang;
use crate::store::Lines;

const MAX_LINE: usize = 64 << 10;

pub(super) struct Input {
    lines: Lines<Stdin>,
    /// Whether a line has been taken from it.
    pub(super) is_begun: bool,
}

/// A line that is past the limit.
pub(super) struct TooLong;

impl TooLong {
    pub(super) fn told(self, code: Code, lang: Lang) -> Told {
        code.told(
            lang.pick("The line is past the limit of 64 KiB.", "A linha passa o limite de 64 KiB."),
            lang.pick("Type a shorter one.", "Escreva uma mais curta."),
        )
    }
}

/// `None` at the end of the input.
pub(super) type NextLine = Option<Result<Typed, TooLong>>;

impl Input {
    pub(super) fn new() -> Self {
        Self { lines: Lines::new(io::stdin(), MAX_LINE), is_begun: false }
    }

    pub(super) fn is_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether a whole line is waiting already.
    pub(super) fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }

    pub(super) fn line(&mut self, lang: Lang) -> anyhow::Result<NextLine> {
        self.is_begun = true;
        let line = self.lines.next().context(unreadable(lang))?;
        Ok(line.map(|line| line.text.map(Typed::from_bytes).ok_or(TooLong)))
    }

    /// A line from the terminal, with its echo off.
    pub(super) fn hidden_line(&mut self, lang: Lang) -> anyhow::Result<NextLine> {
        match rpassword::read_password() {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            line => Ok(Some(Ok(Typed::from_bytes(line.context(unreadable(lang))?.as_bytes())))),
        }
    }

    pub(super) fn rest(&mut self) -> &mut impl Read {
        self.lines.rest()
    }
}

fn unreadable(lang: Lang) -> &'static str {
    lang.pick("Cannot read the input", "Não é possível ler a entrada")
}
