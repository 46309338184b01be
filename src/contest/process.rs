//! Talks to one bot for one round, in bounded time and memory, whatever the bot does.
//!
//! One thread serves the bot's three pipes with `poll`. So a pipe that is full or silent never
//! blocks the others, and every wait can end on time.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use super::failure::{Exit, MAX_LINE_BYTES, Stop};
use super::rounds::Bot;
use super::supervisor::Supervisor;

/// How much of the end of a bot's stderr is kept.
const STDERR_BYTES_KEPT: usize = 2_000;
/// The usual capacity of a pipe, so that one read empties it.
const READ_BYTES: usize = 64 << 10;
/// How often to check for a bot that has ended. Its children may keep its pipes open.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 4_000_000 };
/// A wait for one tick that took longer than this was a pause of the referee, as by Ctrl-Z. The
/// bot is charged only this much.
const MAX_CHARGE: Duration = Duration::from_millis(100);

/// What a bot did when its move was due.
pub enum BotReply {
    Line(Vec<u8>),
    Stopped(Stop),
}

/// A running bot. Dropping it kills the bot, and whatever it started.
pub struct Process<'a> {
    supervisor: &'a Supervisor,
    /// Each of its pipes becomes `None` once it is closed.
    child: Child,
    time_left: Duration,
    /// What waits to be written to the bot, and what was read from it but not yet taken.
    to_bot: Vec<u8>,
    from_bot: Vec<u8>,
    stderr_tail: Vec<u8>,
    buffer: Box<[u8]>,
    /// How the bot ended. It is set only once all that the bot wrote has been read.
    exit: Option<Exit>,
}

impl<'a> Process<'a> {
    pub fn start(
        bot: &Bot,
        variables: &[(String, String)],
        timeout: Duration,
        supervisor: &'a Supervisor,
    ) -> io::Result<Self> {
        let mut command = Command::new(&bot.program);
        command.args(&bot.args).envs(variables.iter().map(|(name, value)| (name, value)));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = Self {
            supervisor,
            child: supervisor.spawn(&mut command)?,
            time_left: timeout,
            to_bot: Vec::new(),
            from_bot: Vec::new(),
            stderr_tail: Vec::new(),
            buffer: vec![0; READ_BYTES].into(),
            exit: None,
        };
        // A write must not wait for a bot that does not read.
        process.child.stdin.iter().try_for_each(|stdin| ioctl_fionbio(stdin, true))?;
        Ok(process)
    }

    /// Writes `answer` to the bot, and reads its next line.
    pub fn exchange(&mut self, answer: &str) -> io::Result<BotReply> {
        self.send(answer);
        // The length of the next line, as far as it has arrived. Each byte is searched only once.
        let mut length = 0;
        loop {
            let newline = memchr::memchr(b'\n', &self.from_bot[length..]);
            length = newline.map_or(self.from_bot.len(), |distance| length + distance);
            if length > MAX_LINE_BYTES {
                return Ok(BotReply::Stopped(Stop::LineTooLong));
            }
            // A move counts only once the last answer is written, so that answers cannot pile up.
            if newline.is_some() && self.to_bot.is_empty() {
                return Ok(BotReply::Line(self.from_bot.drain(..=length).collect()));
            }
            if let Some(reply) = self.last_reply() {
                return Ok(reply);
            }
            self.poll_once(newline.is_none())?;
        }
    }

    /// The reply of a bot that has ended or has run out of time, with no whole line left to read.
    fn last_reply(&mut self) -> Option<BotReply> {
        let stop = match self.exit {
            // The last line of a program that has ended needs no newline.
            Some(_) if !self.from_bot.is_empty() => {
                return Some(BotReply::Line(std::mem::take(&mut self.from_bot)));
            }
            Some(exit) => Stop::Ended(exit),
            None if !self.time_left.is_zero() => return None,
            None if !self.to_bot.is_empty() => Stop::NotReading,
            None => Stop::OutOfTime { unfinished_line: self.from_bot.clone() },
        };
        Some(BotReply::Stopped(stop))
    }

