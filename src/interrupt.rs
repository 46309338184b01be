//! Puts off Ctrl-C, and the other signals that end a program, until it has cleaned up. A signal
//! does not run `drop`, so it would leave processes running and temporary files on the disk.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

/// While it lives, a fatal signal is only noted. Dropping it lets that signal end the program. A
/// process can use only one.
pub struct Interrupt {
    /// The number of the signal that came, or 0.
    signal: Arc<AtomicUsize>,
    is_dropped: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn put_off() -> io::Result<Self> {
        let interrupt = Self { signal: Arc::default(), is_dropped: Arc::default() };
        #[cfg(unix)]
        let signals = crate::signals::fatal_signals();
        #[cfg(not(unix))]
        let signals = [signal_hook::consts::SIGINT];
        for signal in signals {
            flag::register_usize(signal, Arc::clone(&interrupt.signal), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&interrupt.is_dropped))?;
        }
        Ok(interrupt)
    }

    /// Fails if a signal has come. Long work calls this often, and passes the error up.
    pub fn check(&self) -> io::Result<()> {
        if self.signal.load(SeqCst) == 0 { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.is_dropped.store(true, SeqCst);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            let _ = emulate_default_handler(signal as i32);
        }
    }
}
