//! `mines solve`: a hint for a position in a file. The file may be this program's own output.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::Deserialize;

use super::board::cell_json;
use super::board_file::{self, BoardFile, bad_file_error};
use super::cells::cell_text;
use super::hint::{self, reason_text};
use super::setup::SettingsArgs;
use super::summary::{MINES_LEFT, NO_OPENING, count_mines};
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::frontends::traits::GameText;
use crate::cli::output::{CommandResult, Error, ErrorCode};
use crate::cli::terminal::style::{STRONG, paint, paragraphs, without_colour};
use crate::mines::{BadPosition, First, Mines, Settings};
use crate::store::is_visible;
use crate::text::text;
use crate::{Lang, Puzzle};

const LANGUAGES: [Lang; 2] = [Lang::English, Lang::Portuguese];
const MAX_COVERED_SYMBOLS: usize = 20;

#[derive(Args)]
#[command(
    mut_arg("rows", |rows| rows.help(text!(
        "Check that there are N rows",
        "Confirma que há N linhas",
    ))),
    mut_arg("cols", |cols| cols.help(text!(
        "Check that there are N columns",
        "Confirma que há N colunas",
    ))),
    mut_arg("mines", |mines| mines.help(text!(
        "All the mines, flagged or not (default: as the file says, or the preset of its size)",
        "O total de minas, marcadas ou não (por omissão, o do ficheiro ou o habitual nesse tamanho)",
    ))),
)]
pub struct SolveArgs {
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, help = text!(
        "The board, up to 200×200: 0 to 8 for an open cell, # or F for a covered one; - is stdin",
        "O tabuleiro, até 200×200: 0 a 8 nas casas abertas, # ou F nas tapadas; - lê da entrada \
         padrão",
    ))]
    file: PathBuf,

    #[command(flatten)]
    settings: SettingsArgs,

    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, help = text!(
        "More symbols for a covered cell, up to 20, such as . or _",
        "Outros símbolos para as casas tapadas, até 20, como . ou _",
    ))]
    covered: Vec<UserText>,

    #[arg(long, help = hint::MAP_HELP)]
    map: bool,
}

/// The handler of `quente mines solve`.
pub fn solve(args: &SolveArgs, app: &mut App) -> CommandResult {
    let mode = app.mode;
    let puzzle =
        read_puzzle(args, app).map_err(|error| board_file::or_replay_error(error, &args.file))?;
    let view = puzzle.view();
    let hint = puzzle.hint().ok_or_else(|| bad_position_error(BadPosition::Cleared))?;
    let reason = reason_text(&hint, view.known());
    let risks = args.map.then(|| puzzle.risks());
    let text = || {
        let (row, col) = (hint.open.row, hint.open.col);
        let cell = paint(STRONG, text!("row {row}, column {col}", "linha {row}, coluna {col}"));
        paragraphs([
            Mines::settings_text(view.settings()),
            hint::drawing(&hint, risks.as_ref(), view, mode),
            text!("Hint: open {cell}\n{reason}", "Dica: abrir {cell}\n{reason}", cell, reason),
        ])
    };
    Ok(mode.reply(
        || hint::hint_json(&hint, &hint::wrong_flags(view), reason.get(mode.lang), risks.as_ref()),
        text,
    ))
}

fn read_puzzle(args: &SolveArgs, app: &mut App) -> Result<Puzzle<Mines>, Error> {
    let [rows, cols, mines] = args.settings.figures();
    let covered = covered_symbols(&args.covered)?;
    let bytes = board_file::read(&args.file, BoardFile::Position, app)?;
    let Pasted { text, mines: counted, first } = Pasted::read(&String::from_utf8_lossy(&bytes));
    let read = |mines, covered: &str| Puzzle::<Mines>::read_with_covered(&text, mines, covered);
    let mut mines = mines.or(counted);
    let mut puzzle = read(mines, &covered);
    if let Err(BadPosition::NoTotal { rows, cols }) = puzzle
        && let Some(usual) = usual_mines(rows, cols)
    {
        let warning = text!(
            "Assuming {usual} mines, as is usual on {rows}×{cols}. For another number, add \
             --mines.",
            "Supõem-se {usual} minas, como é habitual em {rows}×{cols}. Para outro número, \
             acrescente --minas.",
        );
        app.warn(warning);
        mines = Some(usual);
        puzzle = read(mines, &covered);
    }
    let puzzle = puzzle.map_err(|why| {
        let mut error = bad_position_error(why);
        // Other programs write `.` for a covered cell.
        if error.code == ErrorCode::Inconsistent && read(mines, &(covered + ".")) != Err(why) {
            error.hint += text!(
                " Each . was read as an open 0. If it is a covered cell, add --covered .",
                " Cada . foi lido como um 0 aberto. Se for uma casa tapada, acrescente --tapadas ."
            );
        }
        error
    })?;
    let found = *puzzle.view().settings();
    if rows.is_some_and(|rows| rows != found.rows())
        || cols.is_some_and(|cols| cols != found.cols())
    {
        return Err(wrong_size_error(found));
    }
    Ok(puzzle.with_first(args.settings.first().unwrap_or(first)))
}

/// The symbols in the values of `--covered`. Blanks, commas and semicolons only separate them, as
/// they separate cells.
fn covered_symbols(values: &[UserText]) -> Result<String, Error> {
    let mut all = String::new();
    for value in values {
        let symbols = value.as_str().replace([' ', ',', ';'], "");
        all += &symbols;
        let is_visible = value.is_utf8() && !symbols.is_empty() && symbols.chars().all(is_visible);
        if !is_visible || all.chars().count() > MAX_COVERED_SYMBOLS {
            return Err(bad_covered_error(value));
        }
    }
    Ok(all)
}

