//! Full-screen play: a loop that turns keys and clicks into the same verbs as
//! one-shot commands, so every move is saved and play can go on from the shell.

mod controls;
mod terminal;
mod window;

use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use controls::Wish;
use crossterm::event;
use terminal::Terminal;
use window::Window;

use super::text::{last_move, verdict};
use crate::cli::app::App;
use crate::cli::failure::Failure;
use crate::cli::front::{Advice, Shown};
use crate::cli::paint::{CAUTION, paint};
use crate::cli::reply::Outcome;
use crate::cli::verbs::{self, Event, change_round, refused};
use crate::games::mines::{Action, Mines, Move, Tile};
use crate::store::StoredRound;

/// How often the clock is looked at.
const TICK: Duration = Duration::from_millis(200);

pub(super) fn play(app: &mut App) -> Outcome {
    let lang = app.voice.lang;
    let failed = lang.pick("Cannot use the terminal", "Não é possível usar o terminal");
    let mut kept = current(app)?;
    let terminal = Terminal::enter().context(failed)?;
    let mut window = Window::new(kept.round.view(), app.console.has_colour());
    let (mut message, mut drawn) = (String::new(), String::new());
    while !app.console.is_broken() {
        let is_over = kept.round.view().status().is_over();
        let frame = window.frame(&Shown::from(&*kept), &message, terminal.size(), lang);
        if frame != drawn {
            app.console.raw(&frame);
            drawn = frame;
        }
        if !event::poll(TICK).context(failed)? {
            continue;
        }
        match controls::wish(&event::read().context(failed)?, &mut window) {
            Some(Wish::Leave) => break,
            Some(Wish::Redraw) => drawn.clear(),
            Some(wish) if !is_over || wish == Wish::Undo => {
                let granted = grant(wish, &kept, &mut window, app);
                app.commit()?;
                kept = current(app)?;
                message = match granted {
                    Ok(Some(advice)) => advice,
                    Ok(None) => report(&kept, app),
                    Err(Failure::Told(told)) => paint(CAUTION, told.message),
                    Err(failure) => return Err(failure),
                };
            }
            _ => {}
        }
    }
    drop(terminal);
    // The last board stays behind in the shell.
    let event = if kept.round.view().turns().is_empty() { Event::Asked } else { Event::Moved };
    Ok(verbs::show(&kept, event, app.voice))
}

/// The round as it is saved now, for another command may have moved too.
fn current(app: &mut App) -> Result<Rc<StoredRound<Mines>>, Failure> {
    let kept = verbs::current(app)?;
    app.commit().map(|()| kept)
}

/// Runs a verb. A hint has something to say.
fn grant(
    wish: Wish,
    kept: &StoredRound<Mines>,
    window: &mut Window,
    app: &mut App,
) -> Result<Option<String>, Failure> {
    let (lang, cell) = (app.voice.lang, window.cursor());
    let action = match (wish, kept.round.view().known().tile(cell)) {
        (Wish::Hint, _) => {
            let (kept, hint) = verbs::take_hint::<Mines>(app)?;
            window.point_at(hint.open);
            return Ok(Some(Mines::reason_text(&hint, kept.round.view(), lang)));
        }
        (Wish::Undo, _) => return verbs::undo::<Mines>(app).map(|_| None),
        (Wish::Flag, Some(Tile::Flag)) => Action::Unflag,
        (Wish::Flag, _) => Action::Flag,
        (_, Some(Tile::Open(_))) => Action::Chord,
        _ => Action::Open,
    };
    change_round::<Mines, _>(app, |round| {
        round.play(Move { action, cell }).map_err(|why| refused(&why, round.view(), lang))
    })?;
    Ok(None)
}

fn report(kept: &StoredRound<Mines>, app: &App) -> String {
    let shown = Shown::from(kept);
    if shown.view.status().is_over() {
        return verdict(&shown, app.voice.lang);
    }
    shown.view.turns().last().map(|turn| last_move(turn, app.voice.lang)).unwrap_or_default()
}
