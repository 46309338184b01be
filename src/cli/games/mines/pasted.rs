//! Finds what this program's own output says about a board, when that output is given to `solve`.

use serde::Deserialize;

use super::text::{MINES_LEFT, NO_OPENING};
use crate::Lang;
use crate::cli::output::in_lang;
use crate::mines::First;

const LANGUAGES: [Lang; 2] = [Lang::English, Lang::Portuguese];

/// A position in a form that the library reads, and the settings that stood around it.
pub struct Pasted {
    pub text: String,
    pub mines: Option<usize>,
    pub first: First,
}

/// The parts of a round's JSON that make a position.
#[derive(Deserialize)]
struct RoundJson {
    settings: Option<SettingsJson>,
    board: Vec<String>,
}

#[derive(Deserialize)]
struct SettingsJson {
    rows: usize,
    cols: usize,
    mines: usize,
    first: Option<String>,
}

impl Pasted {
    /// Text that this program did not print stays as it is, less any colour codes.
    pub fn read(text: &str) -> Self {
        let text = anstream::adapter::strip_str(text).to_string();
        if let Ok(round) = serde_json::from_str(&text) {
            return Self::of_json(round);
        }
        let is_safe = LANGUAGES.iter().any(|&lang| text.contains(in_lang(NO_OPENING, lang)));
        Self { mines: counted_mines(&text), first: first_rule(is_safe), text }
    }

    /// The settings become the header of a `.mine` file, so that they are checked in the same way.
    fn of_json(RoundJson { settings, board }: RoundJson) -> Self {
        let (mut text, mut is_safe) = (board.join("\n"), false);
        if let Some(SettingsJson { rows, cols, mines, first }) = settings {
            text = format!("{cols}x{rows}x{mines}\n{text}");
            is_safe = first.as_deref() == Some("safe");
        }
        Self { text, mines: None, first: first_rule(is_safe) }
    }
}

fn first_rule(is_safe: bool) -> First {
    if is_safe { First::Safe } else { First::Opening }
}

/// The total of mines, from the counter under a board: the mines left, plus the flags.
fn counted_mines(text: &str) -> Option<usize> {
    let (_, after) =
        LANGUAGES.iter().find_map(|&lang| text.split_once(in_lang(MINES_LEFT, lang)))?;
    let left: isize = after.split_whitespace().next()?.parse().ok()?;
    text.split_whitespace().filter(|&word| word == "F").count().checked_add_signed(left)
}
