//! Reads the file of a layout or a position, and says what is wrong with one.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;

use super::errors::bad_settings_error;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::args::verb::Verb;
use crate::cli::output::file_errors::{cannot_read, unknown_encoding};
use crate::cli::output::{Error, ErrorCode};
use crate::mines::BadLayout;
use crate::store::expand_home;
use crate::text::encoding::decode;
use crate::text::{Text, text};

const MAX_BYTES: u64 = 1 << 20;

/// What a file should hold.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardFile {
    /// Where the mines are, for `--layout`.
    Layout,
    /// What a player sees, for `solve`.
    Position,
}

impl BoardFile {
    fn noun(self) -> Text {
        match self {
            Self::Layout => text!("layout", "mapa"),
            Self::Position => text!("position", "tabuleiro"),
        }
    }
}

/// Whether a layout is in the one form that is not text. It has two extensions.
pub fn is_mbf(path: &Path) -> bool {
    has_extension(path, &["mbf", "abf"])
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|one| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(one)))
}

/// The error for a file that is not a board, or a clearer one if it is another program's replay.
pub fn or_replay_error(error: Error, path: &Path) -> Error {
    if error.code != ErrorCode::BadSettings || !has_extension(path, &["avf", "mvf", "rmv"]) {
        return error;
    }
    Error::new(
        ErrorCode::BadSettings,
        text!(
            "That file is a replay, in a form that cannot be read.",
            "Esse ficheiro é a gravação de uma partida, num formato que não é possível ler."
        ),
        text!(
            "Convert it to RAWVF, which quente mines new --layout reads.",
            "Converta-o para RAWVF, que quente minas novo --mapa consegue ler."
        ),
    )
}

/// Reads a file, or standard input if the path is `-`. Text is decoded to UTF-8.
pub fn read(path: &Path, kind: BoardFile, app: &mut App) -> Result<Vec<u8>, Error> {
    let path = &expand_home(path);
    app.check_may_read(
        path,
        if kind == BoardFile::Layout { "--layout" } else { Verb::Solve.name() },
    )?;
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    let result = if path == Path::new("-") {
        read(app.input.rest()?)
    } else if is_mbf(path) {
        File::open(path).and_then(|mut file| read(&mut file))
    } else {
        File::open(path).and_then(|file| read(&mut decode(file)))
    };
    if result.with_context(|| cannot_read(path))? as u64 > MAX_BYTES {
        return Err(file_too_big_error(kind));
    }
    // No text has a zero byte, unless it is in UTF-16 with no mark, or in UTF-32.
    if !is_mbf(path) && bytes.contains(&0) {
        let found = char::REPLACEMENT_CHARACTER;
        return Err(bad_file_error(BadLayout::Symbol { line: 1, found }, kind));
    }
    Ok(bytes)
}

