//! The launcher: `quente` starts a copy of itself, which limits and confines itself, and then
//! becomes the bot. So the limits hold from the bot's first instruction. Setting them from outside
//! would come a moment late, and a mark would depend on that moment.
//!
//! Its arguments are `__launch MEMORY [build|round WRITABLE READABLE…] -- PROGRAM ARGUMENT…`.

use std::convert::Infallible;
use std::ffi::{CString, OsString};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use nix::errno::Errno;
use rustix::process::{
    Resource, Rlimit, Signal, getrlimit, set_parent_process_death_signal, setrlimit,
};

use super::confinement::{Access, confine};
use super::workspace::MAX_FILE_MIB;

const FIRST_WORD: &str = "__launch";
/// What the launcher writes to stderr if the program does not start. The error's number follows.
const REPORT: &str = "quente: cannot launch, error ";
/// A new file cannot be run while a process that another thread started still has it open. That
/// lasts only until that process has started its own program.
const MAX_RETRIES: usize = 500;
const RETRY_DELAY: Duration = Duration::from_millis(1);

/// The command that starts `program` through the launcher. Its arguments can be added.
pub fn command(
    program: &Path,
    memory_mib: Option<u64>,
    access: Option<Access>,
) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(FIRST_WORD).arg(memory_mib.unwrap_or(0).to_string());
    if let Some(Access { writable, readable, is_build }) = access {
        command.arg(if is_build { "build" } else { "round" }).arg(writable).args(readable);
    }
    command.arg("--").arg(program);
    Ok(command)
}

/// If these are the launcher's arguments, this process becomes their program. It then returns only
/// if that fails.
pub fn launch_if_asked(words: &[OsString]) -> Option<ExitCode> {
    let (_, words) = words.split_first().filter(|(first, _)| *first == FIRST_WORD)?;
    let Err(cause) = launch(words);
    let _ = write!(io::stderr(), "{REPORT}{}", cause.raw_os_error().unwrap_or(libc::EINVAL));
    Some(ExitCode::FAILURE)
}

pub fn reported_error(stderr: &str) -> Option<io::Error> {
    Some(io::Error::from_raw_os_error(stderr.strip_prefix(REPORT)?.parse().ok()?))
}

fn launch(words: &[OsString]) -> io::Result<Infallible> {
    let end = words.iter().position(|word| word == "--").ok_or(ErrorKind::InvalidInput)?;
    let command = words[end + 1..].iter().map(|word| CString::new(word.as_encoded_bytes()));
    let command = command.collect::<Result<Vec<_>, _>>()?;
    let ([memory, access @ ..], [program, ..]) = (&words[..end], &command[..]) else {
        return Err(ErrorKind::InvalidInput.into());
    };
    // If the referee is killed with no chance to stop the bot, the system does.
    set_parent_process_death_signal(Some(Signal::KILL))?;
    if let [kind, writable, readable @ ..] = access {
        let readable = readable.iter().map(PathBuf::from).collect();
        confine(&Access { writable: writable.into(), readable, is_build: kind == "build" })?;
    }
    // Rust ignores this signal, and the bot would too. A handled signal goes back to its default.
    signal_hook::flag::register(libc::SIGPIPE, Arc::default())?;
    lower_limit(Resource::Core, 0)?;
    // One byte more, so that the referee can see that a file went past the limit.
    lower_limit(Resource::Fsize, (MAX_FILE_MIB << 20) + 1)?;
    // This limits the memory that is in use. Java reserves far more addresses than it uses.
    if let Ok(mib @ 1..) = memory.to_string_lossy().parse::<u32>() {
        lower_limit(Resource::Data, u64::from(mib) << 20)?;
    }
    // The standard library's `exec` would give a file that is not a program to the shell.
    for _ in 0..MAX_RETRIES {
        match nix::unistd::execv(program, &command) {
            Err(Errno::ETXTBSY) => thread::sleep(RETRY_DELAY),
            result => return Ok(result?),
        }
    }
    Err(Errno::ETXTBSY.into())
}

fn lower_limit(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = Some(limit.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}
