//! Runs the simplest lines of shell where there is no `sh`, so that Windows runs the same
//! transcripts as Unix.

use std::fs;

use super::{CommandOutput, Home, QUENTE};

impl Home {
    /// Runs `quente ARGUMENTS`. It may follow `NAME=VALUE`, `echo TEXT |` or `printf TEXT |`, and
    /// may have `< FILE`.
    pub fn shell(&self, line: &str) -> CommandOutput {
        let (before, arguments) = line.split_once("quente").expect("this line needs a shell");
        let mut outside_quotes = arguments.split('\'').step_by(2);
        assert!(
            !outside_quotes.any(|part| part.contains(['>', '|', ';', '$'])),
            "{line} needs a shell"
        );

        let (mut words, mut input) = (shlex::split(arguments).unwrap(), Vec::new());
        if let Some(place) = words.iter().position(|word| word == "<") {
            let file = words.drain(place..place + 2).next_back().unwrap();
            if file != "/dev/null" {
                input = fs::read(self.path().join(file)).unwrap();
            }
        }
        let mut command = self.program(QUENTE);
        match before.strip_suffix(" | ") {
            Some(source) => input = printed_by(source),
            None => {
                let settings = before.split_whitespace().map(|word| word.split_once('='));
                command.envs(settings.map(|setting| setting.expect("this line needs a shell")));
            }
        }
        CommandOutput::capture_with_stdin(command.args(words), input)
    }
}

/// What `echo TEXT` or `printf TEXT` prints.
fn printed_by(command: &str) -> Vec<u8> {
    match &shlex::split(command).unwrap()[..] {
        [echo, text] if echo == "echo" => format!("{text}\n").into(),
        [printf, text] if printf == "printf" => unescape(text),
        _ => panic!("{command} needs a shell"),
    }
}

/// Reads the escapes of `printf`: `\n`, and three octal digits.
fn unescape(text: &str) -> Vec<u8> {
    let mut parts = text.split('\\');
    let mut bytes = Vec::from(parts.next().unwrap());
    for part in parts {
        let (byte, rest) = match part.strip_prefix('n') {
            Some(rest) => (b'\n', rest),
            None => (u8::from_str_radix(&part[..3], 8).unwrap(), &part[3..]),
        };
        bytes.push(byte);
        bytes.extend(rest.as_bytes());
    }
    bytes
}