pub fn bad_file_error(why: BadLayout, kind: BoardFile) -> Error {
    let it = kind.noun();
    let message = match why {
        BadLayout::Settings(why) if kind == BoardFile::Position => {
            return bad_settings_error(why).with_hint(text!("Change --mines.", "Mude --minas."));
        }
        BadLayout::Settings(why) => bad_settings_error(why).message,
        BadLayout::Empty => text!("The {it} has no rows.", "O {it} não tem linhas.", it),
        BadLayout::Symbol { line, found: char::REPLACEMENT_CHARACTER } => text!(
            "The {it} cannot be read at line {line}. {why}",
            "Não é possível ler a linha {line} do {it}. {why}",
            why = unknown_encoding(),
            it
        ),
        BadLayout::Symbol { line, found } => text!(
            "Line {line} is not a row of the board: {found} cannot be read as a cell there.",
            "A linha {line} não faz parte do tabuleiro: {found} não representa nenhuma casa.",
            found = UserText::new(found.to_string()),
        ),
        BadLayout::LongCell { line, col } => text!(
            "Line {line} is not a row of the board: its cell {col} has more than one character.",
            "A linha {line} não faz parte do tabuleiro: a casa {col} tem mais de um carácter.",
        ),
        BadLayout::Disagrees { line } if kind == BoardFile::Position => text!(
            "The size or the mines that are given at line {line} do not agree with the rows, or \
             with the options.",
            "O tamanho ou o número de minas indicados na linha {line} não condizem com o tabuleiro \
             ou com as opções.",
        ),
        BadLayout::Disagrees { line } => text!(
            "The {it}'s rows do not have the size or the mines that it gives at line {line}.",
            "O {it} não tem o tamanho ou o número de minas indicados na linha {line}.",
            it
        ),
        BadLayout::Ambiguous { line } => text!(
            "The {it} can be read in two ways at line {line}: it is not clear what belongs to the \
             board.",
            "O {it} pode ler-se de duas maneiras na linha {line}: não é claro o que pertence ao \
             tabuleiro.",
            it
        ),
        BadLayout::Unclosed { line } => text!(
            "The {it} never closes the list that it opens at line {line}.",
            "O {it} não fecha a lista que abre na linha {line}.",
            it
        ),
        BadLayout::Byte { byte } => text!(
            "The .mbf file is wrong at byte {byte}: its length, or a mine that is repeated or off \
             the board.",
            "O ficheiro .mbf tem um erro no byte {byte}: o comprimento está errado, ou há uma mina \
             repetida ou fora do tabuleiro.",
        ),
        BadLayout::Uneven { line, expected, found } => text!(
            "The {it}'s rows differ in length: line {line} has {found}, not {expected}.",
            "As linhas do {it} não têm todas o mesmo comprimento: a linha {line} tem {found} em \
             vez de {expected}.",
            it
        ),
    };
    let hint = match (why, kind) {
        (BadLayout::Byte { .. }, _) => text!(
            "Save it again from the program that made it.",
            "Guarde-o outra vez no programa que o criou."
        ),
        (BadLayout::Symbol { found: '!', .. }, BoardFile::Position) => text!(
            "A game that shows a wrong flag is over. In a position, a flag is F.",
            "Se o tabuleiro mostra uma bandeira errada, a partida já terminou. Aqui, as bandeiras \
             escrevem-se com F."
        ),
        (BadLayout::Symbol { found, .. }, BoardFile::Position)
            if found != char::REPLACEMENT_CHARACTER =>
        {
            text!(
                "Give only the rows, with 0 to 8 for an open cell, and # or F for a covered one. \
                 --covered names other symbols for that.",
                "Escreva só as linhas, com 0 a 8 nas casas abertas e # ou F nas tapadas. Use \
                 --tapadas para indicar outros símbolos para as tapadas."
            )
        }
        (BadLayout::Disagrees { .. }, BoardFile::Position) => text!(
            "Check that no row is missing, and leave --mines and --preset out.",
            "Verifique se não falta nenhuma linha e retire --minas e --tabuleiro."
        ),
        (BadLayout::Ambiguous { .. }, BoardFile::Position) => text!(
            "Give only the cells, and leave none empty. Or give a whole drawing, with the numbers \
             of its rows and columns.",
            "Escreva só as casas, sem deixar nenhuma vazia, ou então o desenho completo, com os \
             números das linhas e das colunas."
        ),
        _ => return file_error(message, kind),
    };
    Error::new(ErrorCode::BadSettings, message, hint)
}

fn file_too_big_error(kind: BoardFile) -> Error {
    let it = kind.noun();
    let message =
        text!("The {it} is past the limit of 1 MiB.", "O {it} excede o limite de 1 MiB.", it);
    file_error(message, kind)
}

fn file_error(message: Text, kind: BoardFile) -> Error {
    let hint = match kind {
        BoardFile::Layout => text!(
            "Write a row a line, with * for a mine and . for a free cell.",
            "Escreva cada linha do tabuleiro com * nas minas e . nas casas sem mina."
        ),
        BoardFile::Position => text!(
            "Write a row a line, with 0 to 8 for an open cell, and # or F for a covered one.",
            "Escreva cada linha do tabuleiro com 0 a 8 nas casas abertas e # ou F nas tapadas."
        ),
    };
    Error::new(ErrorCode::BadSettings, message, hint)
}
