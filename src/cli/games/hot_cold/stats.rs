//! `stats`: the mean, fewest and most attempts.

use clap::Args;
use serde::Serialize;

use super::filter::Filter;
use super::level::Levels;
use crate::assignment;
use crate::cli::app::App;
use crate::cli::front::Action;
use crate::cli::reply::Outcome;
use crate::games::hot_cold::Level;
use crate::lang::Lang;
use crate::table::Table;

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Stats {
    #[command(flatten)]
    filter: Filter,
}

#[derive(Serialize)]
struct Figures {
    played: u64,
    won: u64,
    mean_attempts: Option<f64>,
    min_attempts: Option<u32>,
    max_attempts: Option<u32>,
    mean_guess: Option<f64>,
}

impl Action for Stats {
    fn run(&self, app: &mut App) -> Outcome {
        let ((scores, next), Levels(level)) = (self.filter.load(0, app)?, self.filter.levels());
        let figures = Figures {
            played: scores.played(level),
            won: scores.won(level),
            mean_attempts: assignment::mean_attempts(&scores, level),
            min_attempts: assignment::min_attempts(&scores, level),
            max_attempts: assignment::max_attempts(&scores, level),
            mean_guess: assignment::mean_guess(&scores, level),
        };
        Ok(app.voice.reply(|| &figures, |lang| text(&figures, level, lang)).then(next))
    }
}

fn text(figures: &Figures, level: Option<Level>, lang: Lang) -> String {
    let whole = |number: Option<u32>| number.map_or("–".into(), |number| number.to_string());
    let mut table = Table::new("<>");
    let mut row = |english: &str, portuguese, value| {
        table.row([lang.pick(english, portuguese).into(), value])
    };
    row("Level", "Nível", level.map_or(lang.pick("all", "todos"), Level::name).to_owned());
    row("Played", "Nº Jogos", figures.played.to_string());
    row("Won", "Ganhos", figures.won.to_string());
    row("Mean attempts", "Média de tentativas", lang.decimal(figures.mean_attempts));
    row("Fewest attempts", "Mínimo de tentativas", whole(figures.min_attempts));
    row("Most attempts", "Máximo de tentativas", whole(figures.max_attempts));
    row(
        "Mean of the numbers tried",
        "Média dos números tentados",
        lang.decimal(figures.mean_guess),
    );
    table.to_string()
}
