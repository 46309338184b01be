//! Reads standard input: lines, hidden lines, or all that is left.

use std::io::{self, ErrorKind, IsTerminal, Read, Stdin};

use anyhow::Context;
use rustyline::error::ReadlineError;

use super::console::Console;
use super::editor::{Editor, EditorOptions};
use crate::Lang;
use crate::cli::output::OutputMode;
use crate::cli::parse::UserText;
use crate::decoder::Decoder;
use crate::store::Lines;

const MAX_LINE_BYTES: usize = 64 << 10;

pub struct Input {
    lines: Lines<Decoder<Stdin>>,
    /// The line editor, once a person has been asked something on a terminal that can have one.
    editor: Option<Editor>,
    has_prompted: bool,
    /// How many lines have been read.
    pub lines_read: u64,
    /// True if the last prompt was left with Ctrl-C.
    pub is_interrupted: bool,
    /// True for `menu --echo`, which treats a pipe as a person.
    pub echoes: bool,
}

/// The result of reading one line.
pub enum InputLine {
    Text(UserText),
    TooLong,
    /// The end of a pipe, or else Ctrl-D or Ctrl-C, after which a terminal can be read again.
    End,
}

/// How a person types a line.
#[derive(Clone, Copy)]
pub enum Typing<'a> {
    Visible(&'a EditorOptions),
    Hidden,
}

impl Input {
    pub fn new() -> Self {
        Self {
            lines: Lines::new(Decoder::new(io::stdin()), MAX_LINE_BYTES),
            editor: None,
            has_prompted: false,
            lines_read: 0,
            is_interrupted: false,
            echoes: false,
        }
    }

    pub fn is_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether questions are asked, and asked again after a mistake. JSON is for scripts.
    pub fn is_interactive(&self, mode: OutputMode) -> bool {
        !mode.json && (self.echoes || self.is_terminal())
    }

    /// Whether a whole line can be read without waiting.
    pub fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }

    /// Reads a line without a prompt.
    pub fn read_line(&mut self, lang: Lang) -> anyhow::Result<InputLine> {
        let Some(line) = self.lines.next().context(cannot_read(lang))? else {
            return Ok(InputLine::End);
        };
        self.lines_read += 1;
        Ok(line.text.map(UserText::new).map_or(InputLine::TooLong, InputLine::Text))
    }

    /// Shows a prompt on the terminal, and reads what a person types.
    pub fn read_typed_line(
        &mut self,
        prompt: &str,
        typing: Typing,
        console: &Console,
        lang: Lang,
    ) -> anyhow::Result<InputLine> {
        if !std::mem::replace(&mut self.has_prompted, true) {
            #[cfg(unix)]
            super::signals::restore_settings_on_signal().context(cannot_read(lang))?;
            self.editor = Editor::open();
        }
        let Some(editor) = &mut self.editor else {
            console.eprint(prompt);
            return self.read_without_editor(typing, console, lang);
        };
        let line = match typing {
            Typing::Visible(editor_options) => editor.read_line(prompt, editor_options),
            Typing::Hidden => editor.read_hidden_line(prompt),
        };
        self.is_interrupted = matches!(line, Err(ReadlineError::Interrupted));
        self.lines_read += u64::from(line.is_ok());
        match line {
            Ok(line) if line.len() > MAX_LINE_BYTES => Ok(InputLine::TooLong),
            Ok(line) => Ok(InputLine::Text(UserText::new(line))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(InputLine::End),
            // The terminal sent something that is not UTF-8, and the editor dropped the line. A line
            // of one invalid byte gets the right error.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(InputLine::Text(UserText::new([0xff])))
            }
            Err(error) => Err(io::Error::other(error)).context(cannot_read(lang)),
        }
    }

    fn read_without_editor(
        &mut self,
        typing: Typing,
        console: &Console,
        lang: Lang,
    ) -> anyhow::Result<InputLine> {
        let line = match typing {
            Typing::Visible(_) => self.read_line(lang)?,
            Typing::Hidden => match rpassword::read_password() {
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => InputLine::End,
                line => InputLine::Text(UserText::new(line.context(cannot_read(lang))?)),
            },
        };
        if matches!(line, InputLine::End) {
            // Ctrl-D leaves the cursor after the prompt.
            console.eprint("\n");
        }
        Ok(line)
    }

    /// The part of the input that has not been read yet.
    pub fn rest(&mut self) -> &mut impl Read {
        self.lines.rest()
    }
}

fn cannot_read(lang: Lang) -> &'static str {
    lang.pick("Cannot read the input", "Não é possível ler a entrada")
}
