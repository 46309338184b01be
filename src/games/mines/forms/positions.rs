//! Reads a position: a board in the middle of a game, with its numbers and its covered cells.
//!
//! One of the forms is a *drawing*, which is the board as the `quente` program prints it: numbered
//! rows under numbered columns. A wide board comes in several blocks, one under the other, and there
//! may be other text around them.

use super::rows::{
    MINE_FILE_SYMBOLS, NumberedLine, Row, check_rows, mine_file_rows, parse_mine_header,
    split_into_cells, split_lines,
};
use crate::games::mines::settings::Grid;
use crate::games::mines::{BadLayout, Cell, Settings, Tile};

/// The symbols for a cell. [`tile`] says what each one means.
const SYMBOLS: &str = "012345678.·#H?xXM*F";
/// The numbers of narrow columns are written downwards, with a line for each digit.
const MAX_HEADER_LINES: usize = 3;

/// Why a text is not a Minesweeper position that has a move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPosition {
    /// The text is not a board, for one of the reasons that a layout can have.
    #[error(transparent)]
    Text(#[from] BadLayout),
    /// The board has too many rows or columns.
    #[error("line {line} is past the limit of {} rows and columns", Settings::MAX_SIDE)]
    TooLarge {
        /// The number of the line, from 1.
        line: usize,
    },
    /// Neither the caller nor the text gives the number of mines.
    #[error("the number of mines is not given")]
    NoTotal {
        /// The rows of the board.
        rows: usize,
        /// Its columns.
        cols: usize,
    },
    /// No layout satisfies the number in this cell together with the others.
    #[error("the number at {0} cannot be satisfied")]
    WrongNumber(Cell),
    /// No layout that satisfies the numbers has this many mines.
    #[error("the board cannot have {0} mines")]
    WrongTotal(usize),
    /// Every covered cell is a mine, so the game is won.
    #[error("there is no free cell left to open")]
    Cleared,
}

/// What the text of a position shows. It is not yet checked against the rules.
pub(crate) struct Snapshot {
    pub(crate) grid: Grid,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) mines: Option<usize>,
}

/// A line that gives the size of the board and its mines.
struct Header {
    line: usize,
    grid: Grid,
    mines: usize,
}

impl Snapshot {
    /// Reads any form of position. If `mines` is given, a header must agree with it. The symbols in
    /// `covered` are covered cells, whatever they usually mean.
    pub(crate) fn read(
        text: &str,
        mines: Option<usize>,
        covered: &str,
    ) -> Result<Self, BadPosition> {
        let (lines, mut symbols) = (split_lines(text), format!("{SYMBOLS}{covered}"));
        let (header, rows) = if let Some((header, rows)) = read_mine_file(&lines) {
            // It says which covered cells are mines. Here they are all just covered.
            symbols = format!("{MINE_FILE_SYMBOLS}{covered}");
            (Some(header), rows)
        } else if let Some(rows) = read_drawing(&lines, &symbols) {
            (drawing_heading(&lines), rows?)
        } else {
            (None, read_list(&lines).unwrap_or_else(|| read_grid(&lines))?)
        };
        let grid = Grid { rows: rows.len(), cols: check_rows(&rows, &symbols)? };
        let too_wide = rows.first().filter(|_| grid.cols > Settings::MAX_SIDE);
        if let Some(row) = too_wide.or(rows.get(Settings::MAX_SIDE)) {
            return Err(BadPosition::TooLarge { line: row.line });
        }
        if let Some(header) = &header
            && (header.grid != grid || mines.is_some_and(|mines| mines != header.mines))
        {
            return Err(BadLayout::Disagrees { line: header.line }.into());
        }
        let cells = rows.iter().flat_map(|row| &row.cells);
        let tiles = cells.map(|&symbol| tile(symbol, covered)).collect();
        Ok(Self { grid, tiles, mines: mines.or(header.map(|header| header.mines)) })
    }
}

fn tile(symbol: char, covered: &str) -> Tile {
    match symbol {
        _ if covered.contains(symbol) => Tile::Covered,
        '0'..='8' => Tile::Open(symbol as u8 - b'0'),
        '.' | '·' => Tile::Open(0),
        'F' => Tile::Flag,
        _ => Tile::Covered,
    }
}

/// Reads a `.mine` file. `None` if the text does not start with the header of one.
fn read_mine_file(lines: &[NumberedLine]) -> Option<(Header, Vec<Row>)> {
    let mut lines = lines.iter().filter(|line| !line.is_blank());
    let first = lines.next()?;
    let [cols, rows, mines] = parse_mine_header(first)?;
    let header = Header { line: first.number, grid: Grid { rows, cols }, mines };
    let below = mine_file_rows(lines, rows);
    // `1x2x1` is also a row with two covered cells. It is one if the rows are as long as it is, and
    // not as long as it says.
    let width = below.first().map_or(0, |row| row.cells.len());
    let is_row = width == first.text.trim().len() && width != cols;
    let has_other_covered = below.iter().flat_map(|row| &row.cells).any(|&s| "#HhMm?".contains(s));
    (!is_row || has_other_covered).then_some((header, below))
}

