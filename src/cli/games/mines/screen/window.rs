//! The part of the board that fits the terminal, and the cursor in it.

use std::ops::Range;

use anstream::adapter::strip_str;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use crate::cli::game::RoundView;
use crate::cli::games::mines::board::{self, MARGIN};
use crate::cli::games::mines::text::counters_text;
use crate::cli::terminal::style::{FAINT, STRONG, paint};
use crate::cli::verbs::heading;
use crate::mines::{Cell, Mines};
use crate::{Lang, View};

/// The lines of text above the column numbers, and below the board.
const LINES_ABOVE: usize = 2;
const LINES_BELOW: usize = 3;

pub struct Window {
    rows: Axis,
    cols: Axis,
    /// Where the last frame put the board: its first line, and the width of a cell.
    top: usize,
    cell_width: usize,
    has_colour: bool,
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
    pub fn new(view: &View<Mines>, has_colour: bool) -> Self {
        let Cell { row, col } = view.turns().last().map_or(Cell::new(1, 1), |turn| turn.play.cell);
        let rows = Axis::new(view.settings().rows(), row.into());
        let cols = Axis::new(view.settings().cols(), col.into());
        Self { rows, cols, top: 0, cell_width: 1, has_colour }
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
        // A cell's symbol is in its last column. A click just after it counts as that cell too.
        let across = usize::from(x).checked_sub(MARGIN + self.cell_width - 2)?;
        Some(Cell::new(row, self.cols.at(across / self.cell_width)?))
    }

    /// The text and control codes that draw the whole screen.
    pub fn frame(
        &mut self,
        round: &RoundView<Mines>,
        message: &str,
        (width, height): (usize, usize),
        lang: Lang,
    ) -> String {
        let settings = round.view.settings();
        self.cell_width = board::cell_width(settings, width - 1);
        let room = width.saturating_sub(MARGIN + 1) / self.cell_width;
        self.cols.scroll_to_fit(settings.cols(), room);
        let column_numbers = board::column_numbers(self.cols.visible.clone(), self.cell_width);
        self.top = LINES_ABOVE + column_numbers.len();
        self.rows.scroll_to_fit(settings.rows(), height.saturating_sub(self.top + LINES_BELOW));

        let arrows = self.rows.arrows("↑", "↓") + &self.cols.arrows("←", "→");
        let mut lines = vec![
            heading(round, lang),
            format!("{} · {} {arrows}", self.cursor(), counters_text(round, lang)),
        ];
        lines.extend(column_numbers);
        lines.extend(self.rows.visible.clone().map(|row| self.row(row, round.view)));
        let message = textwrap::wrap(message, width);
        lines.extend(
            [0, 1].map(|line| message.get(line).map(ToString::to_string).unwrap_or_default()),
        );
        lines.push(paint(FAINT, keys_help(round.view.status().is_over(), lang)));

        let positioned = lines.iter().take(height).zip(0..).map(|(line, y)| {
            let line = if self.has_colour { line.clone() } else { strip_str(line).to_string() };
            format!("{}{}{line}", MoveTo(0, y), Clear(ClearType::CurrentLine))
        });
        let rest = (lines.len() < height).then(|| Clear(ClearType::FromCursorDown).to_string());
        positioned.chain(rest).collect()
    }

    /// Brackets mark the cursor, so that it shows without colour too.
    fn row(&self, row: usize, view: &View<Mines>) -> String {
        let cursor = self.cursor();
        board::row(row, self.cols.visible.clone(), |cell| {
            let (style, glyph) = board::glyph(view, cell);
            let follows_cursor = cell == Cell::new(cursor.row, cursor.col + 1);
            let gap =
                " ".repeat(self.cell_width - 1 - usize::from(cell == cursor || follows_cursor));
            if cell == cursor {
                let (open, close) = (paint(STRONG, '['), paint(STRONG, ']'));
                format!("{gap}{open}{}{close}", paint(style.invert(), glyph))
            } else {
                gap + &paint(style, glyph)
            }
        })
    }
}

fn keys_help(is_over: bool, lang: Lang) -> &'static str {
    if is_over {
        return lang.pick("q leave · u undo", "q sair · u desfazer");
    }
    lang.pick(
        "arrows move · space/click open · f/right-click flag · ? hint · u undo · q leave",
        "setas · espaço/clique abre · f/botão dir. marca · ? dica · u desfaz · q sai",
    )
}
