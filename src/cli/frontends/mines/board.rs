//! Draws the board: how each cell looks, plain or as a tile, and what the coach writes over it.

use std::collections::HashMap;
use std::ops::Range;

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::cli::output::OutputMode;
use crate::cli::terminal::style::{BAD, CAUTION, FAINT, STRONG, paint, styled};
use crate::cli::terminal::width::{self};
use crate::mines::{Cell, Mines, Risks, Settings, Tile};
use crate::text::{Text, text};
use crate::{Status, View};

/// The width of the row numbers, to the left of the first cell.
pub const MARGIN: usize = 5;

// Tiles take their colours from the 256-colour palette, which no theme changes. So they look the
// same on a dark terminal and on a light one. Two shades alternate, to show where each tile ends.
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
pub enum Overlay {
    /// A number that a proof uses.
    Used,
    /// A cell that is opened without proof.
    Guess,
    /// The chance of a mine. 0 and 1 are proven.
    Risk(f64),
}

pub type Overlays = HashMap<Cell, Overlay>;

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

/// The board as scripts and bots read it: a string for each row, with a character for each cell.
pub fn board_rows(view: &View<Mines>) -> Vec<String> {
    let (rows, cols) = (view.settings().rows() as u16, view.settings().cols() as u16);
    let row = |row| (1..=cols).map(|col| symbol(view, Cell::new(row, col))).collect();
    (1..=rows).map(row).collect()
}

pub fn cell_json(cell: Cell) -> [u16; 2] {
    [cell.row, cell.col]
}

/// A tile has the same text as a plain cell, so a board that is copied from the screen can be read.
pub fn face(view: &View<Mines>, cell: Cell, overlay: Option<Overlay>, is_tile: bool) -> Face {
    let symbol = symbol(view, cell);
    let glyph = if symbol == '0' { '·' } else { symbol };
    let shade = usize::from((cell.row + cell.col) % 2);
    let (style, text) = match overlay {
        // A win shows its mines in the colours of flags, so that it does not look like a loss.
        None if is_tile && symbol == '*' && view.status() == Status::Won => {
            (tile_style('F', shade), " *".into())
        }
        None if is_tile => (tile_style(symbol, shade), format!(" {glyph}")),
        None => (plain_style(symbol), format!(" {glyph}")),
        Some(Overlay::Used) => {
            (tile_style(symbol, shade).bg_color(Some(YELLOW.into())), format!(">{glyph}"))
        }
        Some(Overlay::Guess) => (colours(BLACK, RISKS[5]).bold(), "??".into()),
        Some(Overlay::Risk(0.0)) => (colours(BLACK, 78), "ok".into()),
        Some(Overlay::Risk(1.0)) => (colours(BLACK, 167), "**".into()),
        Some(Overlay::Risk(risk)) => {
            let percent = ((risk * 100.0).round() as usize).clamp(1, 99);
            // Tiles have no gap between them, so the figures alternate in shade. Grey cannot be
            // read on red.
            let lighter = if percent < 60 { GREY } else { WHITE };
            let ink = if is_tile { [BLACK, lighter][shade] } else { BLACK };
            (colours(ink, RISKS[percent / 10]), format!("{percent:02}"))
        }
    };
    Face { style, text }
}

