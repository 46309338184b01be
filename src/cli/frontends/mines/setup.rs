//! The options that describe a board, and the round that they make.

use std::path::{Path, PathBuf};

use clap::builder::EnumValueParser;
use clap::{Args, ValueEnum, ValueHint};

use super::board_file::{self, BoardFile, bad_file_error, or_replay_error};
use super::cells::parse_cell;
use super::errors::{bad_move_error, bad_settings_error};
use crate::Round;
use crate::cli::app::App;
use crate::cli::args::{Bilingual, ClampedInt, UserText};
use crate::cli::commands::round::{self, SeedArg};
use crate::cli::output::Error;
use crate::mines::{First, Layout, Mines, Move, Settings};
use crate::text::text;

#[derive(Args, Default, PartialEq)]
pub struct SettingsArgs {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The rows (default: 9)",
        "O número de linhas (por omissão, 9)",
    ))]
    rows: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The columns (default: 9)",
        "O número de colunas (por omissão, 9)",
    ))]
    cols: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The mines (default: 10)",
        "O número de minas (por omissão, 10)",
    ))]
    mines: Option<ClampedInt>,

    #[arg(
        long,
        value_name = "NAME",
        value_parser = Bilingual(EnumValueParser::<Preset>::new()),
        ignore_case = true,
        help = text!(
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
        help = text!(
            "safe spares the first cell; opening (the default), its neighbours too",
            "segura: a primeira casa não tem mina; abertura (por omissão): as vizinhas também não",
        ),
    )]
    first: Option<FirstRule>,
}

impl SettingsArgs {
    /// The rows, the columns and the mines, as far as they are given. A figure replaces the
    /// preset's.
    pub fn figures(&self) -> [Option<usize>; 3] {
        let preset = self.preset.map(|preset| match preset {
            Preset::Beginner => Settings::BEGINNER,
            Preset::Intermediate => Settings::INTERMEDIATE,
            Preset::Expert => Settings::EXPERT,
        });
        [
            self.rows.map(ClampedInt::to_usize).or(preset.map(Settings::rows)),
            self.cols.map(ClampedInt::to_usize).or(preset.map(Settings::cols)),
            self.mines.map(ClampedInt::to_usize).or(preset.map(Settings::mines)),
        ]
    }

    pub fn first(&self) -> Option<First> {
        self.first.map(|rule| if rule == FirstRule::Safe { First::Safe } else { First::Opening })
    }
}

/// The options that choose the settings of a board that is drawn.
#[derive(Args, Default, PartialEq)]
pub struct DealArgs {
    #[command(flatten)]
    settings: SettingsArgs,

    #[arg(long, help = text!(
        "Deal a board that logic alone clears",
        "Gera um tabuleiro que se resolve só com lógica",
    ))]
    no_guess: bool,
}

/// Those options, and the first cell.
#[derive(Args, Default, PartialEq)]
pub struct DrawArgs {
    #[command(flatten)]
    deal: DealArgs,

    #[arg(long = "start", value_name = "CELL", help = text!(
        "Open ROW,COL at once",
        "Abre logo LINHA,COLUNA",
    ))]
    first_cell: Option<UserText>,
}

impl DealArgs {
    /// The default settings, with the figures that were given.
    pub fn settings(&self) -> Result<Settings, Error> {
        let ([rows, cols, mines], default) = (self.settings.figures(), Settings::default());
        let settings = Settings::new(
            rows.unwrap_or(default.rows()),
            cols.unwrap_or(default.cols()),
            mines.unwrap_or(default.mines()),
        );
        let settings = settings.map_err(bad_settings_error)?.with_no_guess(self.no_guess);
        settings.can_deal().map_err(bad_settings_error)?;
        Ok(settings.with_first(self.settings.first().unwrap_or_default()))
    }
}

impl DrawArgs {
    /// For a contest, which opens the first cell for its bots.
    pub fn settings_and_first_move(&self) -> Result<(Settings, Move), Error> {
        let settings = self.deal.settings()?;
        let cell = match &self.first_cell {
            Some(cell) => parse_cell(cell, &settings)?,
            None => settings.fixed_start(),
        };
        Ok((settings, Move::open(cell)))
    }
}

#[derive(Args, Default, PartialEq)]
pub struct BoardArgs {
    #[command(flatten)]
    draw: DrawArgs,

    #[command(flatten)]
    seed: SeedArg,

    #[arg(
        long,
        value_name = "FILE",
        value_hint = ValueHint::FilePath,
        conflicts_with_all = ["rows", "cols", "mines", "preset", "no_guess", "seed"],
        help = text!(
            "Practise on the board in this file: a grid such as *.., nested lists, .mine, .mbf, \
             .abf or RAWVF; - is stdin",
            "Treina no mapa deste ficheiro: uma grelha como *.., listas, .mine, .mbf, .abf ou \
             RAWVF; - lê da entrada padrão",
        ),
    )]
    layout: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Preset {
    #[value(help = text!("9×9, 10 mines", "9×9, 10 minas"))]
    Beginner,
    #[value(help = text!("16×16, 40 mines", "16×16, 40 minas"))]
    Intermediate,
    #[value(help = text!("16×30, 99 mines", "16×30, 99 minas"))]
    Expert,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FirstRule {
    #[value(help = text!("the first cell has no mine", "a primeira casa não tem mina"))]
    Safe,
    #[value(help = text!(
        "the first cell and its neighbours have no mine",
        "a primeira casa e as vizinhas não têm mina",
    ))]
    Opening,
}

/// The round that the arguments describe, with the cell of `--start` already open.
pub fn new_round(args: &BoardArgs, app: &mut App) -> Result<Round<Mines>, Error> {
    let mut round = if let Some(path) = &args.layout {
        let first = args.draw.deal.settings.first().unwrap_or_default();
        let layout = read_layout(path, app).map_err(|error| or_replay_error(error, path))?;
        let settings = layout.settings().with_first(first);
        let mut round = Round::new(settings, layout.into())
            .map_err(|why| bad_move_error(why, &settings, app.mode))?;
        round.mark_practice();
        round
    } else {
        args.seed.draw(args.draw.deal.settings()?)?
    };
    if let Some(cell) = &args.draw.first_cell {
        let open = Move::open(parse_cell(cell, round.view().settings())?);
        round::play_move(&mut round, open, app.mode)?;
    }
    Ok(round)
}

fn read_layout(path: &Path, app: &mut App) -> Result<Layout, Error> {
    let bytes = board_file::read(path, BoardFile::Layout, app)?;
    let layout = if board_file::is_mbf(path) {
        Layout::read_mbf(&bytes)
    } else {
        Layout::read(&String::from_utf8_lossy(&bytes))
    };
    layout.map_err(|why| bad_file_error(why, BoardFile::Layout))
}
