//! Scratch data folders, filled by real play.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const QUENTE: &str = env!("CARGO_BIN_EXE_quente");

pub struct Folder(TempDir);

impl Folder {
    /// An empty folder under `target/`. `/tmp` may be in memory, where a sync costs nothing.
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder"))
    }

    /// A folder with this many finished rounds of Hot and Cold, and an open one with five guesses.
    pub fn with_rounds(rounds: usize) -> Self {
        let open = "set-secret 500 --level 3\nguess 1\nguess 2\nguess 3\nguess 4\nguess 5\n";
        Self::from_script(&(won_rounds_script(rounds) + open))
    }

    /// A folder in which these commands have run, one a line.
    pub fn from_script(script: &str) -> Self {
        let folder = Self::new();
        let script = File::open(folder.write("script", script)).expect("the script");
        assert_succeeds(folder.quente("batch").stdin(script));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).expect("a scratch file");
        self.path(name)
    }

    /// Another program, run in this folder with the same bare environment as `quente`.
    pub fn program(&self, path: &str) -> Command {
        let mut command = Command::new(path);
        command.current_dir(self.0.path()).env_clear().env("QUENTE_DATA_DIR", self.0.path());
        command.stdin(Stdio::null()).stdout(Stdio::null());
        command
    }

    pub fn quente(&self, line: &str) -> Command {
        let mut command = self.program(QUENTE);
        command.args(shlex::split(line).expect("a well-quoted line"));
        command
    }
}

/// A script that wins rounds of every level, in 1 to 9 guesses: six commands a round on average.
pub fn won_rounds_script(rounds: usize) -> String {
    let round = |number: usize| {
        let (level, secret) = (1 + number % 3, 1 + number % 50);
        let misses =
            (0..number / 3 % 9).map(|miss| format!("guess {}\n", 51 + (number + 7 * miss) % 50));
        let misses: String = misses.collect();
        format!("set-secret {secret} --level {level}\n{misses}guess {secret}\n")
    };
    (0..rounds).map(round).collect()
}

pub fn assert_succeeds(command: &mut Command) {
    let status = command.status();
    assert!(status.as_ref().is_ok_and(|status| status.success()), "{command:?}: {status:?}");
}
