//! Draws the board.

use std::ops::Range;

use anstyle::{AnsiColor, Style};

use crate::cli::paint::{BAD, CAUTION, FAINT, STRONG, WIDTH, paint};
use crate::games::mines::{Cell, Mines, Settings, Tile};
use crate::round::View;

/// The columns before the first cell: a row's number, set in.
pub(super) const MARGIN: usize = 5;

/// A cell as JSON gives it.
pub(super) fn symbol(view: &View<Mines>, cell: Cell) -> char {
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

/// A cell as people see it, with the usual colour for each count.
pub(super) fn glyph(view: &View<Mines>, cell: Cell) -> (Style, char) {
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
pub(super) fn board(view: &View<Mines>) -> String {
    let last = view.turns().last().map(|turn| turn.play.cell);
    let width = cell_width(view.settings(), WIDTH);
    grid(view.settings(), width, |cell| {
        let (style, glyph) = glyph(view, cell);
        " ".repeat(width - 1)
            + &paint(if Some(cell) == last { style.underline() } else { style }, glyph)
    })
}

/// Three columns a cell leave room for the columns' numbers. Two fit more on a line.
pub(super) fn cell_width(settings: &Settings, room: usize) -> usize {
    if MARGIN + 3 * settings.cols() <= room && settings.cols() < 100 { 3 } else { 2 }
}

/// Every cell as `draw` gives it, `width` wide. A wide board comes in blocks.
pub(super) fn grid(settings: &Settings, width: usize, draw: impl Fn(Cell) -> String) -> String {
    let blocks = settings.cols().div_ceil((WIDTH - MARGIN) / width);
    let each = settings.cols().div_ceil(blocks);
    let block = |first: usize| {
        let cols = first..(first + each).min(settings.cols() + 1);
        let mut lines = ruler(cols.clone(), width);
        lines.extend((1..=settings.rows()).map(|number| row(number, cols.clone(), &draw)));
        lines.join("\n")
    };
    (1..=settings.cols()).step_by(each).map(block).collect::<Vec<_>>().join("\n\n")
}

pub(super) fn row(row: usize, cols: Range<usize>, draw: impl Fn(Cell) -> String) -> String {
    let cells: String = cols.map(|col| draw(Cell::new(row as u16, col as u16))).collect();
    format!("{row:>4} {cells}")
}

/// The columns' numbers. Where they do not fit side by side, their digits are stacked.
pub(super) fn ruler(cols: Range<usize>, width: usize) -> Vec<String> {
    let digits = (cols.end - 1).to_string().len();
    let line = |label: &dyn Fn(usize) -> String| {
        let labels: String = cols.clone().map(|col| format!("{:>width$}", label(col))).collect();
        " ".repeat(MARGIN) + &labels
    };
    if digits < width {
        return vec![line(&|col| col.to_string())];
    }
    (0..digits).map(|place| line(&|col| format!("{col:>digits$}")[place..=place].into())).collect()
}
