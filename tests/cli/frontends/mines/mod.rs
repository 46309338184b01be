//! Minesweeper.

mod clock;
mod coach;
mod exercises;
mod figures;
mod layouts;
mod rules;
#[cfg(unix)]
mod screen_drawing;
#[cfg(unix)]
mod screen_input;
mod solve;

#[cfg(unix)]
use crate::support::{Home, Terminal};

/// Starts `mines play` on a terminal, and waits until it has drawn the board.
#[cfg(unix)]
fn start_full_screen(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "quente mines play");
    terminal.wait_for("q leave");
    assert!(terminal.screen().alternate_screen() && !terminal.is_echo_on());
    terminal
}