/// Reads a row from each string of a list, as JSON or Python writes one. The brackets may be left
/// out. `None` if the text does not start with a bracket, or with a string of several cells.
fn read_list(lines: &[NumberedLine]) -> Option<Result<Vec<Row>, BadLayout>> {
    const QUOTES: [char; 2] = ['"', '\''];
    let first = lines.iter().find(|line| !line.is_blank())?.text.trim();
    let first_string = first.strip_prefix(QUOTES).and_then(|rest| rest.split(QUOTES).next());
    if !first.starts_with('[') && first_string.is_none_or(|text| text.chars().count() < 2) {
        return None;
    }
    let mut rows = Vec::new();
    for line in lines {
        // After a split at the quotes, the parts with an odd index are the ones inside a string.
        for (index, text) in line.text.split(QUOTES).enumerate() {
            let is_stray = |symbol: &char| !symbol.is_whitespace() && !"[],".contains(*symbol);
            if index % 2 == 1 {
                rows.push(NumberedLine { text, ..*line }.to_row());
            } else if let Some(found) = text.chars().find(is_stray) {
                return Some(Err(BadLayout::Symbol { line: line.number, found }));
            }
        }
    }
    Some(check_brackets(lines).map(|()| rows))
}

/// Checks that a list has one pair of brackets, or none. Without this check, a list that is cut short
/// would be read as a smaller board, and a list of lists would be read as one column.
fn check_brackets(lines: &[NumberedLine]) -> Result<(), BadLayout> {
    let lines_with = |bracket: char| -> Vec<usize> {
        lines.iter().flat_map(|line| line.text.matches(bracket).map(|_| line.number)).collect()
    };
    match (&lines_with('[')[..], &lines_with(']')[..]) {
        ([], []) | ([_], [_]) => Ok(()),
        (&[line], []) => Err(BadLayout::Unclosed { line }),
        (&[_, line, ..], _) => Err(BadLayout::Symbol { line, found: '[' }),
        (_, &[.., line]) => Err(BadLayout::Symbol { line, found: ']' }),
    }
}

/// Reads a plain grid, with one row on each line.
fn read_grid(lines: &[NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    let lines: &Vec<NumberedLine> = &lines.iter().map(|line| line.without_last_tab()).collect();
    let rows = split_into_cells(lines)?;
    // An empty field could be an open cell with no number, or a covered one.
    let with_empty_field = rows.iter().find(|row| row.cells.contains(&' '));
    match with_empty_field.or(rows.first().filter(|_| may_have_row_numbers(lines))) {
        Some(row) => Err(BadLayout::Ambiguous { line: row.line }),
        None => Ok(rows),
    }
}

/// The rows of the drawing in these lines, or `None` if they have none.
fn read_drawing(lines: &[NumberedLine], symbols: &str) -> Option<Result<Vec<Row>, BadLayout>> {
    let blocks: Vec<Block> = lines.split(NumberedLine::is_blank).filter_map(Block::find).collect();
    if blocks.is_empty() {
        return None;
    }
    // A row outside every block has lost its number or its place. To skip it would change the board.
    let mut is_in_block = vec![false; lines.len() + 1];
    for line in blocks.iter().flat_map(|block| block.header.iter().chain(block.rows)) {
        is_in_block[line.number] = true;
    }
    let stray =
        lines.iter().find(|line| !is_in_block[line.number] && looks_like_a_row(line, symbols));
    Some(stray.map_or_else(
        || join_blocks(&blocks, symbols),
        |line| Err(BadLayout::Ambiguous { line: line.number }),
    ))
}

/// Whether the first cell of each line could be the number of its row. A drawing that was copied
/// without its column numbers looks like that. One, two or three such rows may be a real board,
/// unless they are indented as a drawing is.
fn may_have_row_numbers(lines: &[NumberedLine]) -> bool {
    let rows: Vec<&NumberedLine> = lines.iter().filter(|line| !line.is_blank()).collect();
    let is_numbered = (1..).zip(&rows).all(|(number, line)| row_number(line) == Some(number));
    let has_cells = rows.iter().all(|line| line.text.split_whitespace().count() > 1);
    let is_indented = rows.first().is_some_and(|line| line.text.starts_with("   1 "));
    is_numbered && has_cells && (rows.len() > 3 || is_indented)
}

fn looks_like_a_row(line: &NumberedLine, symbols: &str) -> bool {
    let is_in_rows =
        |symbol: char| symbol.is_whitespace() || symbol == '9' || symbols.contains(symbol);
    !line.is_blank() && line.text.chars().all(is_in_rows)
}

/// The size and the mines in a heading such as `Minesweeper · 9×9, 10 mines`.
fn drawing_heading(lines: &[NumberedLine]) -> Option<Header> {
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

/// The number of the first of `cols` columns. Column numbers may be written downwards, with a line for
/// each digit. A line with fewer than `cols` digits has none for the first column, so it is skipped.
fn first_column(header: &[NumberedLine], cols: usize) -> Option<usize> {
    let full = header.iter().filter(|line| line.text.split_whitespace().count() == cols);
    let digits: String = full.filter_map(|line| line.text.split_whitespace().next()).collect();
    digits.parse().ok()
}

/// Puts the blocks side by side. A row or a block that is out of order is an error.
fn join_blocks(blocks: &[Block], symbols: &str) -> Result<Vec<Row>, BadLayout> {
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
        check_rows(&rows, symbols)?;
    }
    Ok(rows)
}
