//! Why a move, a board or a layout is refused.

use crate::cli::failure::{Code, Told};
use crate::cli::typed::Typed;
use crate::games::mines::{BadLayout, BadMove, BadSettings, Settings};
use crate::lang::{Lang, say};

pub(super) fn bad_move(why: BadMove, settings: &Settings, lang: Lang) -> Told {
    let look = || {
        say!(
            lang,
            "To see the board: quente mines status",
            "Para ver o tabuleiro: quente mines status"
        )
    };
    let (message, hint) = match why {
        BadMove::OutOfRange(cell) => return off_the_board(&cell.to_string(), settings, lang),
        BadMove::NoBoard | BadMove::WrongLayout => {
            return Code::BadSettings.told(
                lang.pick(
                    "No board that logic alone clears was found from that cell.",
                    "Não foi encontrado nenhum tabuleiro sem adivinhar a partir dessa casa.",
                ),
                lang.pick(
                    "Start from another cell, or with fewer mines.",
                    "Comece por outra casa, ou com menos minas.",
                ),
            );
        }
        BadMove::AlreadyOpen(cell) => {
            (say!(lang, "{cell} is open already.", "{cell} já está aberta."), look())
        }
        BadMove::Flagged(cell) => (
            say!(lang, "{cell} has a flag.", "{cell} tem uma bandeira."),
            say!(
                lang,
                "To take it off: quente mines unflag {cell}",
                "Para a tirar: quente mines unflag {cell}"
            ),
        ),
        BadMove::NotFlagged(cell) => {
            (say!(lang, "{cell} has no flag.", "{cell} não tem bandeira."), look())
        }
        BadMove::Covered(cell) => (
            say!(
                lang,
                "A chord needs an open number, and {cell} is covered.",
                "Só se limpa à volta de um número, e {cell} está tapada."
            ),
            look(),
        ),
        BadMove::FlagsDiffer { cell, adjacent, flags } => (
            say!(
                lang,
                "{cell} shows {adjacent}, but has {flags} around it.",
                "{cell} mostra {adjacent}, mas tem {flags} à volta.",
                flags = lang.count(flags.into(), ["flag", "flags"], ["bandeira", "bandeiras"]),
            ),
            say!(
                lang,
                "First flag as many cells as it shows.",
                "Marque primeiro tantas casas quantas mostra."
            ),
        ),
        BadMove::NothingToOpen(cell) => (
            say!(
                lang,
                "{cell} has no neighbour left to open.",
                "{cell} já não tem vizinhas por abrir."
            ),
            look(),
        ),
    };
    Code::BadMove.told(message, hint)
}

pub(super) fn off_the_board(cell: &str, settings: &Settings, lang: Lang) -> Told {
    let (rows, cols) = (settings.rows(), settings.cols());
    Code::OutOfRange.told(
        say!(lang, "{cell} is off the board.", "{cell} fica fora do tabuleiro."),
        say!(
            lang,
            "Choose a row from 1 to {rows}, and a column from 1 to {cols}.",
            "Escolha uma linha de 1 a {rows}, e uma coluna de 1 a {cols}."
        ),
    )
}

pub(super) fn not_a_cell(typed: &Typed, lang: Lang) -> Told {
    let message = match typed.text(lang) {
        Ok(_) => say!(lang, "{typed} is not a cell.", "{typed} não é uma casa."),
        Err(why) => why.into(),
    };
    let hint = lang.pick(
        "Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.",
        "Indique a linha e a coluna, como em 3 5, ou uma ou mais casas, como em 3,5 4,5.",
    );
    Code::BadMove.told(message, hint)
}

pub(super) fn bad_settings(why: BadSettings, lang: Lang) -> Told {
    let side = Settings::MAX_SIDE;
    let message = match why {
        BadSettings::Size => say!(
            lang,
            "A board has 1 to {side} rows and columns.",
            "Um tabuleiro tem de 1 a {side} linhas e colunas."
        ),
        BadSettings::NoMine => say!(
            lang,
            "A board needs at least one mine.",
            "Um tabuleiro precisa de pelo menos uma mina."
        ),
        BadSettings::NoFreeCell { most } => say!(
            lang,
            "A board needs a free cell, so the most mines for this one is {most}.",
            "Um tabuleiro precisa de uma casa livre, por isso o máximo de minas neste é {most}.",
        ),
        BadSettings::TooDenseForNoGuess { most: 0 } => say!(
            lang,
            "This board is too small for --no-guess.",
            "Este tabuleiro é demasiado pequeno para --no-guess.",
        ),
        BadSettings::TooDenseForNoGuess { most } => say!(
            lang,
            "With --no-guess, the most mines for this board is {most}.",
            "Com --no-guess, o máximo de minas neste tabuleiro é {most}.",
        ),
    };
    Code::BadSettings.told(
        message,
        lang.pick("Change --rows, --cols or --mines.", "Mude --rows, --cols ou --mines."),
    )
}

pub(super) fn bad_layout(why: BadLayout, lang: Lang) -> Told {
    layout_told(
        match why {
            BadLayout::Settings(why) => bad_settings(why, lang).message,
            BadLayout::Empty => say!(lang, "The layout has no rows.", "O mapa não tem linhas."),
            BadLayout::Symbol { line, found } => say!(
                lang,
                "The layout has {found} at line {line}.",
                "O mapa tem {found} na linha {line}.",
                found = Typed::from(found.to_string().as_str()),
            ),
            BadLayout::Uneven { line, expected, found } => say!(
                lang,
                "The layout's rows differ in length: line {line} has {found}, not {expected}.",
                "As linhas do mapa diferem no comprimento: a linha {line} tem {found}, e não {expected}.",
            ),
        },
        lang,
    )
}

pub(super) fn layout_told(message: String, lang: Lang) -> Told {
    let hint = lang.pick(
        "Write a row a line, with * for a mine and . for a free cell.",
        "Escreva cada linha do tabuleiro com * para uma mina e . para uma casa livre.",
    );
    Code::BadSettings.told(message, hint)
}
