//! Full-screen play. Keys and clicks run the same verbs as the one-shot commands, so every move
//! is saved, and play can go on from the shell.

mod controls;
mod terminal;
mod window;

use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use controls::Intent;
use crossterm::event;
use terminal::Terminal;
use window::Window;

use super::coach::reason_text;
use super::text::{move_text, verdict};
use crate::Lang;
use crate::cli::app::App;
use crate::cli::game::RoundView;
use crate::cli::output::{CommandResult, Error, wording};
use crate::cli::terminal::style::{CAUTION, paint};
use crate::cli::verbs::{self, RoundEvent};
use crate::mines::{Action, Mines, Move, Tile};
use crate::store::StoredRound;

/// How long to wait for a key before the clock on the screen is updated.
const TICK: Duration = Duration::from_millis(200);

pub fn play(app: &mut App) -> CommandResult {
    let lang = app.lang();
    let failed = lang.pick("Cannot use the terminal", "Não é possível usar o terminal");
    let mut stored = save_and_reload(app)?;
    let terminal = Terminal::enter().context(failed)?;
    let mut window = Window::new(stored.round.view(), app.console.has_colour());
    let (mut message, mut last_frame) = (String::new(), String::new());
    let mut warnings_shown = 0;
    while !app.console.is_closed() {
        // The warnings are printed in full once the screen is left.
        let warnings = app.console.held_warnings();
        if warnings.len() > warnings_shown {
            message = warnings[warnings_shown..].join(" ").replace('\n', " ");
            warnings_shown = warnings.len();
        }
        let is_over = stored.round.view().status().is_over();
        let frame = window.frame(&RoundView::new(&stored), &message, terminal.size(), lang);
        if frame != last_frame {
            app.console.print_raw(&frame);
            last_frame = frame;
        }
        if !event::poll(TICK).context(failed)? {
            continue;
        }
        match controls::handle_event(&event::read().context(failed)?, &mut window) {
            Some(Intent::Leave) => break,
            Some(Intent::Redraw) => last_frame.clear(),
            Some(intent) if !is_over || intent == Intent::Undo => {
                let result = run_intent(intent, &stored, &mut window, app);
                stored = save_and_reload(app)?;
                message = match result {
                    Ok(Some(hint)) => hint,
                    Ok(None) => last_move_text(&RoundView::new(&stored), lang),
                    Err(error) if error.is_about_files() => return Err(error),
                    Err(error) => paint(CAUTION, wording::describe(error, app.mode).message),
                };
            }
            _ => {}
        }
    }
    drop(terminal);
    // Print the last board, so that it stays visible in the shell.
    let event =
        if stored.round.view().turns().is_empty() { RoundEvent::Viewed } else { RoundEvent::Moved };
    verbs::with_new_record(verbs::round_reply(&stored, event, app.mode), &stored, app)
}

/// Saves, and loads the round again, because another process may have moved too.
fn save_and_reload(app: &mut App) -> Result<Rc<StoredRound<Mines>>, Error> {
    app.commit()?;
    let stored = verbs::current_round(app)?;
    // This second commit ends the transaction, so that the next one reads the files again.
    app.commit()?;
    Ok(stored)
}

/// Runs the verb that the player asked for. For a hint, it returns the text to show.
fn run_intent(
    intent: Intent,
    stored: &StoredRound<Mines>,
    window: &mut Window,
    app: &mut App,
) -> Result<Option<String>, Error> {
    let (mode, cell) = (app.mode, window.cursor());
    let action = match (intent, stored.round.view().known().tile(cell)) {
        (Intent::Hint, _) => {
            let (stored, hint) = verbs::take_hint::<Mines>(app)?;
            window.set_cursor(hint.open);
            return Ok(Some(reason_text(&hint, stored.round.view().known(), mode.lang)));
        }
        (Intent::Undo, _) => return verbs::undo::<Mines>(app).map(|_| None),
        (Intent::Flag, Some(Tile::Flag)) => Action::Unflag,
        (Intent::Flag, _) => Action::Flag,
        (_, Some(Tile::Open(_))) => Action::Chord,
        _ => Action::Open,
    };
    verbs::change_round::<Mines, _>(app, |round| {
        let answer = round.play(Move { action, cell });
        answer.map_err(|why| verbs::refusal_error(why, round.view(), mode))
    })?;
    Ok(None)
}

/// The result of the last move, or the verdict if it ended the round.
fn last_move_text(round: &RoundView<Mines>, lang: Lang) -> String {
    if round.view.status().is_over() {
        return verdict(round, lang);
    }
    round.view.turns().last().map(|turn| move_text(turn, lang)).unwrap_or_default()
}
