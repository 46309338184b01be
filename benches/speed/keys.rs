//! How soon the full screen answers a key, on a real pseudo-terminal.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::folder::{Folder, QUENTE};

const BUDGET: Duration = Duration::from_millis(16);
const ROUNDS: u32 = 5;
/// One of these words is in the message of a hint, and one of those in the message of a move.
const HINT_WORDS: &[&str] = &["safe", "free"];
const MOVE_WORDS: &[&str] = &[" around", "Congratulations"];

/// Plays expert boards by their hints, and times each key until its answer is on the screen.
pub fn keys() {
    let mut times = [("open, saved and drawn", Vec::new()), ("hint, saved and drawn", Vec::new())];
    for seed in 0..ROUNDS {
        let folder = Folder::from_script(&format!(
            "mines new --preset expert --no-guess --seed {seed} --start 4,4"
        ));
        let mut screen = Screen::start(&folder);
        screen.wait_for(&["q leave"], &[]);
        while !screen.shows(&["Congratulations"]) {
            times[1].1.push(screen.time_key("t", HINT_WORDS, MOVE_WORDS));
            times[0].1.push(screen.time_key(" ", MOVE_WORDS, HINT_WORDS));
        }
        screen.keyboard.write_all(b"q").expect("the keyboard");
    }
    for (name, mut times) in times {
        times.sort();
        let [median, slow, slowest] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        let verdict = if slowest <= BUDGET { "" } else { "  MISSED" };
        println!(
            "{name:<24}{} keys: median {median:.2?}, 99% {slow:.2?}, slowest {slowest:.2?}  of {BUDGET:?}{verdict}",
            times.len()
        );
    }
}

struct Screen {
    keyboard: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    parser: vt100::Parser,
}

impl Screen {
    fn start(folder: &Folder) -> Self {
        let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).expect("a pseudo-terminal");
        let mut command = CommandBuilder::new(QUENTE);
        command.args(["mines", "play"]);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("QUENTE_DATA_DIR", folder.path(""));
        pty.slave.spawn_command(command).expect("the program");
        Self {
            keyboard: pty.master.take_writer().expect("the keyboard"),
            output: pty.master.try_clone_reader().expect("the screen"),
            parser: vt100::Parser::new(
                24.try_into().expect("rows"),
                80.try_into().expect("columns"),
                0,
            ),
        }
    }

    /// The message is drawn after the board, so the board is complete once it has a `new` word.
    /// A screen may arrive in parts, so the `old` words must be gone too.
    fn time_key(&mut self, key: &str, new: &[&str], old: &[&str]) -> Duration {
        let start = Instant::now();
        self.keyboard.write_all(key.as_bytes()).expect("the keyboard");
        self.wait_for(new, old);
        start.elapsed()
    }

    fn shows(&self, words: &[&str]) -> bool {
        let contents = self.parser.screen().contents();
        words.iter().any(|word| contents.contains(word))
    }

    fn wait_for(&mut self, new: &[&str], old: &[&str]) {
        let mut bytes = [0; 1 << 16];
        while !self.shows(new) || self.shows(old) {
            let count = self.output.read(&mut bytes).expect("the screen");
            assert!(count > 0, "the program ended");
            self.parser.process(&bytes[..count]);
        }
    }
}
