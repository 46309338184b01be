//! The lines of the full screen: the heading, the board, a message and the keys.

use textwrap::core::display_width;

use super::controls::{KEYS_HELP, KEYS_LINE, KEYS_LINE_AFTER_ROUND};
use super::state::ScreenState;
use crate::cli::commands::round::heading;
use crate::cli::frontends::mines::board::{self, Face, Overlay, cursor_style, face, symbol};
use crate::cli::frontends::mines::cells::cell_text;
use crate::cli::frontends::mines::summary::counters_text;
use crate::cli::frontends::traits::RoundView;
use crate::cli::output::OutputMode;
use crate::cli::terminal::style::{FAINT, STRONG, paint, paragraphs, styled, without_colour};
use crate::cli::terminal::width::wrap;
use crate::mines::Cell;
use crate::text::table::Table;
use crate::text::{Text, sanitize, text};
use crate::{Lang, Status};

/// The heading and the counters.
const LINES_ABOVE: usize = 2;
/// The lines that are kept for a message, so that the keys under it stay still. With these, an
/// expert board just fits 24 lines. A longer message makes the board scroll.
const MESSAGE_LINES: usize = 3;

/// What a screen of this width and height shows. No line is wider than the screen.
pub fn lines(
    state: &mut ScreenState,
    (width, height): (usize, usize),
    mode: OutputMode,
) -> Vec<String> {
    let lang = mode.lang;
    if state.shows_help {
        return help_lines((width, height), lang);
    }
    let message = message_lines(state.shown_message().get(lang), width, height / 3);

    let settings = state.stored.round.view().settings();
    // Without colour, overlays can be read only with a gap between the cells.
    let needs_gaps = !mode.has_tiles && !state.overlays.is_empty();
    let cell_width =
        if needs_gaps { 3 } else { board::cell_width(settings, width - 1, mode.has_tiles) };
    let board_height = height.saturating_sub(LINES_ABOVE + message.len() + 1);
    let column_numbers = state.window.fit(settings, cell_width, LINES_ABOVE, (width, board_height));

    let (round, window) = (&RoundView::new(&state.stored), &state.window);
    let place = format!("{} {}", cell_text(window.cursor()).get(lang), window.arrows());
    let counters = format!("{} · {}", place.trim_end(), counters_text(round).get(lang));
    let mut lines = vec![cut(heading(round).get(lang), width), cut(&counters, width)];
    lines.extend(column_numbers);
    let (rows, cols) = window.visible();
    let draw = |cell| {
        if mode.has_tiles { tile(state, cell) } else { plain_cell(state, cell, cell_width) }
    };
    lines.extend(rows.map(|row| board::row(row, cols.clone(), draw)));
    lines.extend(message);
    let keys = if round.view.status().is_over() { KEYS_LINE_AFTER_ROUND } else { KEYS_LINE };
    lines.push(styled(FAINT, cut(keys.get(lang), width)));
    lines
}

/// Wraps a message. One that is too long loses its middle, because a hint ends with its answer.
fn message_lines(message: &str, width: usize, most: usize) -> Vec<String> {
    let mut lines: Vec<String> =
        textwrap::wrap(message, width).into_iter().map(Into::into).collect();
    if lines.len() > most && most > MESSAGE_LINES {
        lines.splice(most - 3..lines.len() - 2, ["…".into()]);
    }
    lines.resize(lines.len().max(MESSAGE_LINES).min(most), String::new());
    lines
}

/// An overlay does not hide a flag, since a click there acts on the flag. It only colours it.
fn face_of(state: &ScreenState, cell: Cell, is_tile: bool) -> Face {
    let (view, overlay) = (state.shown_view(), state.overlays.get(&cell).copied());
    let face = face(view, cell, overlay, is_tile);
    match (symbol(view, cell), overlay) {
        ('F', Some(Overlay::Risk(0.0))) => Face { text: " !".into(), ..face },
        ('F', _) => Face { text: " F".into(), ..face },
        _ => face,
    }
}

/// Nobody copies text from the full screen, so its flags and mines can be pictures.
fn tile(state: &ScreenState, cell: Cell) -> String {
    let view = state.shown_view();
    let Face { mut style, text } = face_of(state, cell, true);
    let text = match text.as_str() {
        " #" | " ·" => "  ",
        " F" => " ⚑",
        " *" if view.status() == Status::Won => " ⚑",
        " *" | " X" => " ●",
        " !" => " ✗",
        other => other,
    };
    if cell == state.window.cursor() && !state.stored.round.view().status().is_over() {
        style = cursor_style(symbol(view, cell));
    }
    styled(style, text)
}

/// Brackets mark the cursor, so that it shows without colour. The right one takes the gap before
/// the next cell.
fn plain_cell(state: &ScreenState, cell: Cell, width: usize) -> String {
    let (cursor, face) = (state.window.cursor(), face_of(state, cell, false));
    if cell == cursor {
        return format!("{:>1$}]", format!("[{}", face.text.trim_start()), width);
    }
    let follows_cursor = cell == Cell::new(cursor.row, cursor.col + 1);
    board::draw(&face, width - usize::from(follows_cursor), false)
}

/// The table of keys, with a title and the way back if there is room for them.
fn help_lines((width, height): (usize, usize), lang: Lang) -> Vec<String> {
    let mut table = Table::new("<<");
    for [keys, meaning] in KEYS_HELP {
        table.row([paint(STRONG, keys), meaning]);
    }
    let fitted = table.fit(width);
    let whole = paragraphs([
        paint(STRONG, text!("The keys", "Teclas")),
        fitted.clone(),
        paint(FAINT, text!("Any other key goes back.", "Carregue noutra tecla para voltar.")),
    ]);
    // On a narrow screen, a list takes fewer lines than a table.
    let item = |[keys, meaning]: [Text; 2]| paint(STRONG, keys) + ": " + meaning;
    let list = Text::join(KEYS_HELP.map(item), "\n").map(|list| wrap(list, width));
    // If nothing fits, the lines are cut, so that every key is still shown.
    let fits = |text: &Text| text.get(lang).lines().count() <= height;
    let text = [whole, fitted, list].into_iter().find(fits).unwrap_or_else(|| table.to_text());
    text.get(lang).lines().map(|line| cut(line, width)).collect()
}

/// Drops the last parts of a line such as `a · b · c`, until it fits.
fn cut(mut line: &str, width: usize) -> String {
    while display_width(line) > width {
        match line.rsplit_once(" · ") {
            Some((start, _)) => line = start,
            None => return sanitize(&without_colour(line), width),
        }
    }
    line.into()
}
