//! Draws the board as text: its cells, under the numbers of their columns.

use std::ops::Range;

use super::face::{Face, Marks, face, risk_marks};
use crate::cli::terminal::style::{WIDTH, paint};
use crate::mines::{Cell, Mines, Risks, Settings};
use crate::{Lang, View};

/// The width of the row numbers, to the left of the first cell.
pub const MARGIN: usize = 5;

/// The board with these marks, and with the cell of the last move underlined.
pub fn board(view: &View<Mines>, marks: &Marks, has_tiles: bool) -> String {
    let last = view.turns().last().map(|turn| turn.play.cell);
    let width = cell_width(view.settings(), WIDTH, has_tiles);
    grid(view.settings(), width, |cell| {
        let Face { style, text } = face(view, cell, marks.get(&cell).copied(), has_tiles);
        let style = if Some(cell) == last { style.underline() } else { style };
        draw(&Face { style, text }, width, has_tiles)
    })
}

/// A cell, `width` wide. Only a tile paints the blank before its symbol.
pub fn draw(face: &Face, width: usize, is_tile: bool) -> String {
    let text = if is_tile { &face.text } else { face.text.trim_start() };
    " ".repeat(width.saturating_sub(text.chars().count())) + &paint(face.style, text)
}

/// How many characters wide a cell is. A plain one is 3 if the board then fits in `room`.
pub fn cell_width(settings: &Settings, room: usize, is_tile: bool) -> usize {
    if !is_tile && MARGIN + 3 * settings.cols() <= room && settings.cols() < 100 { 3 } else { 2 }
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
    let marks = risk_marks(risks);
    let map = grid(view.settings(), 3, |cell| {
        draw(&face(view, cell, marks.get(&cell).copied(), false), 3, false)
    });
    format!("{map}\n\n{}", risk_legend(risks, lang))
}

pub fn risk_legend(risks: &Risks, lang: Lang) -> String {
    let legend = lang.pick(
        "ok safe · ** mine · 01–99 chance of a mine, in per cent",
        "ok segura · ** mina · 01–99 probabilidade de mina, em percentagem",
    );
    let estimate = if risks.exact { "" } else { lang.pick(" (estimated)", " (estimada)") };
    format!("{legend}{estimate}")
}
