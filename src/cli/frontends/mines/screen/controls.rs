//! What the keys and the mouse do. A letter that the line prompt takes means the same here.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::window::Window;
use crate::mines::{Cell, Settings};
use crate::text::Text;

const PAGE_ROWS: i32 = 10;
const WHEEL_CELLS: i32 = 3;
/// A distance longer than any board, which moves the cursor to the edge.
const TO_THE_EDGE: i32 = 1_000;

/// The last line of the screen. On a narrow one, it loses its last parts.
pub const KEYS_LINE: Text = Text::new(
    "? help · q leave · n new · 1-3 size · i nudge · t hint · m risks · z undo",
    "? ajuda · q sai · n novo · 1-3 tamanho · i ideia · t dica · m riscos · z desfaz",
);

/// The same, once the round is over.
pub const KEYS_LINE_AFTER_ROUND: Text = Text::new(
    "? help · q leave · n new · v review · e train · r retry · 1-3 size · z undo",
    "? ajuda · q sai · n novo · v revê · e treina · r repete · 1-3 tamanho · z desfaz",
);

/// The screen of help: the keys, and what they do.
pub const KEYS_HELP: [[Text; 2]; 18] = [
    [Text::new("arrows, h j k l", "setas, h j k l"), Text::new("move", "movem o cursor")],
    [
        Text::new("Home End PgUp PgDn", "Home End PgUp PgDn"),
        Text::new("move far, as the wheel does", "saltam várias casas, tal como a roda do rato"),
    ],
    [
        Text::new("Space, Enter, click", "Espaço, Enter, clique"),
        Text::new("open a cell, or chord a number", "abre uma casa ou limpa à volta de um número"),
    ],
    [
        Text::new("f, right click", "f, botão direito"),
        Text::new("put a flag, or take it off", "põe ou tira uma bandeira"),
    ],
    [
        Text::new("c, middle click", "c, botão do meio"),
        Text::new(
            "chord: open around a number that has its flags",
            "limpa: abre as vizinhas se as bandeiras batem certo",
        ),
    ],
    [Text::new("o, u", "o, u"), Text::new("only open; only unflag", "só abre; só desmarca")],
    [
        Text::new("i", "i"),
        Text::new("a nudge: where to look (practice)", "uma ideia, sem revelar a jogada (treino)"),
    ],
    [
        Text::new("t", "t"),
        Text::new("a hint, and why (practice)", "uma dica, com explicação (treino)"),
    ],
    [
        Text::new("m", "m"),
        Text::new(
            "the map of risks, on or off (practice)",
            "liga ou desliga o mapa de riscos (treino)",
        ),
    ],
    [Text::new("z", "z"), Text::new("undo (practice)", "desfaz (treino)")],
    [
        Text::new("v", "v"),
        Text::new(
            "after a round: the move that decided it, and why",
            "no fim: a jogada decisiva, com explicação",
        ),
    ],
    [
        Text::new("e", "e"),
        Text::new(
            "an exercise: one of your mistakes, or a puzzle",
            "um exercício: um dos seus erros, ou um enigma",
        ),
    ],
    [Text::new("n, F2", "n, F2"), Text::new("a new board", "um tabuleiro novo")],
    [
        Text::new("r", "r"),
        Text::new("the same board again (practice)", "o mesmo tabuleiro outra vez (treino)"),
    ],
    [
        Text::new("1, 2, 3", "1, 2, 3"),
        Text::new("beginner, intermediate, expert", "principiante, intermédio, perito"),
    ],
    [
        Text::new("q, Esc", "q, Esc"),
        Text::new("leave; the round stays open", "sai; a partida fica aberta"),
    ],
    [
        Text::new("> ** ok ??", "> ** ok ??"),
        Text::new(
            "in a hint: a number used, a mine, safe, the guess",
            "dica: número usado, mina, segura, jogada arriscada",
        ),
    ],
    [
        Text::new("3BV", "3BV"),
        Text::new(
            "is the fewest clicks that clear a board",
            "o mínimo de cliques para limpar o tabuleiro",
        ),
    ],
];

/// What the player wants.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    /// Move the cursor down and right by so many cells.
    Move(i32, i32),
    /// Use a tool on the cell that was clicked, or else on the one under the cursor.
    Use(Tool, Option<Cell>),
    Hint,
    Nudge,
    Risks,
    Undo,
    Review,
    Train,
    Deal(NextBoard),
    Help,
    Redraw,
    Suspend,
    /// Close the help, or else leave.
    Back,
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    OpenOrChord,
    FlagOrUnflag,
    Open,
    Chord,
    Unflag,
}

