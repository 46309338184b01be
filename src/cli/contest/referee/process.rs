//! Runs one program in bounded time and memory, whatever the program does.
//!
//! Reading or writing a pipe blocks, so other threads do that. The thread that owns the [`Process`]
//! is a watchdog: it kills the program when its time is over. That closes the pipes, and so the
//! other threads end too.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

use super::failure::Exit;
use super::log::Stop;
use super::supervisor::Supervisor;

/// The longest line that a bot may write. Every cell of the largest board fits in it.
const MAX_LINE_BYTES: usize = 1 << 20;
/// How much is kept at each end of a long stderr. A compiler's first error is at the start, and the
/// cause of a crash is at the end.
const STDERR_BYTES_KEPT: usize = 8_000;
/// How often to check whether the program has ended. Its children may keep its pipes open.
const TICK: Duration = Duration::from_millis(2);
/// The most time that one tick takes from the program. A longer tick means that the referee itself
/// was suspended, as by Ctrl-Z.
const MAX_TICK: Duration = Duration::from_millis(100);
/// The longest wait for a pipe to close after a kill. On macOS, a child that has left its process
/// group survives, and may keep the pipe open.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// A running program. Dropping it kills the program, and whatever that started.
pub struct Process<'a> {
    supervisor: &'a Supervisor,
    /// It is `None` once the program has been killed.
    child: Option<Box<dyn ChildWrapper>>,
    /// How the program ended, if it did so by itself.
    exit: Option<Exit>,
    pub time_left: Duration,
    clock: Arc<Clock>,
    stderr: Receiver<String>,
}

/// What the watchdog shares with the thread that talks to the bot.
#[derive(Default)]
struct Clock {
    /// True while the referee judges a move. The bot's clock stops for that time.
    is_paused: AtomicBool,
    has_run_out: AtomicBool,
}

impl<'a> Process<'a> {
    /// Starts a bot, and returns the pipes to talk to it.
    pub fn start_bot(
        mut command: Command,
        timeout: Duration,
        supervisor: &'a Supervisor,
    ) -> io::Result<(Self, Pipes)> {
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(writer);
        let mut process = Self::start(command, reader, timeout, supervisor)?;
        let child = process.child.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        let (stdin, stdout) = (child.stdin().take(), child.stdout().take());
        let stdout = BufReader::new(stdout.ok_or(io::ErrorKind::BrokenPipe)?);
        let clock = Arc::clone(&process.clock);
        Ok((process, Pipes { stdin, stdout, clock }))
    }

