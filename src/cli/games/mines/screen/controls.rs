//! What the keys and the mouse do.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::window::Window;

const PAGE_ROWS: i32 = 10;
/// A distance longer than any board, which moves the cursor to the edge.
const TO_THE_EDGE: i32 = 1_000;

/// What the player wants, other than to move the cursor.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    /// Open the cell under the cursor, or chord it if it is open.
    Open,
    /// Put a flag there, or take it off.
    Flag,
    Hint,
    Undo,
    Redraw,
    Leave,
}

/// Moves the cursor if the event asks for that, and returns anything else that it asks for.
pub fn handle_event(event: &Event, window: &mut Window) -> Option<Intent> {
    match event {
        Event::Key(key) if !key.is_release() => on_key(key, window),
        Event::Mouse(mouse) => on_mouse(mouse, window),
        Event::Resize(..) => Some(Intent::Redraw),
        _ => None,
    }
}

fn on_key(key: &KeyEvent, window: &mut Window) -> Option<Intent> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let (down, right) = match key.code {
        KeyCode::Char('c' | 'd') if control => return Some(Intent::Leave),
        KeyCode::Char('l') if control => return Some(Intent::Redraw),
        KeyCode::Char('q') | KeyCode::Esc => return Some(Intent::Leave),
        KeyCode::Char(' ' | 'o' | 'c') | KeyCode::Enter => return Some(Intent::Open),
        KeyCode::Char('f') => return Some(Intent::Flag),
        KeyCode::Char('?') => return Some(Intent::Hint),
        KeyCode::Char('u') => return Some(Intent::Undo),
        KeyCode::Up | KeyCode::Char('k') => (-1, 0),
        KeyCode::Down | KeyCode::Char('j') => (1, 0),
        KeyCode::Left | KeyCode::Char('h') => (0, -1),
        KeyCode::Right | KeyCode::Char('l') => (0, 1),
        KeyCode::PageUp => (-PAGE_ROWS, 0),
        KeyCode::PageDown => (PAGE_ROWS, 0),
        KeyCode::Home => (0, -TO_THE_EDGE),
        KeyCode::End => (0, TO_THE_EDGE),
        _ => return None,
    };
    window.move_cursor(down, right);
    None
}

fn on_mouse(mouse: &MouseEvent, window: &mut Window) -> Option<Intent> {
    match mouse.kind {
        MouseEventKind::Down(button) => {
            window.set_cursor(window.cell_at(mouse.column, mouse.row)?);
            return Some(if button == MouseButton::Right { Intent::Flag } else { Intent::Open });
        }
        MouseEventKind::ScrollUp => window.move_cursor(-3, 0),
        MouseEventKind::ScrollDown => window.move_cursor(3, 0),
        MouseEventKind::ScrollLeft => window.move_cursor(0, -3),
        MouseEventKind::ScrollRight => window.move_cursor(0, 3),
        _ => {}
    }
    None
}
