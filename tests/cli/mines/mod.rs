//! Minesweeper.

mod coach;
mod figures;
mod layouts;
mod rules;
mod screen_drawing;
mod screen_input;
mod solve;

use crate::support::{Home, Terminal};

/// Starts `mines play` on a terminal, and waits until it has drawn the board.
fn start_full_screen(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "quente mines play");
    terminal.wait_for("q leave");
    assert!(terminal.screen().alternate_screen() && !terminal.is_echo_on());
    terminal
}
