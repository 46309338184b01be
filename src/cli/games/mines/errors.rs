//! The words for a move, a board or a file that Minesweeper refuses.

use crate::cli::game::GameText;
use crate::cli::output::{ErrorCode, OutputMode, UserError, wording};
use crate::cli::parse::UserText;
use crate::mines::{BadLayout, BadMove, BadSettings, Mines, Settings};
use crate::{Lang, say};

pub fn bad_move_error(why: BadMove, settings: &Settings, mode: OutputMode) -> UserError {
    let (lang, game) = (mode.lang, Mines::INFO);
    let message = match why {
        BadMove::OutOfRange(cell) => return off_the_board_error(&cell.to_string(), settings, lang),
        BadMove::NoBoard | BadMove::WrongLayout => return no_board_error(lang),
        BadMove::AlreadyOpen(cell) => {
            say!(lang, "{cell} is open already.", "{cell} já está aberta.")
        }
        BadMove::Flagged(cell) => say!(lang, "{cell} has a flag.", "{cell} tem uma bandeira."),
        BadMove::NotFlagged(cell) => say!(lang, "{cell} has no flag.", "{cell} não tem bandeira."),
        BadMove::Covered(cell) => say!(
            lang,
            "A chord needs an open number, and {cell} is covered.",
            "Só se limpa à volta de um número, e {cell} está tapada."
        ),
        BadMove::FlagsDiffer { cell, adjacent, flags } => say!(
            lang,
            "{cell} shows {adjacent}, but has {flags} around it.",
            "{cell} mostra {adjacent}, mas tem {flags} à volta.",
            flags = lang.count(flags.into(), ["flag", "flags"], ["bandeira", "bandeiras"]),
        ),
        BadMove::NothingToOpen(cell) => {
            say!(
                lang,
                "{cell} has no neighbour left to open.",
                "{cell} já não tem vizinhas por abrir."
            )
        }
    };
    let hint = match why {
        BadMove::Flagged(cell) => {
            say!(lang, "To take it off: ", "Para a tirar: ")
                + &game.command(&format!("unflag {cell}"), mode)
        }
        BadMove::FlagsDiffer { adjacent, flags, .. } if flags > adjacent => {
            say!(lang, "First take off a flag.", "Tire primeiro uma bandeira.")
        }
        BadMove::FlagsDiffer { .. } => say!(
            lang,
            "First flag as many cells as it shows.",
            "Marque primeiro tantas casas quantas mostra."
        ),
        _ => {
            say!(lang, "To see the board: ", "Para ver o tabuleiro: ")
                + &game.command("status", mode)
        }
    };
    UserError::new(ErrorCode::BadMove, message, hint)
}

fn no_board_error(lang: Lang) -> UserError {
    let message = lang.pick(
        "No board that logic alone clears was found from that cell.",
        "Não foi encontrado nenhum tabuleiro sem adivinhar a partir dessa casa.",
    );
    let hint = lang.pick(
        "Start from another cell, or with fewer mines.",
        "Comece por outra casa, ou com menos minas.",
    );
    UserError::new(ErrorCode::BadSettings, message, hint)
}

pub fn off_the_board_error(cell: &str, settings: &Settings, lang: Lang) -> UserError {
    let (rows, cols) = (settings.rows(), settings.cols());
    UserError::new(
        ErrorCode::OutOfRange,
        say!(lang, "{cell} is off the board.", "{cell} fica fora do tabuleiro."),
        say!(
            lang,
            "Choose a row from 1 to {rows}, and a column from 1 to {cols}.",
            "Escolha uma linha de 1 a {rows}, e uma coluna de 1 a {cols}."
        ),
    )
}

pub fn not_a_cell_error(text: &UserText, lang: Lang) -> UserError {
    let message = match text.why_unreadable(lang) {
        None => say!(lang, "{text} is not a cell.", "{text} não é uma casa."),
        Some(why) => why.into(),
    };
    let hint = lang.pick(
        "Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.",
        "Indique a linha e a coluna, como em 3 5, ou uma ou mais casas, como em 3,5 4,5.",
    );
    UserError::new(ErrorCode::BadMove, message, hint)
}

pub fn bad_settings_error(why: BadSettings, lang: Lang) -> UserError {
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
            "Este tabuleiro é demasiado pequeno para --sem-adivinhar.",
        ),
        BadSettings::TooDenseForNoGuess { most } => say!(
            lang,
            "With --no-guess, the most mines for this board is {most}.",
            "Com --sem-adivinhar, o máximo de minas neste tabuleiro é {most}.",
        ),
        BadSettings::OddForNoGuess => say!(
            lang,
            "With --no-guess, a board two cells wide needs an even number of mines.",
            "Com --sem-adivinhar, um tabuleiro com duas casas de largura leva um número par de minas.",
        ),
    };
    let hint =
        lang.pick("Change --rows, --cols or --mines.", "Mude --linhas, --colunas ou --minas.");
    UserError::new(ErrorCode::BadSettings, message, hint)
}

/// What a file should hold.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardFile {
    /// Where the mines are, for `--layout`.
    Layout,
    /// What a player sees, for `solve`.
    Position,
}

