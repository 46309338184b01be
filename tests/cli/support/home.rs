//! Runs the real binary in a temporary home folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use snapbox::IntoData;
use snapbox::data::Inline;
use tempfile::TempDir;

use super::{CommandOutput, QUENTE, assert_text, error_text, files_in, repo_path};

/// A temporary folder that is `$HOME` and the working directory of every command in a test.
/// The rounds are saved in its `data` folder.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home in which these commands have run, one a line.
    pub fn from_script(script: &str) -> Self {
        let home = Self::new();
        home.batch(script);
        home
    }

    /// A home with a copy of the format 1 fixture: open and finished rounds of every game.
    pub fn with_fixture() -> Self {
        Self::with_copy_of(&repo_path("tests/fixtures/format-1"))
    }

    /// A home whose data folder is a copy of `folder`.
    pub fn with_copy_of(folder: &Path) -> Self {
        let home = Self::new();
        for path in files_in(folder) {
            home.write(path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
        }
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn data_dir(&self) -> PathBuf {
        self.path().join("data")
    }

    /// The only environment variables that a command gets, so that the user's own cannot affect it.
    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let (bin, path) = (Path::new(QUENTE).parent().unwrap(), env::var_os("PATH").unwrap());
        let path = env::join_paths([bin.to_owned()].into_iter().chain(env::split_paths(&path)));
        let mut variables = vec![
            ("PATH", path.unwrap()),
            ("HOME", self.path().into()),
            ("LANG", "C.UTF-8".into()),
            // A relative path, so that a message that names a file is the same in every run.
            ("QUENTE_DATA_DIR", "data".into()),
        ];
        // Programs on Windows need these.
        for name in ["SystemRoot", "PATHEXT"] {
            variables.extend(env::var_os(name).map(|value| (name, value)));
        }
        variables
    }

    /// A command that runs any program in this home.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment()).current_dir(self.path());
        command
    }

    /// A command that runs `quente`. `line` is split into arguments as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(QUENTE);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> CommandOutput {
        CommandOutput::capture(&mut self.command(line))
    }

    pub fn run_with_stdin(&self, line: &str, input: impl AsRef<[u8]>) -> CommandOutput {
        CommandOutput::capture_with_stdin(&mut self.command(line), input)
    }

    /// Runs a command under `strace` with these options, and returns the trace too.
    pub fn run_with_strace(
        &self,
        options: &str,
        line: &str,
        input: &str,
    ) -> (CommandOutput, String) {
        let mut strace = self.program("strace");
        // The options and the trace name each file by its full path.
        strace.env("QUENTE_DATA_DIR", self.data_dir());
        strace.args(["-y", "-o", "trace"]).args(options.split_whitespace()).arg(QUENTE);
        let output = CommandOutput::capture_with_stdin(strace.args(line.split(' ')), input);
        (output, fs::read_to_string(self.path().join("trace")).unwrap())
    }

    /// Runs a script in `sh`, where `quente` is the program under test.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> CommandOutput {
        CommandOutput::capture(self.program("sh").args(["-c", script]))
    }

    /// Runs a script that prepares a test. It must succeed, and print nothing.
    #[track_caller]
    pub fn prepare(&self, script: &str) {
        assert_eq!(self.shell(script).text(), "");
    }

    /// Runs each line of `expected` that starts with `$` in a shell, and compares everything that
    /// it prints with the lines below it. [`CommandOutput::transcript`] gives their form.
    #[track_caller]
    pub fn assert_transcript(&self, expected: Inline) {
        self.compare_commands(expected, |command| self.shell(command).transcript());
    }

    /// Like [`Self::assert_transcript`], for commands that must fail and change no file. Each
    /// is run with `--json`. Below it come the error's code and message, and then its hint.
    #[track_caller]
    pub fn assert_errors(&self, expected: Inline) {
        self.compare_commands(expected, |command| self.error_of(command) + "\n");
    }

    #[track_caller]
    fn compare_commands(&self, expected: Inline, run: impl Fn(&str) -> String) {
        let mut steps = Vec::new();
        let text = expected.clone().into_data().render().unwrap();
        for command in text.lines().filter_map(|line| line.strip_prefix("$ ")) {
            steps.push(format!("$ {command}\n{}", run(command)));
        }
        assert!(!steps.is_empty(), "the transcript has no command");
        let actual = steps.join("\n");
        assert_text(actual.strip_suffix('\n').expect("the output ends with a newline"), expected);
    }

    /// Runs a command that must succeed without a warning, and returns its text.
    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.code == Some(0) && output.stderr.is_empty(), "{line}: {output:?}");
        output.stdout
    }

    /// Runs a command that must succeed without a warning, and returns its JSON answer.
    /// `--json` goes last, where users type it, so that the command is the first word.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let output = self.run(&format!("{line} --json"));
        assert_eq!(output.code, Some(0), "{line}: {output:?}");
        output.json()
    }

    /// Runs a script in `quente batch`, and returns the answers. Every line must succeed
    /// without a warning.
    #[track_caller]
    pub fn batch(&self, script: &str) -> Vec<Value> {
        let output = self.run_with_stdin("batch", script);
        assert_eq!(output.code, Some(0), "{output:?}");
        output.json_lines()
    }

    /// Runs a script in `batch` at a fixed time, and returns the answers.
    #[track_caller]
    pub fn batch_at(&self, time: &str, script: &str) -> Vec<Value> {
        let output = CommandOutput::capture_with_stdin(
            self.command("batch").env("QUENTE_NOW", time),
            script,
        );
        assert!(output.code == Some(0) && output.stderr.is_empty(), "{output:?}");
        output.json_lines()
    }

    /// What TAB offers for the last word of `line`, without the descriptions.
    /// Asserts that completing prints no error and changes no file.
    #[track_caller]
    pub fn completions(&self, line: &str) -> Vec<String> {
        let before = self.saved_files();
        let output =
            CommandOutput::capture(self.command("__complete -- quente").args(line.split(' ')));
        assert!(
            output.code == Some(0) && output.stderr.is_empty() && self.saved_files() == before,
            "{output:?}"
        );
        output.stdout.lines().map(|line| line.split('\t').next().unwrap().into()).collect()
    }

    /// Runs a command that must fail and change no file, and returns the [`error_text`].
    /// Any warning follows it, with `stderr:` before each line.
    #[track_caller]
    pub fn error(&self, line: &str) -> String {
        self.error_of(&format!("quente {line}"))
    }

    /// Asserts that a command fails with `code` and changes no file. Its wording is not compared.
    #[track_caller]
    pub fn assert_error_code(&self, line: &str, code: &str) {
        let error = self.error(line);
        assert!(error.starts_with(&format!("{code}: ")), "{line}: {error}");
        assert!(!error.contains("stderr: "), "{line}: {error}");
    }

    #[track_caller]
    fn error_of(&self, command: &str) -> String {
        let before = self.saved_files();
        let output = self.shell(&format!("{command} --json"));
        let warnings: String =
            output.stderr.lines().map(|line| format!("\nstderr: {line}")).collect();
        let output = output.ignore_stderr();
        let answer = output.json();
        let status = match answer["error"]["code"].as_str() {
            Some("usage") => 2,
            Some("io" | "damaged" | "newer-format" | "busy") => 3,
            _ => 1,
        };
        assert_eq!(output.code, Some(status), "{command}: {output:?}");
        assert!(self.saved_files() == before, "{command} changed a file");
        error_text(&answer) + &warnings
    }

    /// Starts a round of Minesweeper on a grid of `*` and `.`, and returns the answer or the error.
    pub fn start_mines(&self, layout: &str) -> Value {
        self.run_with_stdin("mines new --json --force --layout -", layout).json()
    }

    /// The name and contents of each regular file in the data folder, except the lock.
    pub fn saved_files(&self) -> BTreeMap<String, Vec<u8>> {
        let paths = files_in(&self.data_dir())
            .into_iter()
            .filter(|path| path.is_file() && !path.ends_with("lock"));
        paths
            .map(|path| {
                (path.file_name().unwrap().to_str().unwrap().into(), fs::read(path).unwrap())
            })
            .collect()
    }

    /// Reads a file in the data folder.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.data_dir().join(name)).unwrap()
    }

    /// Writes a file in the data folder.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.data_dir()).unwrap();
        fs::write(self.data_dir().join(name), bytes).unwrap();
    }

    /// Writes a shell script that can be run as `./NAME`.
    pub fn write_script(&self, name: &str, body: &str) {
        // A shell writes it. If this process did, a child that another test forked at that
        // moment would hold it open, and it could not be run.
        let mut shell = self.program("sh");
        shell.args(["-c", r#"cat > "$0" && chmod +x "$0""#, name]);
        let output = CommandOutput::capture_with_stdin(&mut shell, format!("#!/bin/sh\n{body}\n"));
        assert_eq!(output.text(), "");
    }

    /// Replaces the first `old` in a saved file.
    #[track_caller]
    pub fn replace_in_file(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{old} is not in {text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// Every round, open and finished, as the commands show it.
    pub fn rounds(&self) -> Value {
        let script = "status\nhilo status\nmastermind status\nmines status\nhistory --all\n";
        super::without_times(self.run_with_stdin("batch", script).json_lines().into())
    }
}
