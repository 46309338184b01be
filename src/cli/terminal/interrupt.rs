//! Puts off Ctrl-C, and the other signals that end a program, until it has cleaned up. A signal
//! does not run `drop`, so it would leave processes running and temporary files on the disk.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

/// The handlers of the signals. A process must have only one, because they cannot be removed.
#[derive(Default)]
pub struct SignalHandlers {
    is_installed: bool,
    /// The number of the signal that came, or 0.
    signal: Arc<AtomicUsize>,
    /// While this is true, a signal ends the program at once.
    ends_at_once: Arc<AtomicBool>,
}

impl SignalHandlers {
    pub fn put_off(&mut self) -> io::Result<Interrupt> {
        self.ends_at_once.store(false, SeqCst);
        if !std::mem::replace(&mut self.is_installed, true) {
            #[cfg(unix)]
            let signals = crate::cli::terminal::signals::fatal_signals();
            #[cfg(not(unix))]
            let signals = [signal_hook::consts::SIGINT];
            for signal in signals {
                flag::register_usize(signal, Arc::clone(&self.signal), signal as usize)?;
                flag::register_conditional_default(signal, Arc::clone(&self.ends_at_once))?;
            }
        }
        Ok(Interrupt {
            signal: Arc::clone(&self.signal),
            ends_at_once: Arc::clone(&self.ends_at_once),
        })
    }
}

/// While it lives, a fatal signal is only noted. Dropping it lets that signal end the program.
pub struct Interrupt {
    signal: Arc<AtomicUsize>,
    ends_at_once: Arc<AtomicBool>,
}

impl Interrupt {
    /// Fails if a signal has come. Long work calls this often, and passes the error up.
    pub fn check(&self) -> io::Result<()> {
        if self.signal.load(SeqCst) == 0 { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.ends_at_once.store(true, SeqCst);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            let _ = emulate_default_handler(signal as i32);
        }
    }
}