impl BoardFile {
    fn noun(self, lang: Lang) -> &'static str {
        match self {
            Self::Layout => lang.pick("layout", "mapa"),
            Self::Position => lang.pick("position", "tabuleiro"),
        }
    }
}

pub fn bad_file_error(why: BadLayout, kind: BoardFile, lang: Lang) -> UserError {
    let it = kind.noun(lang);
    let message = match why {
        BadLayout::Settings(why) if kind == BoardFile::Position => {
            let hint = lang.pick("Change --mines.", "Mude --minas.").into();
            return UserError { hint, ..bad_settings_error(why, lang) };
        }
        BadLayout::Settings(why) => bad_settings_error(why, lang).message,
        BadLayout::Empty => say!(lang, "The {it} has no rows.", "O {it} não tem linhas."),
        BadLayout::Symbol { line, found: char::REPLACEMENT_CHARACTER } => say!(
            lang,
            "The {it} cannot be read at line {line}. {why}",
            "Não é possível ler a linha {line} do {it}. {why}",
            why = wording::unknown_encoding(lang),
        ),
        BadLayout::Symbol { line, found } => say!(
            lang,
            "The {it} has {found} at line {line}, where it cannot be read as a cell.",
            "O {it} tem {found} na linha {line}, onde não se pode ler como uma casa.",
            found = UserText::new(found.to_string()),
        ),
        BadLayout::LongCell { line, col } => say!(
            lang,
            "The {it} has more than one character for cell {col} of line {line}.",
            "O {it} tem mais de um carácter para a casa {col} da linha {line}.",
        ),
        BadLayout::Disagrees { line } if kind == BoardFile::Position => say!(
            lang,
            "The size or the mines that are given at line {line} do not agree with the rows, or with the options.",
            "O tamanho ou as minas que a linha {line} indica não condizem com o tabuleiro, ou com as opções.",
        ),
        BadLayout::Disagrees { line } => say!(
            lang,
            "The {it}'s rows do not have the size or the mines that it gives at line {line}.",
            "O {it} não tem o tamanho ou as minas que indica na linha {line}.",
        ),
        BadLayout::Ambiguous { line } => say!(
            lang,
            "The {it} can be read in two ways at line {line}: it is not clear what belongs to the board.",
            "O {it} pode ler-se de duas maneiras na linha {line}: não é claro o que pertence ao tabuleiro.",
        ),
        BadLayout::Unclosed { line } => say!(
            lang,
            "The {it} never closes the list that it opens at line {line}.",
            "O {it} não fecha a lista que abre na linha {line}.",
        ),
        BadLayout::Byte { byte } => say!(
            lang,
            "The .mbf file is wrong at byte {byte}: its length, or a mine that is repeated or off the board.",
            "O ficheiro .mbf está errado no byte {byte}: o comprimento, ou uma mina repetida ou fora do tabuleiro.",
        ),
        BadLayout::Uneven { line, expected, found } => say!(
            lang,
            "The {it}'s rows differ in length: line {line} has {found}, not {expected}.",
            "As linhas do {it} diferem no comprimento: a linha {line} tem {found}, e não {expected}.",
        ),
    };
    let hint = match (why, kind) {
        (BadLayout::Byte { .. }, _) => lang.pick(
            "Save it again from the program that made it.",
            "Guarde-o outra vez no programa que o criou.",
        ),
        (BadLayout::Symbol { found: '*' | 'X' | '!', .. }, BoardFile::Position) => lang.pick(
            "A game that shows its mines is over. In a position, a mine is still covered: # or F.",
            "Um jogo que mostra as minas já terminou. Aqui, uma mina ainda está tapada: # ou F.",
        ),
        (BadLayout::Disagrees { .. }, BoardFile::Position) => lang.pick(
            "Check that no row is missing, and leave --mines and --preset out.",
            "Verifique se não falta nenhuma linha, e retire --minas e --tabuleiro.",
        ),
        (BadLayout::Ambiguous { .. }, BoardFile::Position) => lang.pick(
            "Give only the cells, and leave none empty. Or give a whole drawing, with the numbers of its rows and columns.",
            "Dê só as casas, sem deixar nenhuma vazia. Ou dê um desenho inteiro, com os números das linhas e das colunas.",
        ),
        _ => return file_error(message, kind, lang),
    };
    UserError::new(ErrorCode::BadSettings, message, hint)
}

pub fn file_too_big_error(kind: BoardFile, lang: Lang) -> UserError {
    let it = kind.noun(lang);
    let message =
        say!(lang, "The {it} is past the limit of 1 MiB.", "O {it} passa o limite de 1 MiB.");
    file_error(message, kind, lang)
}

fn file_error(message: String, kind: BoardFile, lang: Lang) -> UserError {
    let hint = match kind {
        BoardFile::Layout => lang.pick(
            "Write a row a line, with * for a mine and . for a free cell.",
            "Escreva cada linha do tabuleiro com * para uma mina e . para uma casa livre.",
        ),
        BoardFile::Position => lang.pick(
            "Write a row a line, with 0 to 8 for an open cell, and # or F for a covered one.",
            "Escreva cada linha do tabuleiro com 0 a 8 para uma casa aberta, e # ou F para uma tapada.",
        ),
    };
    UserError::new(ErrorCode::BadSettings, message, hint)
}
