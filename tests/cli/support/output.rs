//! What a finished command printed, and the ways to check it.

use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::Value;
use snapbox::IntoData;

use super::assert_text;
use super::schema::check_replies;

/// The exit code and the text of a finished command. `code` is `None` if a signal killed it.
///
/// The methods that return stdout assert that stderr is empty. A test that expects something
/// there first calls [`Self::expect_stderr`] or [`Self::ignore_stderr`].
#[derive(Debug)]
#[must_use = "a test must check what a command printed"]
pub struct CommandOutput {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for CommandOutput {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| with_unix_paths(String::from_utf8(bytes).unwrap()));
        check_replies(&stdout);
        Self { code: output.status.code(), stdout, stderr }
    }
}

/// Turns the `\` that Windows writes before the name of a saved file into `/`, in text and in JSON.
fn with_unix_paths(mut text: String) -> String {
    for name in ["state.json", "history.jsonl", "lock"].iter().filter(|_| cfg!(windows)) {
        for separator in [r"\\", r"\"] {
            text = text.replace(&format!("{separator}{name}"), &format!("/{name}"));
        }
    }
    text
}

impl CommandOutput {
    /// Runs a command to its end.
    pub fn capture(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Runs a command with `input` for its stdin.
    pub fn capture_with_stdin(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        Self::capture(command.stdin(file))
    }

    /// Compares the whole of stderr, and returns the output without it.
    #[track_caller]
    pub fn expect_stderr(self, expected: impl IntoData) -> Self {
        assert_text(&self.stderr, expected);
        self.ignore_stderr()
    }

    /// Returns the output without its stderr, for a test in which any warning is allowed.
    pub fn ignore_stderr(self) -> Self {
        Self { stderr: String::new(), ..self }
    }

    /// Asserts that the command succeeded, and returns its stdout.
    #[track_caller]
    pub fn text(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    /// Each line of stdout, parsed as JSON. An error is a line of JSON too.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<Value> {
        assert!(self.stderr.is_empty(), "{self:?}");
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Stdout, parsed as JSON. It must be exactly one line.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:?}");
        self.json_lines().remove(0)
    }

    /// The whole result as one text: stdout, then each line of stderr after `stderr:`, and then
    /// the exit status unless it is 0.
    pub fn transcript(&self) -> String {
        let mut text = self.stdout.clone();
        for line in self.stderr.split_inclusive('\n') {
            text += &format!("stderr: {line}");
        }
        match self.code {
            Some(0) => {}
            Some(code) => text += &format!("exit status: {code}\n"),
            None => text += "killed by a signal\n",
        }
        text
    }
}
