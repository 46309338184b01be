//! A board in the middle of a game, as its player sees it: numbers and covered cells.

use super::{NumberedLine, Row, check_rows, drawing, programs, split_lines, symbols};
use crate::games::mines::grid::Grid;
use crate::games::mines::{BadLayout, BadPosition, Settings, Tile};

pub(super) const SYMBOLS: &str = "012345678.·#H?F";
/// A `.mine` file says which covered cells are mines. Here they are all just covered.
const MINE_FILE_SYMBOLS: &str = "012345678#HhMm?F";

/// What the text of a position shows. It is not yet checked against the rules.
pub(crate) struct Snapshot {
    pub(crate) grid: Grid,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) mines: Option<usize>,
}

/// A line that gives the size of the board and its mines.
pub(super) struct Header {
    pub(super) line: usize,
    pub(super) grid: Grid,
    pub(super) mines: usize,
}

impl Snapshot {
    /// Reads any form of position. If `mines` is given, a header must agree with it.
    pub(crate) fn read(text: &str, mines: Option<usize>) -> Result<Self, BadPosition> {
        let lines = split_lines(text);
        let (header, rows, symbols) = if let Some((header, rows)) = read_mine_file(&lines) {
            (Some(header), rows, MINE_FILE_SYMBOLS)
        } else if let Some(rows) = drawing::read(&lines) {
            (drawing::heading(&lines), rows?, SYMBOLS)
        } else {
            (None, read_list(&lines).unwrap_or_else(|| read_grid(&lines))?, SYMBOLS)
        };
        let grid = Grid { rows: rows.len(), cols: check_rows(&rows, symbols)? };
        let too_wide = rows.first().filter(|_| grid.cols > Settings::MAX_SIDE);
        if let Some(row) = too_wide.or(rows.get(Settings::MAX_SIDE)) {
            return Err(BadPosition::TooLarge { line: row.line });
        }
        if let Some(header) = &header
            && (header.grid != grid || mines.is_some_and(|mines| mines != header.mines))
        {
            return Err(BadLayout::Disagrees { line: header.line }.into());
        }
        let tiles = rows.iter().flat_map(|row| &row.cells).map(|&symbol| tile(symbol)).collect();
        Ok(Self { grid, tiles, mines: mines.or(header.map(|header| header.mines)) })
    }
}

fn tile(symbol: char) -> Tile {
    match symbol {
        '0'..='8' => Tile::Open(symbol as u8 - b'0'),
        '.' | '·' => Tile::Open(0),
        'F' => Tile::Flag,
        _ => Tile::Covered,
    }
}

/// `None` if the text does not start with the header of a `.mine` file.
fn read_mine_file(lines: &[NumberedLine]) -> Option<(Header, Vec<Row>)> {
    let mut lines = lines.iter().filter(|line| !line.is_blank());
    let first = lines.next()?;
    let [cols, rows, mines] = programs::mine_header(first)?;
    let header = Header { line: first.number, grid: Grid { rows, cols }, mines };
    Some((header, lines.map(|line| line.to_row()).collect()))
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
        // Split at the quotes, the parts are in turn outside a string and inside one.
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

/// A list has one pair of brackets, or none. One that is cut short would be read as a smaller board,
/// and a list of lists as one column.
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

fn read_grid(lines: &[NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    let rows = symbols::split_into_cells(lines)?;
    // An empty field could be an open cell with no number, or a covered one.
    let with_empty_field = rows.iter().find(|row| row.cells.contains(&' '));
    match with_empty_field.or(rows.first().filter(|_| drawing::may_have_row_numbers(lines))) {
        Some(row) => Err(BadLayout::Ambiguous { line: row.line }),
        None => Ok(rows),
    }
}
