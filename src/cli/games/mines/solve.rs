//! `mines solve`: a hint for a position in a file.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::errors::{BoardFile, bad_file_error};
use super::json::cell_json;
use super::pasted::Pasted;
use super::reason::reason_text;
use super::setup::SettingsArgs;
use super::text::count_mines;
use super::{file, hint};
use crate::cli::app::App;
use crate::cli::game::GameText;
use crate::cli::output::{CommandResult, Error, ErrorCode, UserError, both};
use crate::cli::terminal::style::{STRONG, paint, paragraphs};
use crate::mines::{BadPosition, Mines, Settings};
use crate::{Lang, Puzzle, say};

#[derive(Args)]
#[command(
    mut_arg("rows", |rows| rows.help(both!("Check that there are N rows", "Confirma que há N linhas"))),
    mut_arg("cols", |cols| cols.help(both!("Check that there are N columns", "Confirma que há N colunas"))),
    mut_arg("mines", |mines| mines.help(both!(
        "All the mines, flagged or not (default: as the file says, or the preset of its size)",
        "Todas as minas, marcadas ou não (por omissão, as do ficheiro, ou as do tabuleiro desse tamanho)",
    ))),
)]
pub struct SolveArgs {
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, help = both!(
        "The board, up to 200×200: 0 to 8 for an open cell, # or F for a covered one; - is stdin",
        "O tabuleiro, até 200×200: 0 a 8 para uma casa aberta, # ou F para uma tapada; - é a entrada",
    ))]
    file: PathBuf,

    #[command(flatten)]
    settings: SettingsArgs,

    #[arg(long, help = hint::MAP_HELP)]
    map: bool,
}

/// The handler of `quente mines solve`.
pub fn solve(args: &SolveArgs, app: &mut App) -> CommandResult {
    let (mode, lang) = (app.mode, app.lang());
    let puzzle = read_puzzle(args, app)?;
    let view = puzzle.view();
    let hint = puzzle.hint().ok_or_else(|| bad_position_error(BadPosition::Cleared, lang))?;
    let reason = reason_text(&hint, view.known(), lang);
    let risks = args.map.then(|| puzzle.risks());
    let text = |lang: Lang| {
        let (row, col) = (hint.open.row, hint.open.col);
        let cell =
            paint(STRONG, say!(lang, "row {row}, column {col}", "linha {row}, coluna {col}"));
        paragraphs([
            Mines::settings_text(view.settings(), lang),
            hint::drawing(&hint, risks.as_ref(), view, mode),
            say!(lang, "Hint: open {cell}\n{reason}", "Dica: abrir {cell}\n{reason}"),
        ])
    };
    Ok(mode.reply(|| hint::hint_json(&hint, &reason, risks.as_ref()), text))
}

fn read_puzzle(args: &SolveArgs, app: &mut App) -> Result<Puzzle<Mines>, Error> {
    let ([rows, cols, mines], lang) = (args.settings.figures(), app.lang());
    let bytes = file::read(&args.file, BoardFile::Position, app)?;
    let Pasted { text, mines: counted, first } = Pasted::read(&String::from_utf8_lossy(&bytes));
    let mines = mines.or(counted);
    let mut puzzle = Puzzle::<Mines>::read(&text, mines);
    if let Err(BadPosition::NoTotal { rows, cols }) = puzzle
        && let Some(usual) = usual_mines(rows, cols)
    {
        let warning = say!(
            lang,
            "Assuming {usual} mines, as is usual on {rows}×{cols}. For another number, add --mines.",
            "Supõem-se {usual} minas, como é habitual em {rows}×{cols}. Para outro número, junte --minas.",
        );
        app.console.warn(&warning, lang);
        puzzle = Puzzle::<Mines>::read(&text, Some(usual));
    }
    let puzzle = puzzle.map_err(|why| bad_position_error(why, lang))?;
    let found = *puzzle.view().settings();
    if rows.is_some_and(|rows| rows != found.rows())
        || cols.is_some_and(|cols| cols != found.cols())
    {
        return Err(wrong_size_error(found, lang).into());
    }
    Ok(puzzle.with_first(args.settings.first().unwrap_or(first)))
}

/// The mines of the preset that has this size, upright or on its side.
fn usual_mines(rows: usize, cols: usize) -> Option<usize> {
    let fits =
        |preset: &Settings| [(rows, cols), (cols, rows)].contains(&(preset.rows(), preset.cols()));
    let presets = [Settings::BEGINNER, Settings::INTERMEDIATE, Settings::EXPERT];
    presets.into_iter().find(fits).map(Settings::mines)
}

fn wrong_size_error(found: Settings, lang: Lang) -> UserError {
    let (rows, cols) = (found.rows(), found.cols());
    let message = say!(
        lang,
        "The position is {rows}×{cols}, and the options give another size.",
        "O tabuleiro é de {rows}×{cols}, e as opções indicam outro tamanho.",
    );
    let hint = lang.pick(
        "Check the file, or give only --mines.",
        "Verifique o ficheiro, ou indique só --minas.",
    );
    UserError::new(ErrorCode::BadSettings, message, hint)
}

fn bad_position_error(why: BadPosition, lang: Lang) -> UserError {
    let side = Settings::MAX_SIDE;
    match why {
        BadPosition::Text(why) => bad_file_error(why, BoardFile::Position, lang),
        BadPosition::TooLarge { line } => UserError::new(
            ErrorCode::BadSettings,
            say!(
                lang,
                "At line {line}, the position passes the limit of {side} rows and columns.",
                "Na linha {line}, o tabuleiro passa o limite de {side} linhas e colunas.",
            ),
            lang.pick("Give a smaller board.", "Dê um tabuleiro mais pequeno."),
        ),
        BadPosition::NoTotal { .. } => UserError::new(
            ErrorCode::BadSettings,
            lang.pick(
                "The position does not say how many mines it has.",
                "O tabuleiro não diz quantas minas tem.",
            ),
            lang.pick(
                "Add --mines N, with the flagged ones counted too.",
                "Junte --minas N, contando também as marcadas.",
            ),
        ),
        BadPosition::WrongNumber(cell) => UserError::new(
            ErrorCode::Inconsistent,
            say!(
                lang,
                "The position is impossible: no way to place the mines satisfies the number at {cell} and the others.",
                "O tabuleiro é impossível: nenhuma disposição das minas satisfaz o número em {cell} e os outros.",
            ),
            say!(
                lang,
                "Check row {row}, column {col}, and the cells near it.",
                "Verifique a linha {row}, coluna {col}, e as casas perto dela.",
                row = cell.row,
                col = cell.col,
            ),
        )
        .with_detail("cell", cell_json(cell).as_slice()),
        BadPosition::WrongTotal(mines) => UserError::new(
            ErrorCode::Inconsistent,
            say!(
                lang,
                "The position is impossible with a total of {mines}.",
                "O tabuleiro é impossível com um total de {mines}.",
                mines = count_mines(mines as u64, lang),
            ),
            lang.pick(
                "Check --mines, which counts the flagged ones too.",
                "Verifique --minas, que conta também as marcadas.",
            ),
        ),
        BadPosition::Cleared => UserError::new(
            ErrorCode::NoRound,
            lang.pick(
                "There is nothing left to open: every covered cell is a mine.",
                "Já não há nada para abrir: todas as casas tapadas são minas.",
            ),
            lang.pick(
                "If the game is not won, check --mines.",
                "Se o jogo não está ganho, verifique --minas.",
            ),
        ),
    }
}
