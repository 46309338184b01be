//! Minesweeper on the shared verbs.

use std::io::{self, IsTerminal};

use clap::Args;
use serde::Serialize;

use super::heat_map::heat_map;
use super::moves::{self, Cells, Moves};
use super::setup::Setup;
use super::{refusals, screen};
use crate::cli::app::App;
use crate::cli::failure::{Failure, Told};
use crate::cli::front::{Action, Front, NoOptions};
use crate::cli::reply::Outcome;
use crate::cli::system;
use crate::cli::typed::Typed;
use crate::cli::verbs::{Records, advise, make_move, refused};
use crate::cli::words::both;
use crate::games::mines::{BadMove, Mines, Move, Risks};
use crate::lang::Lang;
use crate::round::{Round, View};

impl Front for Mines {
    const NEW_HELP: &'static str =
        both!("Start a round, on a new board", "Começa um jogo, num tabuleiro novo");
    const NEW_EXAMPLES: &'static str =
        "\n--preset expert --no-guess\n--rows 10 --cols 16 --mines 20";

    type Setup = Setup;
    type NewOptions = NoOptions;
    type PlayOptions = PlayOptions;
    type Own = Moves;
    type Records = Records<Self>;
    type HintOptions = HintOptions;

    fn deal_to_play(setup: &Setup, app: &mut App) -> Result<Round<Self>, Failure> {
        let (mut round, lang) = (setup.deal(app)?, app.voice.lang);
        if let Some(start) = &setup.start {
            let start = Move::open(moves::cell(start, round.view().settings(), lang)?);
            round.play(start).map_err(|why| refused(&why, round.view(), lang))?;
        }
        Ok(round)
    }

    fn play_otherwise(options: &PlayOptions, app: &mut App) -> Option<Outcome> {
        let is_dumb = system::variable("TERM").is_some_and(|term| term == "dumb");
        let has_screen = app.can_ask() && io::stdout().is_terminal() && !is_dumb;
        (has_screen && !options.lines).then(|| screen::play(app))
    }

    fn bare_move(line: Typed) -> Moves {
        Moves::Open(Cells { words: vec![line] })
    }

    fn refusal(why: &BadMove, view: &View<Self>, lang: Lang) -> Told {
        refusals::bad_move(*why, view.settings(), lang)
    }

    fn offers(view: &View<Self>, verb: &str, earlier: &[&str], typed: &str) -> Vec<String> {
        moves::offers(view.known(), verb, earlier, typed)
    }
}

impl Action for Moves {
    fn run(&self, app: &mut App) -> Outcome {
        let lang = app.voice.lang;
        make_move::<Mines>(app, |round| {
            let moves = self.read(round.view().settings(), lang)?;
            round.play_all(&moves).map(drop).map_err(|why| refused(&why, round.view(), lang))
        })
    }
}

#[derive(Args, Default)]
#[group(skip)]
pub(in crate::cli) struct PlayOptions {
    #[arg(long, help = both!("Play line by line, not full-screen", "Joga linha a linha, e não em ecrã inteiro"))]
    lines: bool,
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct HintOptions {
    #[arg(long, help = both!("Draw each cell's chance of a mine", "Desenha a probabilidade de mina em cada casa"))]
    map: bool,
}

impl Action for HintOptions {
    fn run(&self, app: &mut App) -> Outcome {
        #[derive(Serialize)]
        struct Map {
            #[serde(rename = "risks")]
            rows: Vec<Vec<Option<f64>>>,
            risks_exact: bool,
        }

        let map = |view: &View<Mines>| {
            let Risks { rows, exact } =
                self.map.then(|| Risks::of(*view.settings(), view.known()))?;
            Some(Map { rows, risks_exact: exact })
        };
        advise(app, map, |map, shown, lang| {
            let draw = |map: &Map| heat_map(&map.rows, map.risks_exact, shown.view, lang);
            map.as_ref().map(draw).unwrap_or_default()
        })
    }
}