/// The board of the next round.
#[derive(Clone, Copy, PartialEq)]
pub enum NextBoard {
    New,
    Same,
    Preset(Settings),
}

/// `held` is the mouse button that is down. This function keeps it up to date.
pub fn intent_of(event: &Event, window: &Window, held: &mut Option<MouseButton>) -> Option<Intent> {
    match event {
        Event::Key(key) if !key.is_release() => on_key(key),
        Event::Mouse(mouse) => on_mouse(mouse, window, held),
        Event::Resize(..) => Some(Intent::Redraw),
        _ => None,
    }
}

fn on_key(key: &KeyEvent) -> Option<Intent> {
    // Shift and Caps Lock change nothing.
    let code = match key.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        code => code,
    };
    match (key.modifiers - KeyModifiers::SHIFT, code) {
        (KeyModifiers::NONE, _) => on_plain_key(code),
        (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => Some(Intent::Leave),
        (KeyModifiers::CONTROL, KeyCode::Char('l')) => Some(Intent::Redraw),
        (KeyModifiers::CONTROL, KeyCode::Char('z')) => Some(Intent::Suspend),
        _ => None,
    }
}

fn on_plain_key(code: KeyCode) -> Option<Intent> {
    let use_tool = |tool| Intent::Use(tool, None);
    Some(match code {
        KeyCode::Up | KeyCode::Char('k') => Intent::Move(-1, 0),
        KeyCode::Down | KeyCode::Char('j') => Intent::Move(1, 0),
        KeyCode::Left | KeyCode::Char('h') => Intent::Move(0, -1),
        KeyCode::Right | KeyCode::Char('l') => Intent::Move(0, 1),
        KeyCode::PageUp => Intent::Move(-PAGE_ROWS, 0),
        KeyCode::PageDown => Intent::Move(PAGE_ROWS, 0),
        KeyCode::Home => Intent::Move(0, -TO_THE_EDGE),
        KeyCode::End => Intent::Move(0, TO_THE_EDGE),
        KeyCode::Char(' ') | KeyCode::Enter => use_tool(Tool::OpenOrChord),
        KeyCode::Char('f') => use_tool(Tool::FlagOrUnflag),
        KeyCode::Char('o') => use_tool(Tool::Open),
        KeyCode::Char('c') => use_tool(Tool::Chord),
        KeyCode::Char('u') => use_tool(Tool::Unflag),
        KeyCode::Char('t') => Intent::Hint,
        KeyCode::Char('i') => Intent::Nudge,
        KeyCode::Char('e') => Intent::Train,
        KeyCode::Char('m') => Intent::Risks,
        KeyCode::Char('z') => Intent::Undo,
        KeyCode::Char('v') => Intent::Review,
        KeyCode::Char('n') | KeyCode::F(2) => Intent::Deal(NextBoard::New),
        KeyCode::Char('r') => Intent::Deal(NextBoard::Same),
        KeyCode::Char('1') => Intent::Deal(NextBoard::Preset(Settings::BEGINNER)),
        KeyCode::Char('2') => Intent::Deal(NextBoard::Preset(Settings::INTERMEDIATE)),
        KeyCode::Char('3') => Intent::Deal(NextBoard::Preset(Settings::EXPERT)),
        KeyCode::Char('?') | KeyCode::F(1) => Intent::Help,
        KeyCode::Char('q') => Intent::Leave,
        KeyCode::Esc => Intent::Back,
        _ => return None,
    })
}

/// A flag is put as its button goes down. A cell opens only on release, so that one can slide off.
fn on_mouse(mouse: &MouseEvent, window: &Window, held: &mut Option<MouseButton>) -> Option<Intent> {
    let use_tool = |tool| Some(Intent::Use(tool, Some(window.cell_at(mouse.column, mouse.row)?)));
    Some(match mouse.kind {
        MouseEventKind::Down(button) => {
            *held = Some(button);
            return use_tool(Tool::FlagOrUnflag).filter(|_| button == MouseButton::Right);
        }
        // An older terminal does not say which button was released.
        MouseEventKind::Up(_) => match held.take()? {
            MouseButton::Left => use_tool(Tool::OpenOrChord)?,
            MouseButton::Middle => use_tool(Tool::Chord)?,
            MouseButton::Right => return None,
        },
        MouseEventKind::ScrollUp => Intent::Move(-WHEEL_CELLS, 0),
        MouseEventKind::ScrollDown => Intent::Move(WHEEL_CELLS, 0),
        MouseEventKind::ScrollLeft => Intent::Move(0, -WHEEL_CELLS),
        MouseEventKind::ScrollRight => Intent::Move(0, WHEEL_CELLS),
        _ => return None,
    })
}
