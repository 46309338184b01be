//! Minesweeper on the command line, `quente mines`: what the shared verbs need from it, and its JSON.

mod board;
mod board_file;
mod cells;
mod commands;
mod errors;
mod hint;
mod nudge;
mod reasons;
mod review;
mod screen;
mod setup;
mod solve;
mod summary;
mod wording;

pub use commands::{Command, run};

use serde::Serialize;

use crate::cli::args::portuguese_names::translate;
use crate::cli::frontends::traits::{GameCli, Grades, Judgement, RoundView};
use crate::cli::output::{Error, ErrorCode, OutputMode};
use crate::cli::terminal::style::{COMMAND, lines, paint};
use crate::mines::{self, Cell, MAX_PUZZLE_CELLS, Mines, Move, Remark, Secret, Settings, Verdict};
use crate::text::{Text, tenths_text, text};
use crate::{Round, Seed, Turn, View};
use board::{board_rows, cell_json};
use summary::{
    same_board_command, seconds_since_start, three_bv, three_bv_per_second, three_bv_text,
    time_for_records, time_played, verdict,
};

impl GameCli for Mines {
    const RECORD_IS_TIME: bool = true;
    const CAN_BE_UNAIDED: bool = false;

    fn random_round(settings: Option<Settings>) -> Result<Round<Self>, Error> {
        let settings = settings.unwrap_or_default();
        // An earlier release saved no-guess settings for which there is no board.
        settings.can_deal().map_err(errors::bad_settings_error)?;
        Ok(Round::random(settings))
    }

    fn ending_text(round: &RoundView<Self>) -> Text {
        if round.view.is_exercise() {
            return verdict(round);
        }
        let label = text!("To deal this board again:", "Para repetir este tabuleiro:");
        let again = same_board_command(round)
            .map(|again| label + "\n  " + paint(COMMAND, translate(&again)));
        lines([Some(verdict(round)), three_bv_text(round), again].into_iter().flatten())
    }

    fn review_text(
        remarks: &[Remark],
        round: &RoundView<Self>,
        all: bool,
        mode: OutputMode,
    ) -> Text {
        review::review_text(remarks, round.view, all, mode)
    }

    fn record_value(round: &RoundView<Self>) -> Option<u64> {
        time_for_records(round)
    }

    fn record_value_text(milliseconds: u64) -> Text {
        tenths_text(milliseconds)
    }

    fn grades(remarks: &[Remark], view: &View<Self>) -> Grades {
        review::grades(remarks, view)
    }

    /// A flag proves nothing, so it is not a part of the position.
    fn position_key(view: &View<Self>) -> String {
        format!("{:?} {}", view.settings(), board_rows(view).concat().replace('F', "#"))
    }

    fn puzzle(settings: Option<Settings>, seed: Seed) -> Result<Round<Self>, Error> {
        let settings = settings.unwrap_or_default();
        let refusal = |message, hint| Error::new(ErrorCode::BadSettings, message, hint);
        if settings.rows() * settings.cols() > MAX_PUZZLE_CELLS {
            return Err(refusal(
                text!(
                    "A puzzle has at most {MAX_PUZZLE_CELLS} cells.",
                    "Um enigma tem no máximo {MAX_PUZZLE_CELLS} casas."
                ),
                text!("Choose a smaller board.", "Escolha um tabuleiro mais pequeno."),
            ));
        }
        mines::puzzle(settings, seed).ok_or_else(|| {
            refusal(
                text!(
                    "No puzzle was found on such a board.",
                    "Não se encontrou nenhum enigma num tabuleiro assim."
                ),
                text!(
                    "Give it mines in about a sixth of its cells, or use --preset.",
                    "Ponha minas em cerca de um sexto das casas ou use --tabuleiro."
                ),
            )
        })
    }

    fn task_text(is_puzzle: bool) -> Text {
        if is_puzzle {
            return text!(
                "Open a cell that is proven safe. No single number proves one, so compare them.",
                "Abra uma casa que seja de certeza segura. Nenhum número chega por si só: \
                 compare-os."
            );
        }
        text!(
            "Open a cell that is proven safe, or else the least risky. A flag proves nothing.",
            "Abra uma casa que seja de certeza segura ou, se não houver, a de menor risco. As \
             bandeiras não provam nada."
        )
    }

    fn judge(before: &View<Self>, play: Move, _: bool) -> Option<Judgement> {
        reasons::judge(before, play)
    }

    fn speed(round: &RoundView<Self>) -> Option<f64> {
        three_bv_per_second(round)
    }

    fn turn_json(Turn { play, answer }: &Turn<Self>) -> impl Serialize {
        let Cell { row, col } = play.cell;
        TurnJson { action: play.action.to_string(), row, col, adjacent: answer.adjacent }
    }

    fn progress_json(round: &RoundView<Self>) -> impl Serialize {
        let view = round.view;
        ProgressJson {
            seconds: seconds_since_start(round.meta),
            time_ms: time_played(round),
            three_bv: three_bv(view),
            mines_left: view.known().mines_left(),
            board: board_rows(view),
        }
    }

    fn secret_json(secret: &Secret) -> impl Serialize {
        secret.layout().map(|layout| layout.mines().map(cell_json).collect::<Vec<_>>())
    }

    fn remark_json(remark: &Remark, _: usize, _: &View<Self>) -> impl Serialize {
        let Remark { cell: Cell { row, col }, action, risk, least_risk, exact, verdict } = *remark;
        let (verdict, safe) = match verdict {
            Verdict::Safe => ("safe", None),
            Verdict::GoodGuess => ("good-guess", None),
            Verdict::PoorGuess => ("poor-guess", None),
            Verdict::NeedlessGuess { safe } => ("needless-guess", Some(cell_json(safe))),
        };
        RemarkJson { action: action.to_string(), row, col, risk, least_risk, exact, verdict, safe }
    }
}

#[derive(Serialize)]
struct TurnJson {
    action: String,
    row: u16,
    col: u16,
    adjacent: Option<u8>,
}

#[derive(Serialize)]
struct ProgressJson {
    seconds: u64,
    time_ms: Option<u64>,
    three_bv: Option<usize>,
    mines_left: i32,
    board: Vec<String>,
}

#[derive(Serialize)]
struct RemarkJson {
    action: String,
    row: u16,
    col: u16,
    risk: f64,
    least_risk: f64,
    exact: bool,
    verdict: &'static str,
    safe: Option<[u16; 2]>,
}
