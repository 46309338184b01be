//! The words of Minesweeper: its rules, its help and its answers.

use super::board::{Overlays, board};
use super::cells::{cell_text, complete_cell};
use super::errors;
use super::summary::{NO_OPENING, count_mines, counters_text, move_text, result_text};
use crate::View;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::traits::{GameText, MoveCompletions, RoundView, moves_table};
use crate::cli::output::{Error, OutputMode};
use crate::cli::terminal::style::paragraphs;
use crate::mines::{BadMove, First, Mines, Settings};
use crate::store::Stored;
use crate::text::{Text, text};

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
            "Abra todas as casas sem mina. Cada casa aberta mostra quantas minas tem à volta; se \
             não tiver nenhuma, as vizinhas abrem-se sozinhas. As minas são colocadas na primeira \
             jogada, e nunca na casa escolhida.\n\n\
             Uma bandeira marca uma casa que se julga ter mina. Quando um número tem à volta \
             tantas bandeiras quantas indica, o comando limpar abre as outras vizinhas.\n\n\
             No tabuleiro, # é uma casa tapada e F uma bandeira. No fim da partida, * é uma mina, \
             X a que rebentou e ! uma bandeira errada.\n\n\
             Num terminal, o comando jogar ocupa o ecrã inteiro. As setas ou h, j, k e l movem o \
             cursor. Espaço, Enter ou um clique abrem a casa; f ou o botão direito marcam-na. A \
             tecla ? mostra as outras teclas e q serve para sair.",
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
            "Risco é a probabilidade de a jogada abrir uma mina, e Mínimo é o risco da casa mais \
             segura nessa altura. Um valor com ~ é uma estimativa.",
        ),
        protocol: Text::new(
            "The first cell is opened for the bot. It is that of --start, or else 4,4 (or the \
             middle, on a small board), or 1,1 with --first safe. The bot reads the board, a line \
             for each row, with # for a covered cell and 0 to 8 for an open one. It writes the \
             cells to open, as a row and a column counted from 1, such as 3 5 or 3,5 3,6. It then \
             reads the board again. It is given the variables QUENTE_ROWS, QUENTE_COLS and \
             QUENTE_MINES.",
            "A primeira casa já vem aberta. É a de --inicio, ou então L4C4 (ou o meio, num \
             tabuleiro pequeno), ou L1C1 com --primeira segura. \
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
            "Abra todas as casas sem mina. Cada número indica quantas minas há à volta dessa \
             casa.\n{first}",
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
            vec![action, cell_text(turn.play.cell), result_text(turn)]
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
