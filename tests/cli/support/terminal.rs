//! A real pseudo-terminal, and the screen that a user would see on it.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, PtyPair, PtySize, native_pty_system};
use vt100::{Parser, Screen};

use super::Home;

/// The longest wait for something to happen. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Terminal {
    pty: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    parser: Arc<Mutex<Parser>>,
    printed: Arc<Mutex<Vec<u8>>>,
}

impl Terminal {
    /// Runs a command line on a terminal of 24 rows and 80 columns.
    pub fn start(home: &Home, line: &str) -> Self {
        Self::start_with_width(home, line, 80)
    }

    pub fn start_with_width(home: &Home, line: &str, cols: u16) -> Self {
        let rows = 24;
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::from_argv(
            shlex::split(line).unwrap().into_iter().map(Into::into).collect(),
        );
        command.env_clear();
        for (name, value) in home.environment() {
            command.env(name, value);
        }
        command.env("TERM", "xterm");
        command.cwd(home.path());
        let child = pty.slave.spawn_command(command).unwrap();

        let parser = Arc::new(Mutex::new(Parser::new(
            rows.try_into().unwrap(),
            cols.try_into().unwrap(),
            0,
        )));
        let (mut output, shared_parser) = (pty.master.try_clone_reader().unwrap(), parser.clone());
        let printed = Arc::new(Mutex::new(Vec::new()));
        let shared_printed = printed.clone();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shared_printed.lock().unwrap().extend(&bytes[..count]);
                shared_parser.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { keyboard: pty.master.take_writer().unwrap(), pty, child, parser, printed }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn screen(&self) -> Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    /// All that was ever printed, even if it is no longer on the screen.
    pub fn printed(&self) -> String {
        String::from_utf8_lossy(&self.printed.lock().unwrap()).into()
    }

    pub fn has_printed(&self, text: &str) -> bool {
        self.printed().contains(text)
    }

    pub fn resize(&self, cols: u16) {
        self.pty.master.resize(PtySize { rows: 24, cols, ..PtySize::default() }).unwrap();
    }

    /// The line that the cursor is on, up to the cursor.
    pub fn cursor_line(&self) -> String {
        let screen = self.screen();
        let (row, col) = screen.cursor_position();
        format!("{:1$}", screen.contents_between(row, 0, row, col), usize::from(col))
    }

    /// True if the terminal shows what is typed.
    #[cfg(unix)]
    pub fn is_echo_on(&self) -> bool {
        let flags = self.pty.master.get_termios().unwrap().local_flags;
        flags.iter_names().any(|(name, _)| name == "ECHO")
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !condition(self) {
            assert!(start.elapsed() < TIMEOUT, "waiting for {what}:\n{}", self.screen().contents());
            thread::sleep(Duration::from_millis(5));
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.screen().contents().contains(text));
    }

    /// Waits for a question, and answers it.
    #[track_caller]
    pub fn answer(&mut self, question: &str, answer: &str) {
        self.wait_until(question, |terminal| terminal.cursor_line().starts_with(question));
        self.press(&format!("{answer}\r"));
    }

    #[track_caller]
    #[cfg(unix)]
    pub fn wait_for_hidden_prompt(&mut self) {
        self.wait_until("echo off", |terminal| !terminal.is_echo_on());
    }

    /// Waits until the line that the cursor is on reads exactly `line`, up to the cursor.
    #[track_caller]
    pub fn wait_for_line(&mut self, line: &str) {
        self.wait_until(line, |terminal| terminal.cursor_line() == line);
    }

    #[cfg(target_os = "linux")]
    pub fn has_file_open(&self, path: &std::path::Path) -> bool {
        let descriptors = format!("/proc/{}/fd", self.child.process_id().unwrap());
        let mut files = super::files_in(descriptors.as_ref()).into_iter();
        files.any(|link| link.read_link().is_ok_and(|file| file == path))
    }

    /// True if every thread of the program is waiting for something, such as a key. Only Linux tells
    /// this, so on other systems it is always true.
    pub fn is_asleep(&self) -> bool {
        let threads = format!("/proc/{}/task", self.child.process_id().unwrap());
        super::files_in(threads.as_ref()).iter().all(|thread| {
            std::fs::read_to_string(thread.join("stat")).is_ok_and(|stat| stat.contains(") S "))
        })
    }

    /// Sends a signal, such as `TERM`, to the program.
    pub fn send_signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
