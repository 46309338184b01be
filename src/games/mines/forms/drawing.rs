//! A board as the `quente` program draws it: numbered rows under numbered columns. A wide board
//! comes in several blocks, one under the other, and other text may stand around them.

use super::snapshot::{Header, SYMBOLS};
use super::{Line, Row, check_rows};
use crate::games::mines::BadLayout;
use crate::games::mines::grid::Grid;

/// The rows of the drawing in these lines, or `None` if they have none.
pub(super) fn read(lines: &[Line]) -> Option<Result<Vec<Row>, BadLayout>> {
    let paragraphs = lines.split(Line::is_blank);
    let blocks: Vec<Block> = paragraphs.filter_map(Block::find).collect();
    (!blocks.is_empty()).then(|| join(&blocks))
}

/// The size and the mines in a heading such as `Minesweeper · 9×9, 10 mines`.
pub(super) fn heading(lines: &[Line]) -> Option<Header> {
    lines.iter().find_map(|line| {
        let (before, after) = line.text.split_once('×')?;
        let (cols, after) = after.split_once(", ")?;
        let (rows, mines) = (before.rsplit(' ').next()?, after.split(' ').next()?);
        let grid = Grid { rows: rows.parse().ok()?, cols: cols.parse().ok()? };
        Some(Header { line: line.number, grid, mines: mines.parse().ok()? })
    })
}

/// Some columns of the board.
struct Block<'a> {
    /// The number of the first column.
    first_col: usize,
    rows: &'a [Line<'a>],
}

impl<'a> Block<'a> {
    /// The block in a paragraph. Its first row is under column numbers, or else has the exact margin
    /// of a drawing. Without either, a row number could not be told from a cell.
    fn find(paragraph: &'a [Line<'a>]) -> Option<Self> {
        let end = paragraph.iter().rposition(|line| row_number(line).is_some())?;
        (0..=end).filter(|&start| row_number(&paragraph[start]) == Some(1)).find_map(|start| {
            let (above, rows) = (&paragraph[..start], &paragraph[start..=end]);
            let cols = rows[0].text.split_whitespace().count() - 1;
            let has_margin = rows[0].text.starts_with("   1  ").then_some(1);
            Some(Self { first_col: first_column(above, cols).or(has_margin)?, rows })
        })
    }
}

fn row_number(line: &Line) -> Option<usize> {
    line.text.split_whitespace().next()?.parse().ok()
}

/// The first of `cols` column numbers in the last of these lines. A number may be written
/// downwards, with a line for each of its digits.
fn first_column(above: &[Line], cols: usize) -> Option<usize> {
    let is_numbers = |line: &&Line| {
        let words = line.text.split_whitespace();
        words.clone().count() == cols && words.into_iter().all(|word| word.parse::<u8>().is_ok())
    };
    let upwards: Vec<&Line> = above.iter().rev().take_while(is_numbers).collect();
    let digits = upwards.iter().rev().filter_map(|line| line.text.split_whitespace().next());
    digits.collect::<String>().parse().ok()
}

/// Puts the blocks side by side. A row or a block that is out of order is an error.
fn join(blocks: &[Block]) -> Result<Vec<Row>, BadLayout> {
    let empty_row = |line: &Line| Row { line: line.number, cells: Vec::new() };
    let mut rows: Vec<Row> = blocks[0].rows.iter().map(empty_row).collect();
    for block in blocks {
        if block.first_col != rows[0].cells.len() + 1 || block.rows.len() != rows.len() {
            return Err(BadLayout::Ambiguous { line: block.rows[0].number });
        }
        for ((number, line), row) in (1..).zip(block.rows).zip(&mut rows) {
            if row_number(line) != Some(number) {
                return Err(BadLayout::Ambiguous { line: line.number });
            }
            // An error about the row then names the line of its latest part.
            row.line = line.number;
            row.cells.extend(line.text.split_whitespace().skip(1).flat_map(str::chars));
        }
        check_rows(&rows, SYMBOLS)?;
    }
    Ok(rows)
}