    /// Starts a build. Its stdout counts as stderr, because some compilers write their errors there.
    pub fn start_build(
        mut command: Command,
        timeout: Duration,
        supervisor: &'a Supervisor,
    ) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        Self::start(command, reader, timeout, supervisor)
    }

    fn start(
        command: Command,
        stderr_pipe: io::PipeReader,
        time_left: Duration,
        supervisor: &'a Supervisor,
    ) -> io::Result<Self> {
        let (sender, stderr) = mpsc::channel();
        let child = Some(supervisor.spawn(command)?);
        let process =
            Self { supervisor, child, exit: None, time_left, clock: Arc::default(), stderr };
        thread::Builder::new().spawn(move || sender.send(read_start_and_end(stderr_pipe)))?;
        Ok(process)
    }

    /// Waits for the program to end. It gives `None` if the time runs out first.
    pub fn wait(&mut self) -> io::Result<Option<Exit>> {
        self.check_for_exit()?;
        while self.exit.is_none() && !self.time_left.is_zero() {
            let start = Instant::now();
            thread::sleep(TICK);
            self.end_tick(start)?;
        }
        Ok(self.exit)
    }

    /// Waits until the thread that talks to the bot sends a message, or ends. If the time runs out
    /// first, the bot is killed, and that thread gets a moment more to send what it has.
    pub fn receive<T>(&mut self, receiver: &Receiver<T>) -> io::Result<Option<T>> {
        while !self.time_left.is_zero() {
            let start = Instant::now();
            match receiver.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => self.end_tick(start)?,
                message => return Ok(message.ok()),
            }
        }
        self.clock.has_run_out.store(true, SeqCst);
        self.kill();
        Ok(receiver.recv_timeout(CLOSE_TIMEOUT).ok())
    }

    /// Kills the program, and returns its stderr.
    pub fn finish(mut self) -> String {
        self.kill();
        self.stderr.recv_timeout(CLOSE_TIMEOUT).unwrap_or_default()
    }

    /// Subtracts the wait since `start` from the program's time, and checks whether it has ended.
    fn end_tick(&mut self, start: Instant) -> io::Result<()> {
        self.supervisor.check_interrupt()?;
        if !self.clock.is_paused.load(SeqCst) {
            self.time_left = self.time_left.saturating_sub(start.elapsed().min(MAX_TICK));
        }
        self.check_for_exit()
    }

    /// If the program has ended, kills its children, so that its pipes close.
    fn check_for_exit(&mut self) -> io::Result<()> {
        // `inner_mut` is the program alone, without its children.
        if let Some(child) = &mut self.child
            && let Some(status) = child.inner_mut().try_wait()?
        {
            self.exit = Some(status.into());
            self.kill();
        }
        Ok(())
    }

    fn kill(&mut self) {
        if let Some(child) = self.child.take() {
            self.supervisor.kill(child, self.exit.is_some());
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A bot's stdin and stdout. The methods block, until the bot is killed at the latest.
pub struct Pipes {
    /// It is `None` once it is closed.
    stdin: Option<ChildStdin>,
    stdout: BufReader<ChildStdout>,
    clock: Arc<Clock>,
}

impl Pipes {
    /// Writes `answer` to the bot, and reads its next line that is not blank.
    pub fn exchange(&mut self, answer: &str) -> Result<Vec<u8>, Stop> {
        // A bot that has closed its input is still judged by what it writes.
        if self.send(answer).is_err() && self.clock.has_run_out.load(SeqCst) {
            return Err(Stop::NotReading);
        }
        loop {
            let line = self.read_line()?;
            if !String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().is_empty() {
                self.clock.is_paused.store(true, SeqCst);
                return Ok(line);
            }
        }
    }

    /// The last line needs no newline.
    fn read_line(&mut self) -> Result<Vec<u8>, Stop> {
        let mut line = Vec::new();
        let _ = self.stdout.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        let is_whole = line.ends_with(b"\n");
        if self.clock.has_run_out.load(SeqCst) {
            return Err(Stop::OutOfTime { unfinished_line: if is_whole { vec![] } else { line } });
        }
        if line.is_empty() {
            return Err(Stop::ClosedOutput);
        }
        if line.len() > MAX_LINE_BYTES && !is_whole {
            return Err(Stop::LineTooLong);
        }
        Ok(line)
    }

    /// Writes the last answer, closes the bot's input, and waits until the bot closes its output.
    pub fn close(&mut self, answer: &str) {
        let _ = self.send(answer);
        self.stdin = None;
        let _ = io::copy(&mut self.stdout, &mut io::sink());
    }

    /// Starts the bot's turn.
    fn send(&mut self, answer: &str) -> io::Result<()> {
        self.clock.is_paused.store(false, SeqCst);
        self.stdin.iter_mut().try_for_each(|stdin| stdin.write_all(answer.as_bytes()))
    }
}

/// Reads all of `source`, and keeps only its start and its end.
fn read_start_and_end(mut source: impl Read) -> String {
    let mut start = Vec::new();
    let _ = source.by_ref().take(STDERR_BYTES_KEPT as u64).read_to_end(&mut start);
    let (mut end, mut is_cut, mut buffer) = (VecDeque::<u8>::new(), false, [0; 8_192]);
    while let Ok(count @ 1..) = source.read(&mut buffer) {
        end.extend(&buffer[..count]);
        is_cut |= end.len() > STDERR_BYTES_KEPT;
        end.drain(..end.len().saturating_sub(STDERR_BYTES_KEPT));
    }
    if is_cut {
        start.extend("\n…\n".as_bytes());
    }
    start.extend(end);
    String::from_utf8_lossy(&start).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn the_wait_for_a_build_ends_with_its_time() {
        let (mut command, supervisor) =
            (Command::new("sleep"), Supervisor::install(&mut Default::default()).unwrap());
        command.arg("600");
        let build = Process::start_build(command, Duration::from_millis(50), &supervisor);
        assert!(build.unwrap().wait().unwrap().is_none());
    }

    #[test]
    fn only_the_middle_of_a_long_text_is_left_out() {
        let [a, b] = ["a", "b"].map(|letter| letter.repeat(STDERR_BYTES_KEPT));
        assert_eq!(read_start_and_end(format!("{a}{b}").as_bytes()), format!("{a}{b}"));
        assert_eq!(read_start_and_end(format!("{a}x{b}").as_bytes()), format!("{a}\n…\n{b}"));
    }
}
