//! Leaves the terminal as it was when a signal ends or stops the program. A signal does not run
//! `drop`.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{
    SIGALRM, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGVTALRM,
    SIGXCPU,
};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The signals that end a program, other than those of a crash.
const FATAL_SIGNALS: [i32; 10] =
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU];

/// The signals that would end this program.
pub fn fatal_signals() -> impl Iterator<Item = i32> {
    let ignored = ignored_signals().unwrap_or(0);
    FATAL_SIGNALS.into_iter().filter(move |signal| ignored >> (signal - 1) & 1 == 0)
}

/// From now on, `restore` is called before a signal ends the program.
pub fn before_fatal_signal(restore: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(fatal_signals())?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // Hold the lock, so that the main thread cannot draw after this.
            let _stdout_lock = io::stdout().lock();
            restore();
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// A bit mask of the signals that the program was started to ignore, as `nohup` does with `SIGHUP`.
/// Only Linux tells this without `unsafe` code.
fn ignored_signals() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(bits.trim(), 16).ok()
}

/// Saves the terminal's settings, such as echo, and restores them before a signal ends the program.
pub fn restore_settings_on_signal() -> io::Result<()> {
    let settings = tcgetattr(io::stdin())?;
    before_fatal_signal(move || {
        // After Ctrl-Z the terminal is the shell's again, and changing it would stop this program.
        if tcgetpgrp(io::stdin()).ok().is_none_or(|owner| owner == getpgrp()) {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
        }
    })
}

/// Ends the program as Ctrl-C does, so that a shell loop around it stops too.
pub fn exit_as_interrupted() {
    let _ = emulate_default_handler(SIGINT);
}

/// From now on, `SIGTSTP` (Ctrl-Z) does not stop the program, but sets this flag.
pub fn set_flag_on_suspend(flag: Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register(SIGTSTP, flag).map(drop)
}

/// Whether a shell started this program as a job. If none did, nobody could type `fg`.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Sends `SIGTSTP` to the process group, which may have a script around this program.
pub fn suspend_others_in_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub fn stop_until_continued() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}
