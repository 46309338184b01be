//! Runs the real binary in a temporary home folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use super::{QUENTE, files_in, repo_path};

/// A temporary folder that is `$HOME` and the working directory of every command in a test.
/// The rounds are saved in its `data` folder.
pub struct Home(TempDir);

/// The exit code and the text of a finished command. `code` is `None` if a signal killed it.
#[derive(Debug)]
pub struct CommandOutput {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for CommandOutput {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }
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

    /// Each line of stdout, parsed as JSON.
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Stdout, parsed as JSON. It must be exactly one line.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:?}");
        self.json_lines().remove(0)
    }
}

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
    pub fn environment(&self) -> [(&'static str, OsString); 4] {
        let bin = Path::new(QUENTE).parent().unwrap();
        let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
        [
            ("PATH", path.into()),
            ("HOME", self.path().into()),
            ("LANG", "C.UTF-8".into()),
            ("QUENTE_DATA_DIR", self.data_dir().into()),
        ]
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
        strace.args(["-y", "-o", "trace"]).args(options.split_whitespace()).arg(QUENTE);
        let output = CommandOutput::capture_with_stdin(strace.args(line.split(' ')), input);
        (output, fs::read_to_string(self.path().join("trace")).unwrap())
    }

    pub fn shell(&self, script: &str) -> CommandOutput {
        CommandOutput::capture(self.program("sh").args(["-c", script]))
    }

    /// Runs a command that must succeed without a warning, and returns its text.
    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.code == Some(0) && output.stderr.is_empty(), "{line}: {output:?}");
        output.stdout
    }

    /// Runs a command that must succeed, and returns its JSON answer.
    /// `--json` goes last, where users type it, so that the command is the first word.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let output = self.run(&format!("{line} --json"));
        assert_eq!(output.code, Some(0), "{line}: {output:?}");
        output.json()
    }

    /// Runs a script in `quente batch`, and returns the answers. Every line must succeed.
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

    /// Asserts that a command fails with `code` and changes no file. Returns its message and hint.
    #[track_caller]
    pub fn assert_error(&self, line: &str, code: &str) -> String {
        let before = self.saved_files();
        let output = self.run(&format!("{line} --json"));
        let exit = match code {
            "usage" => 2,
            "io" | "damaged" | "newer-format" | "busy" => 3,
            _ => 1,
        };
        let error = &output.json()["error"];
        assert_eq!(
            (error["code"].as_str(), output.code),
            (Some(code), Some(exit)),
            "{line}: {output:?}"
        );
        assert!(self.saved_files() == before, "{line} changed a file");
        let [message, hint] = ["message", "hint"].map(|key| error[key].as_str().unwrap());
        assert!(!message.is_empty() && !hint.is_empty());
        format!("{message} {hint}")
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
        assert_eq!(output.code, Some(0), "{output:?}");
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
