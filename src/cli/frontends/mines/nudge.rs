//! `mines hint --nudge`: the numbers of a hint's proof, without the cell that they prove.

use serde::Serialize;

use super::board::{Overlay, Overlays, board_with_legend, cell_json};
use super::hint::{Advice, name_numbers};
use crate::cli::app::App;
use crate::cli::commands::round::{self, Nudge};
use crate::cli::output::CommandResult;
use crate::mines::{Board, Cell, Hint, Mines, Reason};
use crate::text::{Text, text};

#[derive(Serialize)]
struct NudgeJson {
    has_safe: bool,
    look_at: Vec<[u16; 2]>,
}

pub fn nudge(app: &mut App) -> CommandResult {
    let advice = Advice::take(app)?;
    let (view, hint) = (advice.stored.round.view(), &advice.hint);
    let look_at = numbers(hint).iter().copied().map(cell_json).collect();
    let nudge = Nudge {
        json: NudgeJson { has_safe: hint.risk == 0.0, look_at },
        drawing: board_with_legend(view, &overlays(hint), app.mode),
        reason: reason_text(&advice),
    };
    Ok(round::nudge_reply::<Mines>(nudge, &advice.stored.meta, app.mode))
}

/// The open cells whose numbers give the proof.
pub fn numbers(hint: &Hint) -> &[Cell] {
    if let Reason::Numbers(numbers) = &hint.reason { numbers } else { &[] }
}

pub fn overlays(hint: &Hint) -> Overlays {
    numbers(hint).iter().map(|&cell| (cell, Overlay::Used)).collect()
}

pub fn reason_text(advice: &Advice) -> Text {
    let (hint, board) = (&advice.hint, advice.stored.round.view().known());
    let question = match hint.reason {
        Reason::FirstMove => {
            return text!("The first cell is always safe.", "A primeira casa é sempre segura.");
        }
        Reason::Numbers(_) => question_text(hint, board),
        Reason::MineCount => text!(
            "To find it, count the mines that are left, and where they must be.",
            "Para a encontrar, conte as minas que faltam e veja onde têm de estar."
        ),
        Reason::FiftyFifty | Reason::Endgame { .. } | Reason::BestGuess { .. } => {
            return text!(
                "No cell is known to be safe, so you must guess. A number that needs one mine \
                 among many cells makes each of them a small risk. A cell far from any number may \
                 be safer still.",
                "Não se conhece nenhuma casa segura, por isso tem de arriscar. Se a um número só \
                 falta uma mina e há muitas casas tapadas à volta, o risco de cada uma é baixo. \
                 Uma casa longe dos números pode ter um risco ainda menor."
            );
        }
    };
    if advice.is_about_a_flag() {
        return text!(
            "One of your flags is on a safe cell, so do not trust them here. ",
            "Uma das suas bandeiras está numa casa segura, por isso não se fie nelas aqui. "
        ) + question;
    }
    text!("There is a safe cell. ", "Há uma casa segura. ") + question
}

/// The question that leads to the hardest step of a proof.
fn question_text(hint: &Hint, board: &Board) -> Text {
    let names = |cells: &[Cell]| name_numbers(cells, board);
    let except = |used: &[Cell]| -> Vec<Cell> {
        numbers(hint).iter().copied().filter(|one| !used.contains(one)).collect()
    };
    let pair = hint.steps.iter().find_map(|step| Some([step.mine_side?, step.safe_side?]));
    match (pair, hint.steps.last().and_then(|step| step.safe_side)) {
        (Some(pair), _) => {
            let rest = except(&pair);
            let also = text!(
                " You also need {rest}.",
                " Tenha também em conta {rest}.",
                rest = names(&rest)
            );
            text!(
                "Compare {pair}: how many mines must be in the covered cells that they share?",
                "Compare {pair}: quantas minas têm de estar nas casas tapadas vizinhas de ambos?",
                pair = names(&pair),
            ) + also.only_if(!rest.is_empty())
        }
        (None, Some(last)) => {
            let rest = except(&[last]);
            text!(
                "First use {rest} to find mines. ",
                "Comece por ver que minas se deduzem com {rest}. ",
                rest = names(&rest)
            )
            .only_if(!rest.is_empty())
                + text!(
                    "How many more mines does {last} need?",
                    "De quantas minas ainda precisa {last}?",
                    last = names(&[last])
                )
        }
        (None, None) => text!(
            "Try each way to place the mines of {all}, and see which cell is always free.",
            "Experimente todas as disposições de minas compatíveis com {all} e veja que casa fica \
             sempre sem mina.",
            all = names(numbers(hint)),
        ),
    }
}
