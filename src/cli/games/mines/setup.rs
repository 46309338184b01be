//! The options that make a board.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, ValueHint};

use super::refusals::{bad_layout, bad_settings, layout_told};
use crate::cli::app::App;
use crate::cli::failure::Failure;
use crate::cli::typed::{Typed, Whole};
use crate::cli::verbs::SeedOption;
use crate::cli::words::both;
use crate::cli::{system, trouble};
use crate::games::mines::{BadLayout, BadSettings, First, Layout, Mines, Settings};
use crate::lang::say;
use crate::round::Round;

const MAX_LAYOUT: u64 = 1 << 20;

#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub(in crate::cli) struct Setup {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The rows (default: 9)",
        "As linhas (por omissão, 9)",
    ))]
    rows: Option<Whole>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The columns (default: 9)",
        "As colunas (por omissão, 9)",
    ))]
    cols: Option<Whole>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The mines (default: 10)",
        "As minas (por omissão, 10)",
    ))]
    mines: Option<Whole>,

    #[arg(long, value_name = "NAME", ignore_case = true, help = both!(
        "beginner (9×9, 10 mines), intermediate (16×16, 40) or expert (16×30, 99)",
        "beginner (9×9, 10 minas), intermediate (16×16, 40) ou expert (16×30, 99)",
    ))]
    preset: Option<Preset>,

    #[arg(long, value_name = "RULE", ignore_case = true, help = both!(
        "safe spares the first cell; opening (the default), its neighbours too",
        "safe poupa a primeira casa; opening (por omissão), também as vizinhas",
    ))]
    first: Option<Spare>,

    #[arg(long, help = both!("Deal a board that logic alone clears", "Dá um tabuleiro que se resolve só com lógica"))]
    no_guess: bool,

    #[arg(long, value_name = "CELL", help = both!("Open ROW,COL at once", "Abre logo LINHA,COLUNA"))]
    pub(super) start: Option<Typed>,

    #[command(flatten)]
    seed: SeedOption,

    #[arg(
        long,
        value_name = "FILE",
        value_hint = ValueHint::FilePath,
        conflicts_with_all = ["rows", "cols", "mines", "preset", "no_guess", "seed"],
        help = both!(
            "Practise on a grid of * and . from this file; - is stdin",
            "Treina num mapa de * e . deste ficheiro; - é a entrada",
        ),
    )]
    layout: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
struct Preset(Settings);

impl ValueEnum for Preset {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self(Settings::BEGINNER), Self(Settings::INTERMEDIATE), Self(Settings::EXPERT)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self.0 {
            Settings::BEGINNER => ("beginner", both!("9×9, 10 mines", "9×9, 10 minas")),
            Settings::INTERMEDIATE => ("intermediate", both!("16×16, 40 mines", "16×16, 40 minas")),
            _ => ("expert", both!("16×30, 99 mines", "16×30, 99 minas")),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Spare {
    #[value(help = both!("the first cell has no mine", "a primeira casa não tem mina"))]
    Safe,
    #[value(help = both!("the first cell and its neighbours have no mine", "a primeira casa e as vizinhas não têm mina"))]
    Opening,
}

impl Setup {
    /// The round before its first move.
    pub(super) fn deal(&self, app: &mut App) -> Result<Round<Mines>, Failure> {
        let lang = app.voice.lang;
        let first = if self.first == Some(Spare::Safe) { First::Safe } else { First::Opening };
        let Some(path) = &self.layout else {
            let settings = self.settings().map_err(|why| bad_settings(why, lang))?;
            return Ok(self.seed.draw(settings.with_first(first), lang)?);
        };
        let layout: Layout =
            read_layout(path, app)?.parse().map_err(|why| bad_layout(why, lang))?;
        let round = Round::new(layout.settings().with_first(first), layout.into());
        let mut round = round.map_err(|_| bad_layout(BadLayout::Empty, lang))?;
        round.mark_practice();
        Ok(round)
    }

    fn settings(&self) -> Result<Settings, BadSettings> {
        let preset = self.preset.map_or(Settings::BEGINNER, |Preset(settings)| settings);
        let or = |given: Option<Whole>, usual| given.map_or(usual, |given| given.count() as usize);
        let (rows, cols) = (or(self.rows, preset.rows()), or(self.cols, preset.cols()));
        let settings =
            Settings::new(rows, cols, or(self.mines, preset.mines()))?.with_no_guess(self.no_guess);
        settings.can_deal().map(|()| settings)
    }
}

fn read_layout(path: &Path, app: &mut App) -> Result<String, Failure> {
    let (lang, path) = (app.voice.lang, &system::from_home(path));
    let is_stdin = path == Path::new("-");
    if is_stdin || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        // A pipe can keep a reader waiting, as stdin can, and a batch may hold the lock.
        app.input()?;
    }
    let mut text = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(MAX_LAYOUT + 1).read_to_end(&mut text);
    let outcome = if is_stdin {
        read(app.input()?.rest())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    outcome.with_context(|| {
        say!(lang, "Cannot read {path}", "Não é possível ler {path}", path = trouble::shown(path))
    })?;
    if text.len() as u64 > MAX_LAYOUT {
        let message =
            say!(lang, "The layout is past the limit of 1 MiB.", "O mapa passa o limite de 1 MiB.");
        return Err(layout_told(message, lang).into());
    }
    Ok(String::from_utf8_lossy(&text).into())
}
