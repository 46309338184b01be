//! The viewport: the part of the board that fits the terminal, and the cursor in it.

use std::ops::Range;

use crate::View;
use crate::cli::frontends::mines::board::{self, MARGIN};
use crate::mines::{Cell, Mines, Settings};

pub struct Window {
    rows: Axis,
    cols: Axis,
    /// Where the last frame put the board: its first line, its first column and a cell's width.
    top: usize,
    left: usize,
    cell_width: usize,
}

/// The cursor and the visible part of the board in one direction. All count from 1.
struct Axis {
    length: usize,
    cursor: usize,
    visible: Range<usize>,
}

impl Axis {
    fn new(length: usize, cursor: usize) -> Self {
        Self { length, cursor, visible: 1..1 }
    }

    fn move_cursor(&mut self, by: i32) {
        self.cursor = self.cursor.saturating_add_signed(by as isize).clamp(1, self.length);
    }

    /// Scrolls as little as possible, so that `room` cells show the cursor and its neighbours.
    fn scroll_to_fit(&mut self, length: usize, room: usize) {
        (self.length, self.cursor) = (length, self.cursor.min(length));
        let room = room.clamp(1, length);
        let margin = usize::from(room > 2);
        let latest_start = self.cursor - margin;
        let earliest_start = (self.cursor + margin + 1).saturating_sub(room);
        let first = self.visible.start.min(latest_start).max(earliest_start);
        let first = first.clamp(1, length + 1 - room);
        self.visible = first..first + room;
    }

    /// The row or column at this index of the visible part.
    fn at(&self, index: usize) -> Option<u16> {
        self.visible.clone().nth(index).map(|number| number as u16)
    }

    /// Arrows for the sides on which the board goes on.
    fn arrows(&self, before: &str, after: &str) -> String {
        let before = if self.visible.start > 1 { before } else { "" };
        let after = if self.visible.end <= self.length { after } else { "" };
        format!("{before}{after}")
    }
}

impl Window {
    pub fn new(view: &View<Mines>) -> Self {
        let Cell { row, col } = view.turns().last().map_or(Cell::new(1, 1), |turn| turn.play.cell);
        let rows = Axis::new(view.settings().rows(), row.into());
        let cols = Axis::new(view.settings().cols(), col.into());
        Self { rows, cols, top: 0, left: 0, cell_width: 1 }
    }

    pub fn cursor(&self) -> Cell {
        Cell::new(self.rows.cursor as u16, self.cols.cursor as u16)
    }

    pub fn set_cursor(&mut self, cell: Cell) {
        (self.rows.cursor, self.cols.cursor) = (cell.row.into(), cell.col.into());
    }

    pub fn move_cursor(&mut self, down: i32, right: i32) {
        self.rows.move_cursor(down);
        self.cols.move_cursor(right);
    }

    /// The cell at a position on the screen. `x` and `y` count from 0.
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Cell> {
        let row = self.rows.at(usize::from(y).checked_sub(self.top)?)?;
        let across = usize::from(x).checked_sub(self.left)?;
        Some(Cell::new(row, self.cols.at(across / self.cell_width)?))
    }

    /// Scrolls to the cursor, in a space that starts at line `top` and has this width and height.
    /// The numbers of the columns take the first lines of that space, and are returned.
    pub fn fit(
        &mut self,
        settings: &Settings,
        cell_width: usize,
        top: usize,
        (width, height): (usize, usize),
    ) -> Vec<String> {
        self.cols.scroll_to_fit(settings.cols(), width.saturating_sub(MARGIN + 1) / cell_width);
        let column_numbers = board::column_numbers(self.cols.visible.clone(), cell_width);
        self.rows.scroll_to_fit(settings.rows(), height.saturating_sub(column_numbers.len()));
        // In a wide cell the symbol comes last, so a click just after it counts as that cell.
        (self.left, self.cell_width) = (MARGIN + cell_width - 2, cell_width);
        self.top = top + column_numbers.len();
        column_numbers
    }

    /// The rows and the columns that are on the screen.
    pub fn visible(&self) -> (Range<usize>, Range<usize>) {
        (self.rows.visible.clone(), self.cols.visible.clone())
    }

    pub fn arrows(&self) -> String {
        self.rows.arrows("↑", "↓") + &self.cols.arrows("←", "→")
    }
}
