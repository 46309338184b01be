//! The keys and the mouse.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::window::Window;

const PAGE: i32 = 10;
/// Further than any board reaches.
const EDGE: i32 = 1_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    /// Open the cell under the cursor, or chord it if it is open.
    Open,
    /// Put a flag there, or take it off.
    Flag,
    Hint,
    Undo,
    Redraw,
    Leave,
}

/// Moves the cursor as the event asks, and returns anything more that it wants.
pub(super) fn wish(event: &Event, window: &mut Window) -> Option<Wish> {
    match event {
        Event::Key(key) if !key.is_release() => on_key(key, window),
        Event::Mouse(mouse) => on_mouse(mouse, window),
        Event::Resize(..) => Some(Wish::Redraw),
        _ => None,
    }
}

fn on_key(key: &KeyEvent, window: &mut Window) -> Option<Wish> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let (down, right) = match key.code {
        KeyCode::Char('c' | 'd') if control => return Some(Wish::Leave),
        KeyCode::Char('l') if control => return Some(Wish::Redraw),
        KeyCode::Char('q') | KeyCode::Esc => return Some(Wish::Leave),
        KeyCode::Char(' ' | 'o' | 'c') | KeyCode::Enter => return Some(Wish::Open),
        KeyCode::Char('f') => return Some(Wish::Flag),
        KeyCode::Char('?') => return Some(Wish::Hint),
        KeyCode::Char('u') => return Some(Wish::Undo),
        KeyCode::Up | KeyCode::Char('k') => (-1, 0),
        KeyCode::Down | KeyCode::Char('j') => (1, 0),
        KeyCode::Left | KeyCode::Char('h') => (0, -1),
        KeyCode::Right | KeyCode::Char('l') => (0, 1),
        KeyCode::PageUp => (-PAGE, 0),
        KeyCode::PageDown => (PAGE, 0),
        KeyCode::Home => (0, -EDGE),
        KeyCode::End => (0, EDGE),
        _ => return None,
    };
    window.step(down, right);
    None
}

fn on_mouse(mouse: &MouseEvent, window: &mut Window) -> Option<Wish> {
    match mouse.kind {
        MouseEventKind::Down(button) => {
            window.point_at(window.cell_at(mouse.column, mouse.row)?);
            return Some(if button == MouseButton::Right { Wish::Flag } else { Wish::Open });
        }
        MouseEventKind::ScrollUp => window.step(-3, 0),
        MouseEventKind::ScrollDown => window.step(3, 0),
        MouseEventKind::ScrollLeft => window.step(0, -3),
        MouseEventKind::ScrollRight => window.step(0, 3),
        _ => {}
    }
    None
}
