//! Explains an open or a chord by what the board showed before it, for a review or an exercise.

use super::board::{Overlay, Overlays};
use super::cells::cell_text;
use super::hint::{overlays, percent, reason_text};
use crate::cli::frontends::traits::{CLOSE, Judgement};
use crate::mines::{Action, Cell, Hint, Mines, Move, Remark, Tile, Verdict};
use crate::text::{Text, text};
use crate::{Coach, View};

/// A guess with no more than this much risk above the safest is a near miss.
const CLOSE_RISK: f64 = 0.03;

/// What to draw on the board, and the words that go with it.
pub struct Explanation {
    pub overlays: Overlays,
    pub reason: Text,
    /// The better move, if `reason` is the proof that this one was a mine.
    pub better: Text,
}

pub fn is_mistake(remark: &Remark) -> bool {
    matches!(remark.verdict, Verdict::PoorGuess | Verdict::NeedlessGuess { .. })
}

/// The cells that a move risks: its own for an open, and the covered ones around it for a chord.
fn risked_cells(before: &View<Mines>, remark: &Remark) -> Vec<Cell> {
    let board = before.known();
    let around = board.neighbours(remark.cell).filter(|_| remark.action == Action::Chord);
    around.chain([remark.cell]).filter(|&cell| board.tile(cell) == Some(Tile::Covered)).collect()
}

/// The proof that one of the cells of a move has this `risk`, which is 0 or 1.
fn proof_of(before: &View<Mines>, remark: &Remark, risk: f64) -> Option<Hint> {
    let cells = risked_cells(before, remark).into_iter().filter(|_| remark.risk == risk);
    let mut proofs =
        cells.filter_map(|cell| Hint::proving(*before.settings(), before.known(), cell));
    proofs.find(|proof| proof.risk == risk)
}

/// Explains a guess. If it was on a proven mine, that proof comes first, and then the hint.
pub fn explain(before: &View<Mines>, remark: &Remark) -> Explanation {
    let board = before.known();
    let hint = is_mistake(remark).then(|| Mines::hint(before.settings(), board)).flatten();
    let hint_text = hint.as_ref().map_or_else(
        || text!("No cell was known to be safe.", "Não se conhecia nenhuma casa segura."),
        |hint| reason_text(hint, board),
    );
    let (mut overlays, reason, better) = match proof_of(before, remark, 1.0) {
        Some(proof) => {
            let better = text!("A better move: ", "Uma jogada melhor: ");
            let better = hint
                .map(|hint| better + cell_text(hint.open) + ". " + hint_text)
                .unwrap_or_default();
            (overlays(&proof), reason_text(&proof, board), better)
        }
        None => {
            let drawn = hint.filter(|hint| hint.risk == 0.0).map(|hint| overlays(&hint));
            (drawn.unwrap_or_default(), hint_text, Text::default())
        }
    };
    overlays.extend(risked_cells(before, remark).into_iter().map(|cell| (cell, Overlay::Guess)));
    Explanation { overlays, reason, better }
}

/// Judges the answer to an exercise. A puzzle has a safe cell, so there a guess is never good.
pub fn judge(before: &View<Mines>, play: Move) -> Option<Judgement> {
    let remark = Remark::on(*before.settings(), before.known(), play)?;
    let (cell, risk) = (remark.cell, percent(remark.risk));
    let reason = match remark.verdict {
        Verdict::Safe => proof_of(before, &remark, 0.0).map_or_else(
            || text!("The first cell is always safe.", "A primeira casa é sempre segura."),
            |proof| reason_text(&proof, before.known()),
        ),
        Verdict::GoodGuess => text!(
            "No cell was known to be safe. {cell} had a risk of {risk}, and the coach's cell had \
             no less.",
            "Não se conhecia nenhuma casa segura. {cell} tinha um risco de {risk}, e o da casa \
             escolhida pelo treinador não era menor.",
            cell = cell_text(cell),
            risk
        ),
        Verdict::PoorGuess | Verdict::NeedlessGuess { .. } => {
            let Explanation { reason, better, .. } = explain(before, &remark);
            if better.is_empty() {
                let is_close =
                    remark.least_risk > 0.0 && remark.risk < remark.least_risk + CLOSE_RISK;
                CLOSE.only_if(is_close)
                    + text!(
                        "The risk was {risk}. {reason}",
                        "O risco era de {risk}. {reason}",
                        risk,
                        reason
                    )
            } else {
                reason + "\n" + better
            }
        }
    };
    Some(Judgement { is_solved: !is_mistake(&remark), reason, drawing: Text::default() })
}
