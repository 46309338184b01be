//! Full-screen play. Keys and clicks run the same verbs as the one-shot commands, so every move
//! is saved, and play can go on from the shell.

mod controls;
mod frame;
mod state;
mod terminal;
mod window;

use std::time::Duration;

use anyhow::Context;
use controls::Intent;
use crossterm::event;
use state::ScreenState;
use terminal::Terminal;
pub use terminal::is_supported;

use crate::cli::app::App;
use crate::cli::commands::round::{self, RoundEvent};
use crate::cli::output::{CommandResult, Localized};
use crate::mines::Mines;
use crate::text::Text;

/// How long to wait for a key before the clock, and any move from another shell, are shown.
const TICK: Duration = Duration::from_millis(200);

const FAILED: Localized =
    Localized(Text::new("Cannot use the terminal", "Não é possível usar o terminal"));

pub fn play(app: &mut App) -> CommandResult {
    let mut state = ScreenState::start(app)?;
    let mut terminal = Terminal::enter().context(FAILED)?;
    let mut held_button = None;
    while !app.console.is_closed() && terminal.is_connected() {
        terminal.suspend_if_signalled().context(FAILED)?;
        state.show_new_warnings(app);
        let lines = frame::lines(&mut state, terminal.size(), app.mode);
        terminal.draw(lines, &mut app.console);
        if !event::poll(TICK).context(FAILED)? {
            state.follow_other_shells(app)?;
            continue;
        }
        let event = event::read().context(FAILED)?;
        match controls::intent_of(&event, &state.window, &mut held_button) {
            None if state.shows_help && event.is_key_press() => state.shows_help = false,
            None => {}
            Some(Intent::Redraw) => terminal.invalidate(),
            Some(Intent::Suspend) => terminal.suspend_job().context(FAILED)?,
            Some(Intent::Leave) => break,
            Some(_) if state.shows_help => state.shows_help = false,
            Some(Intent::Back) => break,
            Some(intent) => {
                state.handle(intent, app)?;
                // A search for a mistake draws a progress bar over the screen.
                if intent == Intent::Train {
                    terminal.invalidate();
                }
            }
        }
    }
    drop(terminal);
    round::set_paused::<Mines>(true, app)?;
    // Print the last board, so that it stays visible in the shell.
    let stored = &state.stored;
    let event =
        if stored.round.view().turns().is_empty() { RoundEvent::Viewed } else { RoundEvent::Moved };
    round::with_new_record(round::round_reply(stored, event, app.mode), stored, app)
}
