//! The options that describe a board, and the round that they make.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::EnumValueParser;
use clap::{Args, ValueEnum, ValueHint};

use super::cells::parse_cell;
use super::errors::{bad_layout_error, bad_settings_error, layout_too_big_error};
use crate::Round;
use crate::cli::app::App;
use crate::cli::output::{Error, both, wording};
use crate::cli::parse::{Bilingual, ClampedInt, UserText};
use crate::cli::verbs::{self, SeedArg};
use crate::decoder::Decoder;
use crate::mines::{BadLayout, BadSettings, First, Layout, Mines, Move, Settings};
use crate::saved::expand_home;

const MAX_LAYOUT_BYTES: u64 = 1 << 20;

#[derive(Args, Default, PartialEq)]
pub struct BoardArgs {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The rows (default: 9)",
        "As linhas (por omissão, 9)",
    ))]
    rows: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The columns (default: 9)",
        "As colunas (por omissão, 9)",
    ))]
    cols: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The mines (default: 10)",
        "As minas (por omissão, 10)",
    ))]
    mines: Option<ClampedInt>,

    #[arg(
        long,
        value_name = "NAME",
        value_parser = Bilingual(EnumValueParser::<Preset>::new()),
        ignore_case = true,
        help = both!(
            "beginner (9×9, 10 mines), intermediate (16×16, 40) or expert (16×30, 99)",
            "principiante (9×9, 10 minas), intermedio (16×16, 40) ou perito (16×30, 99)",
        ),
    )]
    preset: Option<Preset>,

    #[arg(
        long,
        value_name = "RULE",
        value_parser = Bilingual(EnumValueParser::<FirstRule>::new()),
        ignore_case = true,
        help = both!(
            "safe spares the first cell; opening (the default), its neighbours too",
            "segura poupa a primeira casa; abertura (por omissão), também as vizinhas",
        ),
    )]
    first: Option<FirstRule>,

    #[arg(long, help = both!("Deal a board that logic alone clears", "Dá um tabuleiro que se resolve só com lógica"))]
    no_guess: bool,

    #[arg(long = "start", value_name = "CELL", help = both!("Open ROW,COL at once", "Abre logo LINHA,COLUNA"))]
    first_cell: Option<UserText>,

    #[command(flatten)]
    seed: SeedArg,

    #[arg(
        long,
        value_name = "FILE",
        value_hint = ValueHint::FilePath,
        conflicts_with_all = ["rows", "cols", "mines", "preset", "no_guess", "seed"],
        help = both!(
            "Practise on the board in this file: a grid such as *.., nested lists, .mine, .mbf or RAWVF; - is stdin",
            "Treina no mapa deste ficheiro: uma grelha como *.., listas, .mine, .mbf ou RAWVF; - é a entrada",
        ),
    )]
    layout: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Preset {
    #[value(help = both!("9×9, 10 mines", "9×9, 10 minas"))]
    Beginner,
    #[value(help = both!("16×16, 40 mines", "16×16, 40 minas"))]
    Intermediate,
    #[value(help = both!("16×30, 99 mines", "16×30, 99 minas"))]
    Expert,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FirstRule {
    #[value(help = both!("the first cell has no mine", "a primeira casa não tem mina"))]
    Safe,
    #[value(help = both!("the first cell and its neighbours have no mine", "a primeira casa e as vizinhas não têm mina"))]
    Opening,
}

/// The round that the arguments describe, with the cell of `--start` already open.
pub fn new_round(args: &BoardArgs, app: &mut App) -> Result<Round<Mines>, Error> {
    let lang = app.lang();
    let first = if args.first == Some(FirstRule::Safe) { First::Safe } else { First::Opening };
    let mut round = if let Some(path) = &args.layout {
        let layout = read_layout(&expand_home(path), app)?;
        let round = Round::new(layout.settings().with_first(first), layout.into());
        let mut round = round.map_err(|_| bad_layout_error(BadLayout::Empty, lang))?;
        round.mark_practice();
        round
    } else {
        let settings = settings(args).map_err(|why| bad_settings_error(why, lang))?;
        args.seed.draw(settings.with_first(first))?
    };
    if let Some(cell) = &args.first_cell {
        let open = Move::open(parse_cell(cell, round.view().settings(), lang)?);
        round.play(open).map_err(|why| verbs::refusal_error(why, round.view(), app.mode))?;
    }
    Ok(round)
}

/// The preset's settings, with any of its figures replaced by those that were given.
fn settings(args: &BoardArgs) -> Result<Settings, BadSettings> {
    let preset = match args.preset {
        None | Some(Preset::Beginner) => Settings::BEGINNER,
        Some(Preset::Intermediate) => Settings::INTERMEDIATE,
        Some(Preset::Expert) => Settings::EXPERT,
    };
    let rows = args.rows.map_or(preset.rows(), ClampedInt::to_usize);
    let cols = args.cols.map_or(preset.cols(), ClampedInt::to_usize);
    let mines = args.mines.map_or(preset.mines(), ClampedInt::to_usize);
    let settings = Settings::new(rows, cols, mines)?.with_no_guess(args.no_guess);
    settings.can_deal()?;
    Ok(settings)
}

/// Reads a layout from a file, or from standard input if the path is `-`.
fn read_layout(path: &Path, app: &mut App) -> Result<Layout, Error> {
    let lang = app.lang();
    if app.input.is_none() && path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
    {
        // Refuse a pipe inside a batch, which could wait for it while it holds the lock.
        return Err(Error::LayoutInLoop);
    }
    let mut bytes = Vec::new();
    let mut read =
        |source: &mut dyn Read| source.take(MAX_LAYOUT_BYTES + 1).read_to_end(&mut bytes);
    let is_mbf = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mbf"));
    let result = if path == Path::new("-") {
        read(app.input.as_mut().ok_or(Error::LayoutInLoop)?.rest())
    } else if is_mbf {
        File::open(path).and_then(|mut file| read(&mut file))
    } else {
        File::open(path).and_then(|file| read(&mut Decoder::new(file)))
    };
    if result.with_context(|| wording::cannot_read(path, lang))? as u64 > MAX_LAYOUT_BYTES {
        return Err(layout_too_big_error(lang).into());
    }
    let layout = if is_mbf {
        Layout::read_mbf(&bytes)
    } else {
        Layout::read(&String::from_utf8_lossy(&bytes))
    };
    Ok(layout.map_err(|why| bad_layout_error(why, lang))?)
}
