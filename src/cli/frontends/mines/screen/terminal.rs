//! Puts the terminal in raw mode on the alternate screen, draws on it, and restores it however the
//! program ends or is suspended.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, terminal};

use crate::cli::args::env_var;
use crate::cli::terminal::Console;
#[cfg(unix)]
use crate::cli::terminal::signals;
use crate::cli::terminal::style::without_colour;

/// Whether the output is a terminal that understands escape codes.
pub fn is_supported() -> bool {
    // A console of Windows must be told to understand them. This does that, and an old one refuses.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    io::stdout().is_terminal() && env_var("TERM").is_none_or(|term| term != "dumb")
}

/// The terminal is in full-screen mode until this is dropped.
pub struct Terminal {
    /// The lines that are on the screen. Only those that change are drawn again.
    drawn: Vec<String>,
    /// Set by `SIGTSTP`, which asks the program to stop until `fg`.
    must_suspend: Arc<AtomicBool>,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let terminal = Self { drawn: Vec::new(), must_suspend: Arc::default() };
        #[cfg(unix)]
        {
            signals::before_fatal_signal(restore)?;
            signals::set_flag_on_suspend(terminal.must_suspend.clone())?;
        }
        enter_full_screen()?;
        Ok(terminal)
    }

    /// Its columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let (cols, rows) =
            terminal::size().ok().filter(|&(cols, rows)| cols > 0 && rows > 0).unwrap_or((80, 24));
        (cols.into(), rows.into())
    }

    /// False once its window is closed. SIGHUP is not enough: a parent process may not pass it on.
    pub fn is_connected(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub fn draw(&mut self, mut lines: Vec<String>, console: &mut Console) {
        lines.resize(self.size().1, String::new());
        let (mut codes, has_colour) = (String::new(), console.has_colour());
        for (y, line) in
            lines.iter().enumerate().filter(|&(y, line)| self.drawn.get(y) != Some(line))
        {
            let line = if has_colour { line.clone() } else { without_colour(line) };
            codes += &format!("{}{}{line}", MoveTo(0, y as u16), Clear(ClearType::CurrentLine));
        }
        if !codes.is_empty() {
            console.print_raw(&codes);
        }
        self.drawn = lines;
    }

    /// Makes the next [`draw`](Self::draw) draw every line.
    pub fn invalidate(&mut self) {
        self.drawn.clear();
    }

    /// Does what Ctrl-Z does outside full-screen mode: it stops the whole job, until `fg`.
    pub fn suspend_job(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if signals::has_job_control() {
            // The terminal must be as it was before the shell gets it back.
            restore();
            signals::suspend_others_in_job()?;
            return self.suspend();
        }
        Ok(())
    }

    pub fn suspend_if_signalled(&mut self) -> io::Result<()> {
        if self.must_suspend.load(Ordering::Relaxed) { self.suspend() } else { Ok(()) }
    }

    fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signals::stop_until_continued()?;
        self.must_suspend.store(false, Ordering::Relaxed);
        self.invalidate();
        enter_full_screen()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn enter_full_screen() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide, EnableMouseCapture)
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ =
            execute!(io::stdout(), DisableMouseCapture, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
