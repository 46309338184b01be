//! Draws each cell's chance of a mine.

use anstyle::{Ansi256Color, AnsiColor};

use super::board::{glyph, grid};
use crate::cli::paint::paint;
use crate::games::mines::Mines;
use crate::lang::Lang;
use crate::round::View;

/// The board with each covered cell's risk, in green through yellow to red.
pub(super) fn heat_map(
    risks: &[Vec<Option<f64>>],
    exact: bool,
    view: &View<Mines>,
    lang: Lang,
) -> String {
    const HEAT: [u8; 10] = [151, 187, 223, 222, 216, 215, 209, 209, 203, 203];
    let on = |colour: u8| AnsiColor::Black.on(Ansi256Color(colour));
    let map = grid(view.settings(), 3, |cell| {
        let text = match risks[usize::from(cell.row) - 1][usize::from(cell.col) - 1] {
            None => paint(glyph(view, cell).0, format!(" {}", glyph(view, cell).1)),
            Some(0.0) => paint(on(78), "ok"),
            Some(1.0) => paint(on(167), "**"),
            Some(risk) => {
                let percent = ((risk * 100.0).round() as usize).clamp(1, 99);
                paint(on(HEAT[percent / 10]), format!("{percent:02}"))
            }
        };
        format!(" {text}")
    });
    let key = lang.pick(
        "ok safe · ** mine · 01–99 chance of a mine, in per cent",
        "ok segura · ** mina · 01–99 probabilidade de mina, em percentagem",
    );
    let estimate = if exact { "" } else { lang.pick(" (estimated)", " (estimada)") };
    format!("{map}\n\n{key}{estimate}")
}
