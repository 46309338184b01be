//! Reads a layout, or a position, in the forms that people and other programs write.
//!
//! The content shows which form it is. What could be read in two ways is refused, and never guessed at.

mod drawing;
mod lists;
mod programs;
mod snapshot;
mod symbols;

pub(super) use snapshot::Snapshot;

use super::layout::{BadLayout, Layout};
use super::settings::Settings;

/// A line of the text, and its number from 1.
#[derive(Clone, Copy)]
struct NumberedLine<'a> {
    number: usize,
    text: &'a str,
}

/// One row of the board, with a character for each cell, and the line that it came from.
struct Row {
    line: usize,
    cells: Vec<char>,
}

impl Layout {
    /// Reads a layout from a text in any of these forms.
    ///
    /// | Form | Looks like |
    /// |---|---|
    /// | a grid | `*`, `x`, `X` or `M` for a mine, and `.`, `-`, `o`, `·` or a digit for a free cell. If there is no such mine, `#` is one, or else `1` among `0`. Blanks, commas or semicolons may separate the cells |
    /// | with a size | `ROWS COLS` above a grid, and perhaps `0 0` below it |
    /// | nested lists | `[[0,1],[0,0]]` |
    /// | `.mine` | `COLSxROWSxMINES`, then rows in which `F`, `M`, `m` and `?` are mines |
    /// | RAWVF | `Key: value` lines, `Board:`, and then rows of `*` and `0` |
    ///
    /// ```
    /// use quente_e_frio::mines::Layout;
    ///
    /// assert_eq!(Layout::read("[[0,1],[0,0]]")?, Layout::read("2 2\n1x\n11")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is in none of them, or the board is past a limit.
    pub fn read(text: &str) -> Result<Self, BadLayout> {
        // The plain form comes first, so that it always means what `parse` takes it to mean.
        if let Ok(layout) = text.parse() {
            return Ok(layout);
        }
        let lines = split_lines(text);
        lists::read(&lines)
            .or_else(|| programs::read_rawvf(&lines))
            .or_else(|| programs::read_mine_file(&lines))
            .unwrap_or_else(|| symbols::read(&lines))
    }
}

/// The lines of a text. They may end in LF, CR LF or CR.
fn split_lines(text: &str) -> Vec<NumberedLine<'_>> {
    let lines = text.trim_start_matches('\u{feff}').split("\r\n");
    let numbered = (1..).zip(lines.flat_map(|line| line.split(['\n', '\r'])));
    numbered.map(|(number, text)| NumberedLine { number, text }).collect()
}

impl NumberedLine<'_> {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The line as a row whose cells stand side by side, or between blanks.
    fn to_row(self) -> Row {
        let cells = self.text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        Row { line: self.number, cells }
    }
}

/// Makes a layout from rows in which each cell is one of the `mines` or one of the `free` symbols.
fn layout_from_rows(rows: &[Row], mines: &str, free: &str) -> Result<Layout, BadLayout> {
    let cols = check_rows(rows, &format!("{mines}{free}"))?;
    let cells = rows.iter().flat_map(|row| &row.cells).enumerate();
    let mined: Vec<usize> =
        cells.filter(|(_, symbol)| mines.contains(**symbol)).map(|(index, _)| index).collect();
    let settings = Settings::new(rows.len(), cols, mined.len()).map_err(BadLayout::Settings)?;
    Ok(Layout::of(settings, mined))
}

/// Checks that the rows have only these symbols, and all have one length. Returns that length.
fn check_rows(rows: &[Row], symbols: &str) -> Result<usize, BadLayout> {
    let expected = rows.first().ok_or(BadLayout::Empty)?.cells.len();
    for &Row { line, ref cells } in rows {
        if let Some(&found) = cells.iter().find(|&&symbol| !symbols.contains(symbol)) {
            return Err(BadLayout::Symbol { line, found });
        }
        if cells.len() != expected {
            return Err(BadLayout::Uneven { line, expected, found: cells.len() });
        }
    }
    Ok(expected)
}
