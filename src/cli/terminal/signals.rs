//! Leaves the terminal as it was when a signal ends the program. A signal does not run `drop`.

use std::io;

use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// From now on, `restore` is called before a signal ends the program.
pub fn before_fatal_signal(restore: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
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

/// Notes the terminal's settings, such as whether it shows what is typed, to put them back.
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
