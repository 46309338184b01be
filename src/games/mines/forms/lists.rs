//! Nested lists, as programs print them: `[[0,1],[0,0]]`, on one line or on several.

use super::symbols::{is_text_comment, layout_of_symbols, split_fields};
use super::{NumberedLine, Row};
use crate::games::mines::{BadLayout, Layout};

/// `None` if the text does not start with a list.
pub(super) fn read(lines: &[NumberedLine]) -> Option<Result<Layout, BadLayout>> {
    let first = lines.iter().position(|line| !line.is_blank() && !is_text_comment(line))?;
    let is_list = lines[first].text.trim_start().starts_with('[');
    is_list.then(|| layout_of_symbols(&inner_lists(&lines[first..])?))
}

/// Each inner list as a row.
fn inner_lists(lines: &[NumberedLine]) -> Result<Vec<Row>, BadLayout> {
    let (mut rows, mut items) = (Vec::new(), String::new());
    // The line on which each list that is still open began.
    let mut open: Vec<usize> = Vec::new();
    let mut is_finished = false;
    for line in lines {
        for symbol in line.text.chars() {
            match (symbol, &open[..]) {
                ('[', [] | [_]) if !is_finished => open.push(line.number),
                (']', &[_, number]) => {
                    rows.push(to_row(NumberedLine { number, text: &items })?);
                    items.clear();
                    open.pop();
                }
                (']', [_]) => (open, is_finished) = (Vec::new(), true),
                (_, [_, _]) if symbol != '[' => items.push(symbol),
                (',', [_]) => {}
                _ if symbol.is_whitespace() => {}
                _ => return Err(BadLayout::Symbol { line: line.number, found: symbol }),
            }
        }
    }
    open.last().map_or(Ok(rows), |&line| Err(BadLayout::Unclosed { line }))
}

/// The items of a list may end with a comma, as in Python, or have only blanks between, as NumPy's do.
fn to_row(items: NumberedLine) -> Result<Row, BadLayout> {
    let text = items.text.trim();
    let text = if text.contains(',') {
        text.strip_suffix(',').unwrap_or(text).to_owned()
    } else {
        text.split_whitespace().collect::<Vec<_>>().join(",")
    };
    split_fields(NumberedLine { text: &text, ..items }, ',')
}
