//! A board as the `quente` program draws it: numbered rows under numbered columns. A wide board
//! comes in several blocks, one under the other, and other text may stand around them.

use super::snapshot::{Header, SYMBOLS};
use super::{NumberedLine, Row, check_rows};
use crate::games::mines::BadLayout;
use crate::games::mines::grid::Grid;

/// The numbers of narrow columns are written downwards, with a line for each digit.
const MAX_HEADER_LINES: usize = 3;

/// The rows of the drawing in these lines, or `None` if they have none.
pub(super) fn read(lines: &[NumberedLine]) -> Option<Result<Vec<Row>, BadLayout>> {
    let blocks: Vec<Block> = lines.split(NumberedLine::is_blank).filter_map(Block::find).collect();
    if blocks.is_empty() {
        return None;
    }
    // A row outside every block has lost its number or its place. To skip it would change the board.
    let mut is_in_block = vec![false; lines.len() + 1];
    for line in blocks.iter().flat_map(|block| block.header.iter().chain(block.rows)) {
        is_in_block[line.number] = true;
    }
    let stray = lines.iter().find(|line| !is_in_block[line.number] && looks_like_a_row(line));
    Some(
        stray.map_or_else(|| join(&blocks), |line| Err(BadLayout::Ambiguous { line: line.number })),
    )
}

/// Whether the first cell of each line could be the number of its row. A drawing that was copied
/// without its column numbers looks like that. One, two or three such rows may be a real board,
/// unless they are indented as a drawing is.
pub(super) fn may_have_row_numbers(lines: &[NumberedLine]) -> bool {
    let rows: Vec<&NumberedLine> = lines.iter().filter(|line| !line.is_blank()).collect();
    let is_numbered = (1..).zip(&rows).all(|(number, line)| row_number(line) == Some(number));
    let has_cells = rows.iter().all(|line| line.text.split_whitespace().count() > 1);
    let is_indented = rows.first().is_some_and(|line| line.text.starts_with("   1 "));
    is_numbered && has_cells && (rows.len() > 3 || is_indented)
}

fn looks_like_a_row(line: &NumberedLine) -> bool {
    let is_in_rows =
        |symbol: char| symbol.is_whitespace() || symbol == '9' || SYMBOLS.contains(symbol);
    !line.is_blank() && line.text.chars().all(is_in_rows)
}

/// The size and the mines in a heading such as `Minesweeper · 9×9, 10 mines`.
pub(super) fn heading(lines: &[NumberedLine]) -> Option<Header> {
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
    /// The lines of column numbers.
    header: &'a [NumberedLine<'a>],
    rows: &'a [NumberedLine<'a>],
}

impl<'a> Block<'a> {
    /// The block in a paragraph. It starts where a row 1 stands under column numbers.
    fn find(paragraph: &'a [NumberedLine<'a>]) -> Option<Self> {
        let end = paragraph.iter().rposition(|line| row_number(line).is_some())?;
        (0..=end).filter(|&start| row_number(&paragraph[start]) == Some(1)).find_map(|start| {
            let (above, rows) = (&paragraph[..start], &paragraph[start..=end]);
            let height = above.iter().rev().take(MAX_HEADER_LINES).take_while(is_numbers).count();
            let header = &above[start - height..];
            let cols = rows[0].text.split_whitespace().count() - 1;
            Some(Self { first_col: first_column(header, cols)?, header, rows })
        })
    }
}

fn is_numbers(line: &&NumberedLine) -> bool {
    line.text.split_whitespace().all(|word| word.parse::<u8>().is_ok())
}

fn row_number(line: &NumberedLine) -> Option<usize> {
    line.text.split_whitespace().next()?.parse().ok()
}

/// The first of `cols` column numbers. If they are written downwards, a line that is too short has
/// no digit for that first one.
fn first_column(header: &[NumberedLine], cols: usize) -> Option<usize> {
    let full = header.iter().filter(|line| line.text.split_whitespace().count() == cols);
    let digits: String = full.filter_map(|line| line.text.split_whitespace().next()).collect();
    digits.parse().ok()
}

/// Puts the blocks side by side. A row or a block that is out of order is an error.
fn join(blocks: &[Block]) -> Result<Vec<Row>, BadLayout> {
    let empty_row = |line: &NumberedLine| Row { line: line.number, cells: Vec::new() };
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
