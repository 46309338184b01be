//! The errors for a move or for settings that Minesweeper refuses.

use super::cells::cell_text;
use crate::cli::args::UserText;
use crate::cli::args::verb::Verb;
use crate::cli::frontends::traits::GameText;
use crate::cli::output::{Error, ErrorCode, OutputMode};
use crate::mines::{BadMove, BadSettings, Mines, Settings};
use crate::text::{Text, counted, text};

pub fn bad_move_error(why: BadMove, settings: &Settings, mode: OutputMode) -> Error {
    let game = Mines::INFO;
    let message = match why {
        BadMove::OutOfRange(cell) => return off_the_board_error(cell_text(cell), settings),
        BadMove::NoBoard | BadMove::WrongLayout => return no_board_error(),
        BadMove::AlreadyOpen(cell) => {
            text!("{cell} is open already.", "{cell} já está aberta.", cell = cell_text(cell))
        }
        BadMove::Flagged(cell) => {
            text!("{cell} has a flag.", "{cell} tem uma bandeira.", cell = cell_text(cell))
        }
        BadMove::NotFlagged(cell) => {
            text!("{cell} has no flag.", "{cell} não tem bandeira.", cell = cell_text(cell))
        }
        BadMove::Covered(cell) => text!(
            "A chord needs an open number, and {cell} is covered.",
            "Só se limpa à volta de um número, e {cell} está tapada.",
            cell = cell_text(cell)
        ),
        BadMove::FlagsDiffer { cell, adjacent, flags } => text!(
            "{cell} shows {adjacent}, but has {flags} around it.",
            "{cell} mostra {adjacent}, mas tem {flags} à volta.",
            cell = cell_text(cell),
            flags = counted(flags.into(), text!("flag", "bandeira"), text!("flags", "bandeiras")),
        ),
        BadMove::NothingToOpen(cell) => {
            text!(
                "{cell} has no neighbour left to open.",
                "{cell} já não tem vizinhas por abrir.",
                cell = cell_text(cell)
            )
        }
    };
    let hint = match why {
        BadMove::Flagged(cell) => {
            text!("To take it off: ", "Para a tirar: ")
                + game.command(format!("{} {cell}", Verb::Unflag), mode)
        }
        BadMove::FlagsDiffer { adjacent, flags, .. } if flags > adjacent => {
            text!("First take off a flag.", "Tire primeiro uma bandeira.")
        }
        BadMove::FlagsDiffer { .. } => text!(
            "First flag as many cells as it shows.",
            "Marque primeiro tantas casas quantas o número indica."
        ),
        _ => {
            text!("To see the board: ", "Para ver o tabuleiro: ") + game.command(Verb::Status, mode)
        }
    };
    Error::new(ErrorCode::BadMove, message, hint)
}

fn no_board_error() -> Error {
    let message = text!(
        "No board that logic alone clears was found from that cell.",
        "Não foi possível gerar um tabuleiro que se resolva sem adivinhar a partir dessa casa."
    );
    let hint = text!(
        "Start from another cell, or with fewer mines.",
        "Comece por outra casa, ou com menos minas."
    );
    Error::new(ErrorCode::BadSettings, message, hint)
}

pub fn off_the_board_error(cell: Text, settings: &Settings) -> Error {
    let (rows, cols) = (settings.rows(), settings.cols());
    Error::new(
        ErrorCode::OutOfRange,
        text!("{cell} is off the board.", "{cell} fica fora do tabuleiro.", cell),
        text!(
            "Choose a row from 1 to {rows}, and a column from 1 to {cols}.",
            "Escolha uma linha de 1 a {rows} e uma coluna de 1 a {cols}."
        ),
    )
}

pub fn not_a_cell_error(text: &UserText) -> Error {
    let message = match text.why_unreadable() {
        None => text!("{text} is not a cell.", "{text} não é uma casa."),
        Some(why) => why,
    };
    let hint = text!(
        "Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.",
        "Indique a linha e a coluna, como em 3 5, ou uma ou mais casas, como em L3C5 L4C5."
    );
    Error::new(ErrorCode::BadMove, message, hint)
}

pub fn bad_settings_error(why: BadSettings) -> Error {
    let side = Settings::MAX_SIDE;
    let message = match why {
        BadSettings::Size => text!(
            "A board has 1 to {side} rows and columns.",
            "O número de linhas e o de colunas têm de estar entre 1 e {side}."
        ),
        BadSettings::NoMine => text!(
            "A board needs at least one mine.",
            "Um tabuleiro precisa de pelo menos uma mina."
        ),
        BadSettings::NoFreeCell { most } => text!(
            "A board needs a free cell, so the most mines for this one is {most}.",
            "Tem de haver pelo menos uma casa sem mina, por isso o máximo de minas neste tabuleiro \
             é {most}.",
        ),
        BadSettings::TooDenseForNoGuess { most: 0 } => text!(
            "This board is too small for --no-guess.",
            "Este tabuleiro é demasiado pequeno para --sem-adivinhar.",
        ),
        BadSettings::TooDenseForNoGuess { most } => text!(
            "With --no-guess, the most mines for this board is {most}.",
            "Com --sem-adivinhar, o máximo de minas neste tabuleiro é {most}.",
        ),
        BadSettings::OddForNoGuess => text!(
            "With --no-guess, a board two cells wide needs an even number of mines.",
            "Com --sem-adivinhar, um tabuleiro com duas casas de largura leva um número par de \
             minas.",
        ),
    };
    let hint = text!("Change --rows, --cols or --mines.", "Mude --linhas, --colunas ou --minas.");
    Error::new(ErrorCode::BadSettings, message, hint)
}
