//! How one cell looks: its symbol and colours, plain or as a tile, and the marks of the coach.

use std::collections::HashMap;

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::cli::terminal::style::{BAD, CAUTION, FAINT, STRONG};
use crate::mines::{Cell, Mines, Risks, Tile};
use crate::{Status, View};

// Tiles take their colours from the terminal's 256, which no theme changes. So they look the same
// on a dark terminal and on a light one. Two shades alternate, to show where each tile ends.
const COVERED: [u8; 2] = [247, 249];
const OPEN: [u8; 2] = [254, 255];
/// The usual colours of the numbers 1 to 8: blue, green, red, navy, maroon, teal, black and grey.
const NUMBERS: [u8; 8] = [21, 28, 160, 18, 88, 30, 16, 241];
const BLACK: u8 = 16;
const GREY: u8 = 242;
const WHITE: u8 = 231;
const RED: u8 = 160;
const YELLOW: u8 = 227;
/// The background for each ten per cent of risk, from green to red.
const RISKS: [u8; 10] = [151, 187, 223, 222, 216, 215, 209, 209, 203, 203];

/// What the coach writes on a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// A number that a proof uses.
    Used,
    /// A cell that is opened without proof.
    Guess,
    /// The chance of a mine. 0 and 1 are proven.
    Risk(f64),
}

pub type Marks = HashMap<Cell, Mark>;

/// A cell as it is drawn. Its text is two columns wide, which is about as wide as a line is high.
pub struct Face {
    pub style: Style,
    pub text: String,
}

/// A cell's character in the JSON `board`.
pub fn symbol(view: &View<Mines>, cell: Cell) -> char {
    let mined =
        view.secret().and_then(|secret| secret.layout()).map(|layout| layout.has_mine(cell));
    match (view.known().tile(cell), mined) {
        (Some(Tile::Open(adjacent)), _) => char::from(b'0' + adjacent),
        (Some(Tile::Hit), _) => 'X',
        (Some(Tile::Flag), Some(false)) => '!',
        (Some(Tile::Flag), _) => 'F',
        (_, Some(true)) => '*',
        _ => '#',
    }
}

/// A tile has the same text as a plain cell, so a board that is copied from the screen can be read.
pub fn face(view: &View<Mines>, cell: Cell, mark: Option<Mark>, is_tile: bool) -> Face {
    let symbol = symbol(view, cell);
    let glyph = if symbol == '0' { '·' } else { symbol };
    let shade = usize::from((cell.row + cell.col) % 2);
    let (style, text) = match mark {
        // A win shows its mines in the colours of flags, so that it does not look like a loss.
        None if is_tile && symbol == '*' && view.status() == Status::Won => {
            (tile_style('F', shade), " *".into())
        }
        None if is_tile => (tile_style(symbol, shade), format!(" {glyph}")),
        None => (plain_style(symbol), format!(" {glyph}")),
        Some(Mark::Used) => {
            (tile_style(symbol, shade).bg_color(Some(YELLOW.into())), format!(">{glyph}"))
        }
        Some(Mark::Guess) => (colours(BLACK, RISKS[5]).bold(), "??".into()),
        Some(Mark::Risk(0.0)) => (colours(BLACK, 78), "ok".into()),
        Some(Mark::Risk(1.0)) => (colours(BLACK, 167), "**".into()),
        Some(Mark::Risk(risk)) => {
            let percent = ((risk * 100.0).round() as usize).clamp(1, 99);
            // Tiles have no gap between them, so the figures alternate in shade. Grey cannot be read on red.
            let lighter = if percent < 60 { GREY } else { WHITE };
            let ink = if is_tile { [BLACK, lighter][shade] } else { BLACK };
            (colours(ink, RISKS[percent / 10]), format!("{percent:02}"))
        }
    };
    Face { style, text }
}

/// The risk of each covered cell, as marks.
pub fn risk_marks(risks: &Risks) -> Marks {
    let mut marks = Marks::new();
    for (row, risks) in (1..).zip(&risks.rows) {
        let mark =
            |(col, risk): (u16, &Option<f64>)| Some((Cell::new(row, col), Mark::Risk((*risk)?)));
        marks.extend((1..).zip(risks).filter_map(mark));
    }
    marks
}

/// The tile under the cursor is blue: light if it is open, and dark if it is covered.
pub fn cursor_style(symbol: char) -> Style {
    if symbol.is_ascii_digit() { colours(BLACK, 117).bold() } else { colours(WHITE, 27).bold() }
}

fn colours(ink: u8, background: u8) -> Style {
    Ansi256Color(ink).on(Ansi256Color(background))
}

fn tile_style(symbol: char, shade: usize) -> Style {
    let (covered, open) = (COVERED[shade], OPEN[shade]);
    match symbol {
        '0' => colours(open, open),
        '1'..='8' => colours(NUMBERS[symbol as usize - '1' as usize], open).bold(),
        'F' => colours(RED, covered).bold(),
        '*' => colours(BLACK, open).bold(),
        'X' => colours(WHITE, RED).bold(),
        '!' => colours(RED, YELLOW).bold(),
        _ => colours(covered, covered),
    }
}

fn plain_style(symbol: char) -> Style {
    match symbol {
        '1' => AnsiColor::BrightBlue.on_default(),
        '2' => AnsiColor::Green.on_default(),
        '3' => AnsiColor::BrightRed.on_default(),
        '4' => AnsiColor::Magenta.on_default(),
        '5' => AnsiColor::Red.on_default(),
        '6' => AnsiColor::Cyan.on_default(),
        '7' | '*' => STRONG,
        'F' => CAUTION,
        '!' => BAD,
        'X' => BAD.invert(),
        _ => FAINT,
    }
}
