//! Where the mines are, and the text grid that says so.

use std::fmt;
use std::str::FromStr;

use super::settings::{BadSettings, Cell, First, Grid, Settings};
use crate::rng::SeededRng;

/// Where the mines of a board are.
///
/// As text it has one row on each line: `*` is a mine and `.` a free cell. Blanks and empty lines
/// are ignored. So is a line that starts with `#`, unless it looks like a row, as `#...` does.
/// [`Layout::read`] takes the forms that other programs write too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    settings: Settings,
    mined: Vec<bool>,
}

impl Layout {
    /// The layout with a mine at each of these indexes. They must all be different, and as many
    /// as `settings` has mines.
    pub(super) fn of(settings: Settings, mines: impl IntoIterator<Item = usize>) -> Self {
        let mut mined = vec![false; settings.grid.area()];
        for index in mines {
            mined[index] = true;
        }
        // A layout does not record the rules that placed its mines, so reset them.
        let settings = settings.with_first(Default::default()).with_no_guess(false);
        Self { settings, mined }
    }

    /// Lays the mines at random, away from the `first` cell opened. A seed must give the same
    /// board in every release, so the order of these draws must never change.
    pub(super) fn random(settings: Settings, first: usize, rng: &mut SeededRng) -> Self {
        Self::of(settings, rng.sample(cells_for_mines(settings, first), settings.mines()))
    }

    /// The settings of a board of this size, with this many mines.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Whether `cell` has a mine.
    pub fn has_mine(&self, cell: Cell) -> bool {
        self.grid().index(cell).is_some_and(|index| self.mined[index])
    }

    /// Every mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        let mines = (0..self.mined.len()).filter(|&index| self.mined[index]);
        mines.map(|index| self.grid().cell(index))
    }

    pub(super) fn is_mine(&self, index: usize) -> bool {
        self.mined[index]
    }

    /// The number of mines around a cell.
    pub(super) fn adjacent(&self, index: usize) -> u8 {
        self.grid().neighbours(index).filter(|&other| self.mined[other]).count() as u8
    }

    /// Swaps the contents of two cells.
    pub(super) fn swap(&mut self, one: usize, other: usize) {
        self.mined.swap(one, other);
    }

    fn grid(&self) -> Grid {
        self.settings.grid
    }
}

/// The cells that may hold a mine when `first` is opened first.
pub(super) fn cells_for_mines(settings: Settings, first: usize) -> Vec<usize> {
    let grid = settings.grid;
    let mut kept_free = vec![first];
    let room = grid.area() - 1 - grid.neighbours(first).count();
    if settings.first() == First::Opening && settings.mines() <= room {
        kept_free.extend(grid.neighbours(first));
    }
    (0..grid.area()).filter(|index| !kept_free.contains(index)).collect()
}

impl FromStr for Layout {
    type Err = BadLayout;

    fn from_str(text: &str) -> Result<Self, BadLayout> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let (mut rows, mut cols, mut mined) = (0, 0, Vec::new());
        let mut lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
        for (line, row) in lines.clone() {
            if row.is_empty() || row.starts_with('#') {
                continue;
            }
            for symbol in row.chars().filter(|symbol| !symbol.is_whitespace()) {
                match symbol {
                    '*' | '.' => mined.push(symbol == '*'),
                    found => return Err(BadLayout::Symbol { line, found }),
                }
            }
            let found = mined.len() - rows * cols;
            if rows > 0 && found != cols {
                return Err(BadLayout::Uneven { line, expected: cols, found });
            }
            (rows, cols) = (rows + 1, found);
        }
        if rows == 0 {
            return Err(BadLayout::Empty);
        }
        if let Some((line, _)) = lines.find(|(_, row)| is_row_like_comment(row, cols)) {
            return Err(BadLayout::Symbol { line, found: '#' });
        }
        let mines = mined.iter().filter(|&&mine| mine).count();
        let settings = Settings::new(rows, cols, mines).map_err(BadLayout::Settings)?;
        Ok(Self { settings, mined })
    }
}

/// Whether a comment could be a row of about `cols` cells. Skipping it would change the board
/// silently. A line of only `#` is taken for a decoration.
fn is_row_like_comment(line: &str, cols: usize) -> bool {
    let mut symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
    line.starts_with('#')
        && line.contains(['*', '.'])
        && symbols.clone().count().abs_diff(cols) <= 1
        && symbols.all(|symbol| matches!(symbol, '#' | '*' | '.'))
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.mined.chunks(self.grid().cols) {
            let row: String = row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}

/// Why a text is not a layout. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLayout {
    /// There are no rows.
    #[error("the layout has no rows")]
    Empty,
    /// A character is neither a mine nor a free cell, or cannot stand there.
    #[error("line {line}: {found:?} is not a mine or a free cell")]
    Symbol {
        /// The number of the line.
        line: usize,
        /// The character that was found.
        found: char,
    },
    /// A cell between separators has more than one character.
    #[error("line {line}: cell {col} has more than one character")]
    LongCell {
        /// The number of the line.
        line: usize,
        /// The place of the cell in its row, from 1.
        col: usize,
    },
    /// A row is not as long as the first.
    #[error("line {line} has {found} cells, not {expected}")]
    Uneven {
        /// The number of the line.
        line: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// A line gives a size or a number of mines, and the rows do not agree with it.
    #[error("line {line} does not agree with the rows")]
    Disagrees {
        /// The number of the line.
        line: usize,
    },
    /// A line could be read in two ways, such as a row and a comment.
    #[error("line {line} can be read in two ways")]
    Ambiguous {
        /// The number of the line.
        line: usize,
    },
    /// A list is not closed.
    #[error("line {line}: a list is not closed")]
    Unclosed {
        /// The number of the line.
        line: usize,
    },
    /// An `.mbf` file is too short or too long, or has a mine twice or off the board.
    #[error("byte {byte} is wrong or missing")]
    Byte {
        /// The number of the byte, from 1.
        byte: usize,
    },
    /// The board is past a limit.
    #[error(transparent)]
    Settings(BadSettings),
}
