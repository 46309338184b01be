//! The lines of the full screen: the heading, the board, a message and the keys.

use textwrap::core::display_width;

use super::controls::{KEYS_HELP, KEYS_LINE};
use super::sitting::Sitting;
use crate::cli::game::RoundView;
use crate::cli::games::mines::board;
use crate::cli::games::mines::face::{Face, cursor_style, face, symbol};
use crate::cli::games::mines::text::counters_text;
use crate::cli::output::{OutputMode, in_lang};
use crate::cli::terminal::style::{FAINT, STRONG, paint};
use crate::cli::verbs::heading;
use crate::mines::Cell;
use crate::table::{Table, sanitize};
use crate::{Lang, Status};

/// The heading and the counters.
const LINES_ABOVE: usize = 2;
/// The lines that are kept for a message, so that the keys under it stay still. With these, an
/// expert board just fits 24 lines. A longer message makes the board scroll.
const MESSAGE_LINES: usize = 3;

/// What a screen of this width and height shows. No line is wider than the screen.
pub fn lines(
    sitting: &mut Sitting,
    (width, height): (usize, usize),
    mode: OutputMode,
) -> Vec<String> {
    let lang = mode.lang;
    if sitting.shows_help {
        return help_lines(width, lang);
    }
    let mut message: Vec<String> =
        textwrap::wrap(&sitting.message, width).into_iter().map(Into::into).collect();
    message.resize(message.len().max(MESSAGE_LINES).min(height / 3), String::new());

    let settings = sitting.stored.round.view().settings();
    // Without colour, marks can be read only with a gap between the cells.
    let needs_gaps = !mode.has_tiles && !sitting.marks.is_empty();
    let cell_width =
        if needs_gaps { 3 } else { board::cell_width(settings, width - 1, mode.has_tiles) };
    let board_height = height.saturating_sub(LINES_ABOVE + message.len() + 1);
    let column_numbers =
        sitting.window.fit(settings, cell_width, LINES_ABOVE, (width, board_height));

    let (round, window) = (&RoundView::new(&sitting.stored), &sitting.window);
    let place = format!("{} {}", window.cursor(), window.arrows());
    let counters = format!("{} · {}", place.trim_end(), counters_text(round, lang));
    let mut lines = vec![cut(&heading(round, lang), width), cut(&counters, width)];
    lines.extend(column_numbers);
    let (rows, cols) = window.visible();
    let draw = |cell| {
        if mode.has_tiles { tile(sitting, cell) } else { plain_cell(sitting, cell, cell_width) }
    };
    lines.extend(rows.map(|row| board::row(row, cols.clone(), draw)));
    lines.extend(message);
    lines.push(paint(FAINT, cut(in_lang(KEYS_LINE, lang), width)));
    lines
}

fn face_of(sitting: &Sitting, cell: Cell, is_tile: bool) -> Face {
    face(sitting.stored.round.view(), cell, sitting.marks.get(&cell).copied(), is_tile)
}

/// Nobody copies text from the full screen, so its flags and mines can be pictures.
fn tile(sitting: &Sitting, cell: Cell) -> String {
    let view = sitting.stored.round.view();
    let Face { mut style, text } = face_of(sitting, cell, true);
    let text = match text.as_str() {
        " #" | " ·" => "  ",
        " F" => " ⚑",
        " *" if view.status() == Status::Won => " ⚑",
        " *" | " X" => " ●",
        " !" => " ✗",
        other => other,
    };
    if cell == sitting.window.cursor() && !view.status().is_over() {
        style = cursor_style(symbol(view, cell));
    }
    paint(style, text)
}

/// Brackets mark the cursor, so that it shows without colour. The right one takes the gap before
/// the next cell.
fn plain_cell(sitting: &Sitting, cell: Cell, width: usize) -> String {
    let (cursor, face) = (sitting.window.cursor(), face_of(sitting, cell, false));
    if cell == cursor {
        return format!("{:>1$}]", format!("[{}", face.text.trim_start()), width);
    }
    let follows_cursor = cell == Cell::new(cursor.row, cursor.col + 1);
    board::draw(&face, width - usize::from(follows_cursor), false)
}

fn help_lines(width: usize, lang: Lang) -> Vec<String> {
    let mut table = Table::new("<<");
    for [keys, meaning] in KEYS_HELP {
        table.row([&paint(STRONG, in_lang(keys, lang)), in_lang(meaning, lang)]);
    }
    let text = format!(
        "{}\n\n{table}\n\n{}",
        paint(STRONG, lang.pick("The keys", "As teclas")),
        paint(FAINT, lang.pick("Any other key goes back.", "Qualquer outra tecla volta atrás.")),
    );
    textwrap::wrap(&text, width).into_iter().map(Into::into).collect()
}

/// Drops the last parts of a line such as `a · b · c`, until it fits.
fn cut(mut line: &str, width: usize) -> String {
    while display_width(line) > width {
        match line.rsplit_once(" · ") {
            Some((start, _)) => line = start,
            None => return sanitize(&anstream::adapter::strip_str(line).to_string(), width),
        }
    }
    line.into()
}
