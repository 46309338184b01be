//! Puts the terminal in full-screen mode, and restores it however the program ends.

use std::io;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, terminal};

/// The terminal is in full-screen mode until this is dropped.
pub struct Terminal;

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        #[cfg(unix)]
        crate::cli::terminal::signals::before_fatal_signal(restore)?;
        terminal::enable_raw_mode()?;
        let terminal = Self;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide, EnableMouseCapture)?;
        Ok(terminal)
    }

    /// Its columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let (cols, rows) =
            terminal::size().ok().filter(|&(cols, rows)| cols > 0 && rows > 0).unwrap_or((80, 24));
        (cols.into(), rows.into())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ =
            execute!(io::stdout(), DisableMouseCapture, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