    /// Writes the last answer, closes the bot's input, and gives it `grace` to end by itself.
    /// Returns whether it did.
    pub fn finish(mut self, answer: &str, grace: Duration) -> io::Result<bool> {
        self.send(answer);
        self.time_left = grace;
        while self.child.stdout.is_some() && self.exit.is_none() && !self.time_left.is_zero() {
            if self.to_bot.is_empty() {
                self.child.stdin = None;
            }
            self.from_bot.clear();
            self.poll_once(true)?;
        }
        Ok(!self.time_left.is_zero())
    }

    /// The end of what the bot has written to its stderr.
    pub fn stderr_tail(&self) -> Vec<u8> {
        self.stderr_tail.clone()
    }

    fn send(&mut self, text: &str) {
        self.to_bot.extend(text.as_bytes());
        write_some(&mut self.child.stdin, &mut self.to_bot);
    }

    /// Waits up to one tick for a pipe to be ready, and moves what it can.
    /// Subtracts the wait from the bot's time limit.
    fn poll_once(&mut self, wants_output: bool) -> io::Result<()> {
        let start = Instant::now();
        // Check for the exit before polling. If the bot had ended and its stdout is then empty, we
        // have read all that it wrote.
        let exit = self.peek_exit()?;
        let Child { stdin, stdout, stderr, .. } = &mut self.child;
        let pipes = [
            stdout.as_ref().filter(|_| wants_output).map(|pipe| PollFd::new(pipe, PollFlags::IN)),
            stderr.as_ref().map(|pipe| PollFd::new(pipe, PollFlags::IN)),
            stdin
                .as_ref()
                .filter(|_| !self.to_bot.is_empty())
                .map(|pipe| PollFd::new(pipe, PollFlags::OUT)),
        ];
        let [has_output, has_errors, has_room] = ready(&pipes, exit.is_none())?;
        if has_output {
            self.from_bot.extend(read_some(stdout, &mut self.buffer));
        }
        if has_errors {
            self.stderr_tail.extend(read_some(stderr, &mut self.buffer));
            self.stderr_tail.drain(..self.stderr_tail.len().saturating_sub(STDERR_BYTES_KEPT));
        }
        if exit.is_some() {
            *stdin = None;
        }
        if has_room || exit.is_some() {
            write_some(stdin, &mut self.to_bot);
        }
        let is_all_read = wants_output && !has_output;
        self.exit = if is_all_read { exit } else { None };
        self.time_left = self.time_left.saturating_sub(start.elapsed().min(MAX_CHARGE));
        Ok(())
    }

    /// How the bot ended, if it has. It stays a zombie, so that its id still names its group.
    fn peek_exit(&self) -> io::Result<Option<Exit>> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?;
        Ok(status.map(|status| match status.terminating_signal() {
            Some(signal) => Exit::Signal(signal),
            None => Exit::Status(status.exit_status().unwrap_or_default()),
        }))
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.supervisor.kill(&mut self.child);
    }
}

/// Which of the pipes are ready. With `waits`, it waits up to one tick for the first.
fn ready(pipes: &[Option<PollFd>; 3], waits: bool) -> io::Result<[bool; 3]> {
    let mut open: Vec<PollFd> = pipes.iter().flatten().cloned().collect();
    match poll(&mut open, Some(&if waits { TICK } else { Timespec::default() })) {
        Ok(_) | Err(Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    let mut events = open.iter().map(|pipe| !pipe.revents().is_empty());
    Ok(pipes.each_ref().map(|pipe| pipe.is_some() && events.next() == Some(true)))
}

/// Reads once from a pipe that is ready, and closes it if it has ended.
fn read_some<'a>(pipe: &mut Option<impl Read>, buffer: &'a mut [u8]) -> &'a [u8] {
    let count = pipe.as_mut().and_then(|pipe| pipe.read(buffer).ok()).unwrap_or(0);
    if count == 0 {
        *pipe = None;
    }
    &buffer[..count]
}

/// Writes as much of `input` as fits. If the bot has closed its input, it is judged by what it
/// writes, and `input` is dropped.
fn write_some(pipe: &mut Option<ChildStdin>, input: &mut Vec<u8>) {
    match pipe.as_mut().map(|pipe| pipe.write(input)) {
        Some(Ok(count)) => {
            input.drain(..count);
        }
        Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
        _ => input.clear(),
    }
}