fn bad_covered_error(value: &UserText) -> Error {
    Error::new(
        ErrorCode::BadSettings,
        text!("{value} cannot stand for covered cells.", "{value} não serve para casas tapadas."),
        text!(
            "Give 1 to {MAX_COVERED_SYMBOLS} visible characters, other than a comma or a semicolon.",
            "Indique de 1 a {MAX_COVERED_SYMBOLS} caracteres visíveis, exceto a vírgula e o ponto \
             e vírgula."
        ),
    )
}

/// The mines of the preset that has this size, upright or on its side.
fn usual_mines(rows: usize, cols: usize) -> Option<usize> {
    let fits =
        |preset: &Settings| [(rows, cols), (cols, rows)].contains(&(preset.rows(), preset.cols()));
    let presets = [Settings::BEGINNER, Settings::INTERMEDIATE, Settings::EXPERT];
    presets.into_iter().find(fits).map(Settings::mines)
}

fn wrong_size_error(found: Settings) -> Error {
    let (rows, cols) = (found.rows(), found.cols());
    let message = text!(
        "The position is {rows}×{cols}, and the options give another size.",
        "O tabuleiro é de {rows}×{cols}, e as opções indicam outro tamanho.",
    );
    let hint = text!(
        "Check the file, or give only --mines.",
        "Verifique o ficheiro, ou indique só --minas."
    );
    Error::new(ErrorCode::BadSettings, message, hint)
}

fn bad_position_error(why: BadPosition) -> Error {
    let side = Settings::MAX_SIDE;
    match why {
        BadPosition::Text(why) => bad_file_error(why, BoardFile::Position),
        BadPosition::TooLarge { line } => Error::new(
            ErrorCode::BadSettings,
            text!(
                "At line {line}, the position passes the limit of {side} rows and columns.",
                "Na linha {line}, o tabuleiro excede o limite de {side} linhas e colunas.",
            ),
            text!("Give a smaller board.", "Use um tabuleiro mais pequeno."),
        ),
        BadPosition::NoTotal { .. } => Error::new(
            ErrorCode::BadSettings,
            text!(
                "The position does not say how many mines it has.",
                "O tabuleiro não diz quantas minas tem."
            ),
            text!(
                "Add --mines N, with the flagged ones counted too.",
                "Acrescente --minas N, contando também as marcadas."
            ),
        ),
        BadPosition::WrongNumber(cell) => Error::new(
            ErrorCode::Inconsistent,
            text!(
                "The position is impossible: no way to place the mines satisfies the number at \
                 {cell} and the others.",
                "O tabuleiro é impossível: nenhuma disposição das minas é compatível, ao mesmo \
                 tempo, com o número em {cell} e com os outros.",
                cell = cell_text(cell),
            ),
            text!(
                "Check row {row}, column {col}, and the cells near it.",
                "Verifique a linha {row}, coluna {col} e as casas perto dela.",
                row = cell.row,
                col = cell.col,
            ),
        )
        .with_detail("cell", cell_json(cell).as_slice()),
        BadPosition::WrongTotal(mines) => Error::new(
            ErrorCode::Inconsistent,
            text!(
                "The position is impossible with a total of {mines}.",
                "O tabuleiro é impossível com um total de {mines}.",
                mines = count_mines(mines as u64),
            ),
            text!(
                "Check --mines, which counts the flagged ones too.",
                "Verifique --minas, que conta também as marcadas."
            ),
        ),
        BadPosition::Cleared => Error::new(
            ErrorCode::NoRound,
            text!(
                "There is nothing left to open: every covered cell is a mine.",
                "Já não há nada para abrir: todas as casas tapadas são minas."
            ),
            text!(
                "If the game is not won, check --mines.",
                "Se a partida não está ganha, verifique --minas."
            ),
        ),
    }
}

/// A position in a form that the library reads, and the settings that stood around it.
struct Pasted {
    text: String,
    mines: Option<usize>,
    first: First,
}

/// The parts of a round's JSON that make a position.
#[derive(Deserialize)]
struct RoundJson {
    settings: Option<SettingsJson>,
    board: Vec<String>,
}

#[derive(Deserialize)]
struct SettingsJson {
    rows: usize,
    cols: usize,
    mines: usize,
    first: Option<String>,
}

impl Pasted {
    /// Text that this program did not print stays as it is, less any colour codes.
    fn read(text: &str) -> Self {
        let text = without_colour(text);
        if let Ok(round) = serde_json::from_str(&text) {
            return Self::of_json(round);
        }
        let is_safe = LANGUAGES.iter().any(|&lang| text.contains(NO_OPENING.get(lang)));
        Self { mines: counted_mines(&text), first: first_rule(is_safe), text }
    }

    /// The settings become the header of a `.mine` file, so that they are checked in the same way.
    fn of_json(RoundJson { settings, board }: RoundJson) -> Self {
        let (mut text, mut is_safe) = (board.join("\n"), false);
        if let Some(SettingsJson { rows, cols, mines, first }) = settings {
            text = format!("{cols}x{rows}x{mines}\n{text}");
            is_safe = first.as_deref() == Some("safe");
        }
        Self { text, mines: None, first: first_rule(is_safe) }
    }
}

fn first_rule(is_safe: bool) -> First {
    if is_safe { First::Safe } else { First::Opening }
}

/// The total of mines, from the counter under a board: the mines left, plus the flags.
fn counted_mines(text: &str) -> Option<usize> {
    let (_, after) = LANGUAGES.iter().find_map(|&lang| text.split_once(MINES_LEFT.get(lang)))?;
    let left: isize = after.split_whitespace().next()?.parse().ok()?;
    text.split_whitespace().filter(|&word| word == "F").count().checked_add_signed(left)
}
