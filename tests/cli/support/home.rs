//! A scratch home, and the real binary run in it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use super::{QUENTE, files_in, repo};

pub struct Home(TempDir);

/// What a command did. A signal leaves it no `code`.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), out, err }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Runs a command with `input` for its stdin.
    pub fn fed(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        Self::of(command.stdin(file))
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The one line of JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.out.lines().count(), 1, "{self:?}");
        self.lines().remove(0)
    }
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home in which these commands have run, one a line.
    pub fn after(script: &str) -> Self {
        let home = Self::new();
        home.batch(script);
        home
    }

    /// A home with the saved folder of format 1: every game, open and finished.
    pub fn with_fixture() -> Self {
        Self::with_copy_of(&repo("tests/fixtures/format-1"))
    }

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

    pub fn data(&self) -> PathBuf {
        self.path().join("data")
    }

    /// The whole environment, so that the user's own plays no part.
    pub fn environment(&self) -> [(&'static str, OsString); 4] {
        let bin = Path::new(QUENTE).parent().unwrap();
        let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
        [
            ("PATH", path.into()),
            ("HOME", self.path().into()),
            ("LANG", "C.UTF-8".into()),
            ("QUENTE_DATA_DIR", self.data().into()),
        ]
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment()).current_dir(self.path());
        command
    }

    /// `quente`, with the words of `line`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(QUENTE);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::fed(&mut self.command(line), input)
    }

    pub fn shell(&self, script: &str) -> Ran {
        Ran::of(self.program("sh").args(["-c", script]))
    }

    /// The text of a command that must succeed.
    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        let ran = self.run(line);
        assert!(ran.code == Some(0) && ran.err.is_empty(), "{line}: {ran:?}");
        ran.out
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let ran = self.run(&format!("--json {line}"));
        assert_eq!(ran.code, Some(0), "{line}: {ran:?}");
        ran.json()
    }

    /// The answers to a script that must succeed.
    #[track_caller]
    pub fn batch(&self, script: &str) -> Vec<Value> {
        let ran = self.feed("batch", script);
        assert_eq!(ran.code, Some(0), "{ran:?}");
        ran.lines()
    }

    /// Asserts that a command fails with `code` and changes no file. Returns its message and hint.
    #[track_caller]
    pub fn refuses(&self, line: &str, code: &str) -> String {
        let before = self.files();
        let ran = self.run(&format!("--json {line}"));
        let exit = match code {
            "usage" => 2,
            "io" | "damaged" | "newer-format" | "busy" => 3,
            _ => 1,
        };
        let error = &ran.json()["error"];
        assert_eq!((error["code"].as_str(), ran.code), (Some(code), Some(exit)), "{line}: {ran:?}");
        assert!(self.files() == before, "{line} changed a file");
        let [message, hint] = ["message", "hint"].map(|key| error[key].as_str().unwrap());
        assert!(!message.is_empty() && !hint.is_empty());
        format!("{message} {hint}")
    }

    /// Starts a round of Minesweeper on a layout.
    pub fn lay(&self, layout: &str) -> Value {
        self.feed("mines new --json --force --layout -", layout).json()
    }

    /// The regular files of the data folder, without the lock.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let paths = files_in(&self.data())
            .into_iter()
            .filter(|path| path.is_file() && !path.ends_with("lock"));
        paths
            .map(|path| {
                (path.file_name().unwrap().to_str().unwrap().into(), fs::read(path).unwrap())
            })
            .collect()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.data().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.data()).unwrap();
        fs::write(self.data().join(name), bytes).unwrap();
    }

    /// Replaces the first `old` in a saved file.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{old} is not in {text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// Every round, open and finished, as the commands show it.
    pub fn rounds(&self) -> Value {
        let script = "status\nhilo status\nmastermind status\nmines status\nhistory --all\n";
        super::timeless(self.feed("batch", script).lines().into())
    }
}