/// The risk of each covered cell, as overlays.
pub fn risk_overlays(risks: &Risks) -> Overlays {
    let mut overlays = Overlays::new();
    for (row, risks) in (1..).zip(&risks.rows) {
        let overlay =
            |(col, risk): (u16, &Option<f64>)| Some((Cell::new(row, col), Overlay::Risk((*risk)?)));
        overlays.extend((1..).zip(risks).filter_map(overlay));
    }
    overlays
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

/// The board with these overlays, and with the cell of the last move underlined.
pub fn board(view: &View<Mines>, overlays: &Overlays, has_tiles: bool) -> String {
    let last = view.turns().last().map(|turn| turn.play.cell);
    let width = cell_width(view.settings(), width::width(), has_tiles);
    grid(view.settings(), width, |cell| {
        let Face { style, text } = face(view, cell, overlays.get(&cell).copied(), has_tiles);
        let style = if Some(cell) == last { style.underline() } else { style };
        draw(&Face { style, text }, width, has_tiles)
    })
}

/// A cell, `width` wide. Only a tile paints the blank before its symbol.
pub fn draw(face: &Face, width: usize, is_tile: bool) -> String {
    let text = if is_tile { &face.text } else { face.text.trim_start() };
    " ".repeat(width.saturating_sub(text.chars().count())) + &styled(face.style, text)
}

/// How many characters wide a cell is. A plain one is 3 if the board then fits in `room`.
pub fn cell_width(settings: &Settings, room: usize, is_tile: bool) -> usize {
    if !is_tile && MARGIN + 3 * settings.cols() <= room && settings.cols() < 100 { 3 } else { 2 }
}

/// Every cell as `draw` gives it, `width` wide. A board that is too wide is cut into blocks.
fn grid(settings: &Settings, width: usize, draw: impl Fn(Cell) -> String) -> String {
    let blocks = settings.cols().div_ceil((width::width() - MARGIN) / width);
    let block_cols = settings.cols().div_ceil(blocks);
    let block = |first: usize| {
        let cols = first..(first + block_cols).min(settings.cols() + 1);
        let mut lines = column_numbers(cols.clone(), width);
        lines.extend((1..=settings.rows()).map(|number| row(number, cols.clone(), &draw)));
        lines.join("\n")
    };
    (1..=settings.cols()).step_by(block_cols).map(block).collect::<Vec<_>>().join("\n\n")
}

/// One row of the board, after its number.
pub fn row(row: usize, cols: Range<usize>, draw: impl Fn(Cell) -> String) -> String {
    let cells: String = cols.map(|col| draw(Cell::new(row as u16, col as u16))).collect();
    format!("{row:>4} {cells}")
}

/// The lines above the board. If the numbers do not fit side by side, each digit gets a line.
pub fn column_numbers(cols: Range<usize>, width: usize) -> Vec<String> {
    let digits = (cols.end - 1).to_string().len();
    let line = |label: &dyn Fn(usize) -> String| {
        let labels: String = cols.clone().map(|col| format!("{:>width$}", label(col))).collect();
        " ".repeat(MARGIN) + &labels
    };
    if digits < width {
        return vec![line(&|col| col.to_string())];
    }
    (0..digits).map(|digit| line(&|col| format!("{col:>digits$}")[digit..=digit].into())).collect()
}

/// The board with each covered cell's chance of a mine, coloured from green to red.
pub fn risk_map(risks: &Risks, view: &View<Mines>) -> Text {
    let overlays = risk_overlays(risks);
    let map = grid(view.settings(), 3, |cell| {
        draw(&face(view, cell, overlays.get(&cell).copied(), false), 3, false)
    });
    Text::from(map) + "\n\n" + risk_legend(risks)
}

pub fn risk_legend(risks: &Risks) -> Text {
    let legend = text!(
        "ok safe · ** mine · 01–99 chance of a mine, in per cent",
        "ok segura · ** mina · 01–99 probabilidade de mina, em percentagem"
    );
    legend + text!(" (estimated)", " (estimada)").only_if(!risks.exact)
}

/// The board, and a line that explains the kinds of overlay that are on it.
pub fn board_with_legend(view: &View<Mines>, overlays: &Overlays, mode: OutputMode) -> Text {
    let kinds = [
        (Overlay::Used, text!("> a number that is used", "> número usado")),
        (Overlay::Risk(1.0), text!("** a mine", "** mina")),
        (Overlay::Risk(0.0), text!("ok a safe cell", "ok casa segura")),
        (Overlay::Guess, text!("?? the guess", "?? jogada arriscada")),
    ];
    let shown =
        kinds.into_iter().filter(|(kind, _)| overlays.values().any(|overlay| overlay == kind));
    let legend = Text::join(shown.map(|(_, meaning)| meaning), " · ");
    Text::from(board(view, overlays, mode.has_tiles)) + "\n" + paint(FAINT, legend)
}
