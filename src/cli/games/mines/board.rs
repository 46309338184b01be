//! Draws the board as text, and as a map of risks.

use std::ops::Range;

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::cli::terminal::style::{BAD, CAUTION, FAINT, STRONG, WIDTH, paint};
use crate::mines::{Cell, Mines, Risks, Settings, Tile};
use crate::{Lang, View};

/// The width of the row numbers, to the left of the first cell.
pub const MARGIN: usize = 5;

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

/// A cell's colour and character on the screen. Each number has its usual Minesweeper colour.
pub fn glyph(view: &View<Mines>, cell: Cell) -> (Style, char) {
    let symbol = symbol(view, cell);
    let style = match symbol {
        '0' => return (FAINT, '·'),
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
    };
    (style, symbol)
}

/// The board, with the cell of the last move underlined.
pub fn board(view: &View<Mines>) -> String {
    let last = view.turns().last().map(|turn| turn.play.cell);
    let width = cell_width(view.settings(), WIDTH);
    grid(view.settings(), width, |cell| {
        let (style, glyph) = glyph(view, cell);
        " ".repeat(width - 1)
            + &paint(if Some(cell) == last { style.underline() } else { style }, glyph)
    })
}

/// How many characters wide a cell is: 3 if the board then fits in `room`, and otherwise 2.
pub fn cell_width(settings: &Settings, room: usize) -> usize {
    if MARGIN + 3 * settings.cols() <= room && settings.cols() < 100 { 3 } else { 2 }
}

/// Every cell as `draw` gives it, `width` wide. A board that is too wide is cut into blocks.
fn grid(settings: &Settings, width: usize, draw: impl Fn(Cell) -> String) -> String {
    let blocks = settings.cols().div_ceil((WIDTH - MARGIN) / width);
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
pub fn risk_map(risks: &Risks, view: &View<Mines>, lang: Lang) -> String {
    /// The background for each ten per cent of risk, from the terminal's 256 colours.
    const COLOURS: [u8; 10] = [151, 187, 223, 222, 216, 215, 209, 209, 203, 203];
    let on = |colour: u8| AnsiColor::Black.on(Ansi256Color(colour));
    let map = grid(view.settings(), 3, |cell| {
        let text = match risks.rows[usize::from(cell.row) - 1][usize::from(cell.col) - 1] {
            None => paint(glyph(view, cell).0, format!(" {}", glyph(view, cell).1)),
            Some(0.0) => paint(on(78), "ok"),
            Some(1.0) => paint(on(167), "**"),
            Some(risk) => {
                let percent = ((risk * 100.0).round() as usize).clamp(1, 99);
                paint(on(COLOURS[percent / 10]), format!("{percent:02}"))
            }
        };
        format!(" {text}")
    });
    let legend = lang.pick(
        "ok safe · ** mine · 01–99 chance of a mine, in per cent",
        "ok segura · ** mina · 01–99 probabilidade de mina, em percentagem",
    );
    let estimate = if risks.exact { "" } else { lang.pick(" (estimated)", " (estimada)") };
    format!("{map}\n\n{legend}{estimate}")
}
