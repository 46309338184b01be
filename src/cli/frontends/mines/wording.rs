//! Minesweeper as a game of the command line: its facts, its replies and their JSON.

use serde::Serialize;

use super::board::{Overlays, board, board_rows, cell_json};
use super::cells::complete_cell;
use super::summary::{
    NO_OPENING, count_mines, counters_text, move_text, result_text, same_board_command,
    seconds_since_start, three_bv, three_bv_per_second, three_bv_text, time_for_records,
    time_played, verdict,
};
use super::{errors, reasons, review};
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::traits::{
    GameCli, GameText, Grades, Judgement, MoveCompletions, RoundView, moves_table,
};
use crate::cli::output::{Error, ErrorCode, OutputMode};
use crate::cli::terminal::style::{COMMAND, lines, paint, paragraphs};
use crate::mines::{
    self, BadMove, Cell, First, MAX_PUZZLE_CELLS, Mines, Move, Remark, Secret, Settings, Verdict,
};
use crate::store::Stored;
use crate::text::{Text, tenths_text, text};
use crate::{Round, Seed, Turn, View};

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

impl GameText for Mines {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: Text::new("Minesweeper", "Minas"),
        tagline: Text::new("Minesweeper, full-screen", "Minas, em ecrã inteiro"),
        rules: Text::new(
            "Open every cell that has no mine. An open cell counts the mines around it, and one \
             with none opens its neighbours. The mines are laid at the first move, never on that \
             cell.\n\n\
             A flag marks a cell that you take for a mine. Once a number has as many flags around \
             it as it shows, a chord opens its other neighbours.\n\n\
             On the board, # is covered and F is a flag. Once the round is over, * is a mine, X \
             the one that was hit and ! a wrong flag.\n\n\
             On a terminal, play is full-screen. The arrows or h, j, k and l move. Space, Enter \
             or a click opens or chords, and f or a right click flags. ? lists the other keys, \
             and q leaves.",
            "Abra todas as casas sem mina. Uma casa aberta conta as minas à sua volta, e se não \
             tiver nenhuma abre as vizinhas. As minas são postas na primeira jogada, nunca nessa \
             casa.\n\n\
             Uma bandeira marca uma casa que se julga ter mina. Quando um número tem à volta \
             tantas bandeiras quantas mostra, limpar abre as outras vizinhas.\n\n\
             No tabuleiro, # é uma casa tapada e F uma bandeira. No fim da partida, * é uma mina, \
             X a que rebentou e ! uma bandeira errada.\n\n\
             Num terminal, jogar ocupa o ecrã inteiro. As setas ou h, j, k e l movem. Espaço, \
             Enter ou um clique abre, e f ou o botão direito marca. ? lista as outras teclas, e q \
             sai.",
        ),
        prefix: "quente mines",
        new_verb: Verb::New,
        new_help: Some(Text::new(
            "Start a round, on a new board",
            "Começa uma partida, num tabuleiro novo",
        )),
        move_verb: Verb::Open,
        move_placeholder: "ROW COL",
        first_verbs: &[Verb::New, Verb::Open, Verb::Flag, Verb::Status, Verb::Play],
        examples: &[
            (Verb::New, &["", "--preset expert --no-guess", "--rows 10 --cols 16 --mines 20"]),
            (Verb::Solve, &["position.txt --mines 10", "position.txt --map --covered ."]),
            (Verb::Contest, &["--rounds 100 --bot ana=./ana", "--seed 7 --round 12 --bot ./ana"]),
        ],
        shortcuts: &[
            ("i", Verb::Hint, "--nudge"),
            ("t", Verb::Hint, ""),
            ("m", Verb::Hint, "--map"),
            ("z", Verb::Undo, ""),
            ("e", Verb::Train, ""),
        ],
        move_help: Text::new(
            "3 5 to open row 3, column 5; f 3 5 to flag, u to unflag, c to chord",
            "3 5 para abrir a linha 3, coluna 5; f 3 5 marca, u desmarca, c limpa",
        ),
        clues: &[],
        review_legend: Text::new(
            "Risk is the chance that a move would hit a mine, and Least is the risk of the safest \
             cell at the time. A figure with ~ is an estimate.",
            "Risco é a probabilidade de a jogada acertar numa mina, e Mínimo é o risco da casa mais \
             segura nessa altura. Um valor com ~ é uma estimativa.",
        ),
        protocol: Text::new(
            "The first cell is opened for the bot. It is that of --start, or else 4,4 (or the middle, \
             on a small board), or 1,1 with --first safe. \
             The bot reads the board, a line for each row, with # for a covered cell and 0 to 8 \
             for an open one. It writes the cells to open, as a row and a column counted from 1, \
             such as 3 5 or 3,5 3,6. It then reads the board again. It is given the variables \
             QUENTE_ROWS, QUENTE_COLS and QUENTE_MINES.",
            "A primeira casa já vem aberta. É a de --inicio, ou então a 4,4 (ou o meio, num \
             tabuleiro pequeno), ou a 1,1 com --primeira segura. \
             O programa lê o tabuleiro, linha a linha, com # nas casas tapadas e 0 a 8 nas \
             abertas. Escreve as casas a abrir, com a linha e a coluna a contar de 1, como 3 5 ou \
             3,5 3,6. Depois volta a ler o tabuleiro. Recebe as variáveis QUENTE_ROWS, \
             QUENTE_COLS e QUENTE_MINES.",
        ),
    };

    const MOVES_LISTED: usize = 10;

    fn settings_text(settings: &Settings) -> Text {
        let mines = count_mines(settings.mines() as u64);
        let mut text = Text::from(format!("{}×{}, ", settings.rows(), settings.cols())) + mines;
        if settings.first() == First::Safe {
            text += NO_OPENING;
        }
        if settings.no_guess() {
            text += text!(", no guessing", ", sem adivinhar");
        }
        text
    }

    fn short_settings_text(settings: &Settings) -> Text {
        format!("{}×{}/{}", settings.rows(), settings.cols(), settings.mines()).into()
    }

    fn rules_text(view: &View<Self>) -> Text {
        let first = match (view.turns().is_empty(), view.known().is_laid()) {
            (true, true) => text!("The mines are laid already.", "As minas já estão postas."),
            (true, false) => {
                text!("The first cell is always safe.", "A primeira casa é sempre segura.")
            }
            (false, _) => Text::default(),
        };
        let rules = text!(
            "Open every cell that has no mine. A number counts the mines around its cell.\n{first}",
            "Abra todas as casas sem mina. Um número conta as minas à volta da sua casa.\n{first}",
            first
        );
        rules.map(|rules| rules.trim_end().into())
    }

    fn board_text(view: &View<Self>, mode: OutputMode) -> Text {
        board(view, &Overlays::new(), mode.has_tiles).into()
    }

    fn answer_text(round: &RoundView<Self>, mode: OutputMode) -> Text {
        let last = round.view.turns().last().map(move_text).unwrap_or_default();
        paragraphs([Self::board_text(round.view, mode), last + " · " + counters_text(round)])
    }

    fn status_text(round: &RoundView<Self>, skipped: usize, mode: OutputMode) -> Text {
        let moves = moves_table(round.view, skipped, "><<<", |turn| {
            let action = translate(&turn.play.action.to_string());
            vec![action, turn.play.cell.into(), result_text(turn)]
        });
        paragraphs([moves, Self::board_text(round.view, mode), counters_text(round)])
    }

    fn bad_move_error(why: BadMove, settings: &Settings, mode: OutputMode) -> Error {
        errors::bad_move_error(why, settings, mode)
    }

    fn complete_move(
        view: &View<Self>,
        verb: Verb,
        earlier: &[&str],
        prefix: &str,
    ) -> MoveCompletions {
        MoveCompletions {
            moves: complete_cell(view.known(), verb, earlier, prefix),
            is_sample: false,
        }
    }
}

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
                    "Dê-lhe minas em cerca de um sexto das casas, ou use --tabuleiro."
                ),
            )
        })
    }

    fn task_text(is_puzzle: bool) -> Text {
        if is_puzzle {
            return text!(
                "Open a cell that is proven safe. No single number proves one, so compare them.",
                "Abra uma casa comprovadamente segura. Nenhum número basta sozinho: compare-os."
            );
        }
        text!(
            "Open a cell that is proven safe, or else the least risky. A flag proves nothing.",
            "Abra uma casa comprovadamente segura, ou então a de menor risco. Uma bandeira não prova nada."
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
