//! The results of a contest, as text, JSON or CSV.

use serde::Serialize;
use serde_json::json;

use super::failure::FailureReport;
use super::protocol::ContestGame;
use crate::Seed;
use crate::cli::csv::Csv;
use crate::cli::game::GameCli;
use crate::cli::names::translate;
use crate::cli::output::OutputMode;
use crate::cli::terminal::style::{FAINT, STRONG, indent, paint, paragraphs};
use crate::contest::{Bot, Contest, Failure, Forfeits, MAX_TIMEOUTS, PlayerScore};
use crate::store::SavedAs;
use crate::table::Table;
use crate::text::{Text, counted, list_of, text, two_places, with_places};

pub const CSV_COLUMNS: &[&str] = &[
    "name",
    "rank",
    "won",
    "lost",
    "crash",
    "timeout",
    "bad-move",
    "attempts",
    "mean",
    "worst",
    "mean_margin",
    "won_margin",
    "rounds",
    "seed",
];

pub struct Results<'a, G: GameCli> {
    pub game: &'a ContestGame<G>,
    pub contest: &'a Contest<G>,
    pub seed: Seed,
    pub coach: PlayerScore,
    pub bots: &'a [Bot],
    /// The score of each bot, and the failure to show for it, in the same order.
    pub scores: Vec<PlayerScore>,
    pub failures: Vec<Option<Failure<G>>>,
}

#[derive(Serialize)]
struct ResultsJson<'a, Settings> {
    game: &'static str,
    settings: Settings,
    rounds: usize,
    seed: u64,
    coach: CoachJson,
    bots: Vec<BotJson<'a>>,
}

#[derive(Serialize)]
struct CoachJson {
    won: usize,
    #[serde(flatten)]
    figures: FiguresJson,
}

#[derive(Serialize)]
struct BotJson<'a> {
    name: &'a str,
    rank: usize,
    won: usize,
    lost: usize,
    forfeits: Forfeits,
    #[serde(flatten)]
    figures: FiguresJson,
}

#[derive(Serialize)]
struct FiguresJson {
    attempts: Option<u64>,
    mean: Option<f64>,
    worst: Option<u64>,
    /// Only a sample has margins of error. This one is in rounds, as `won` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    won_margin: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_margin: Option<f64>,
}

impl<G: GameCli> Results<'_, G> {
    pub fn to_json(&self) -> impl Serialize {
        ResultsJson {
            game: G::NAME,
            settings: G::SavedSettings::from_value(&self.contest.protocol.settings),
            rounds: self.contest.round_count(),
            seed: self.seed.get(),
            coach: CoachJson { won: self.coach.won, figures: self.figures_json(&self.coach) },
            bots: self.bots_json().collect(),
        }
    }

    fn bots_json(&self) -> impl Iterator<Item = BotJson<'_>> {
        self.bots.iter().zip(&self.scores).map(|(bot, score)| BotJson {
            name: &bot.name,
            rank: score.rank(&self.scores),
            won: score.won,
            lost: score.lost,
            forfeits: score.forfeits,
            figures: self.figures_json(score),
        })
    }

    fn figures_json(&self, score: &PlayerScore) -> FiguresJson {
        let is_sample = self.contest.secrets.is_sample;
        let rounded = |margin: f64| (margin * 1000.0).round() / 1000.0;
        let won_margin = score.share_margin() * self.contest.round_count() as f64;
        FiguresJson {
            attempts: score.attempts(),
            mean: score.mean(),
            worst: score.worst(),
            won_margin: is_sample.then(|| rounded(won_margin)),
            mean_margin: score.mean_margin().filter(|_| is_sample).map(rounded),
        }
    }

    /// Adds a row for each bot.
    pub fn to_csv(&self, mut table: Csv) -> Csv {
        for bot in self.bots_json() {
            let mut row = json!(bot);
            for (cause, count) in json!(bot.forfeits).as_object().into_iter().flatten() {
                row[cause] = count.clone();
            }
            row["rounds"] = json!(self.contest.round_count());
            row["seed"] = json!(self.seed.get());
            table.row(&row);
        }
        table
    }

    pub fn to_text(&self, mode: OutputMode) -> Text {
        let mut ranked: Vec<usize> = (0..self.bots.len()).collect();
        ranked.sort_by_cached_key(|&index| self.scores[index].rank(&self.scores));
        let mut parts = vec![self.heading(), self.ranking(&ranked)];
        for index in ranked {
            let Some(failure) = &self.failures[index] else { continue };
            let report =
                FailureReport { failure, game: self.game, timeout: self.contest.timeout, mode };
            parts.push(
                report.to_text(&self.bots[index].name) + forfeits_text(self.scores[index].forfeits),
            );
        }
        let option = translate(&format!("--seed {}", self.seed.get()));
        parts.push(text!(
            "To repeat this draw: {option}",
            "Para repetir este sorteio: {option}",
            option
        ));
        paragraphs(parts)
    }

    fn heading(&self) -> Text {
        let count = self.contest.round_count() as u64;
        let rounds = counted(count, text!("round", "partida"), text!("rounds", "partidas"));
        let settings = G::settings_text(&self.contest.protocol.settings);
        Text::join([paint(STRONG, G::INFO.title()), settings, rounds], " · ")
    }

    /// `ranked` has the index of each bot, best first.
    fn ranking(&self, ranked: &[usize]) -> Text {
        let mut table = Table::new("><>>>>>");
        let titles = [
            Text::default(),
            text!("Bot", "Programa"),
            text!("Won", "Vitórias"),
            text!("Lost", "Derrotas"),
            text!("Forfeited", "Faltas"),
            text!("Mean", "Média"),
            text!("Worst", "Pior"),
        ];
        let columns = if self.coach.attempts().is_some() { 7 } else { 5 };
        table.row(titles.into_iter().take(columns));
        for &index in ranked {
            let (bot, score) = (&self.bots[index], &self.scores[index]);
            let rank = format!("{}.", score.rank(&self.scores));
            // Names are not cut short, since those of a class often differ only at the end.
            table.row([&rank, &bot.name].map(Text::from).into_iter().chain(self.cells(score)));
        }
        let names = [Text::default(), text!("coach (par)", "treinador")];
        table.row(names.into_iter().chain(self.cells(&self.coach)).map(|cell| paint(FAINT, cell)));
        let note = if self.contest.secrets.is_sample {
            text!(
                "The secrets are a sample, and ± is the margin of error at 95%.",
                "Os segredos são uma amostra, e ± é a margem de erro a 95%."
            )
        } else {
            text!("Every secret was played.", "Foram jogados todos os segredos.")
        };
        indent(table.to_text()) + "\n" + paint(FAINT, note)
    }

    /// The figures of one row.
    fn cells(&self, score: &PlayerScore) -> Vec<Text> {
        let is_sample = self.contest.secrets.is_sample;
        let percent = |share: f64| with_places(100.0 * share, 1);
        let won = if is_sample {
            percent(score.share_won()) + "% ± " + percent(score.share_margin())
        } else {
            score.won.into()
        };
        let mut cells = vec![won, score.lost.into(), score.forfeits.total().into()];
        let margin = score.mean_margin().filter(|_| is_sample);
        cells.extend(score.mean().map(|mean| match margin {
            Some(margin) => two_places(mean) + " ± " + two_places(margin),
            None => with_places(mean, 3),
        }));
        cells.extend(score.worst().map(|worst| worst.into()));
        cells
    }
}

/// A line that counts a bot's forfeits, if it has more than the one that is shown.
fn forfeits_text(forfeits: Forfeits) -> Text {
    if forfeits.total() < 2 {
        return Text::default();
    }
    let causes = [
        (forfeits.crash, text!("crash", "saída prematura"), text!("crashes", "saídas prematuras")),
        (
            forfeits.timeout,
            text!("timeout", "tempo esgotado"),
            text!("timeouts", "tempos esgotados"),
        ),
        (
            forfeits.bad_move,
            text!("bad move", "jogada inválida"),
            text!("bad moves", "jogadas inválidas"),
        ),
    ];
    let counts = causes.into_iter().filter(|(count, ..)| *count > 0);
    let counts = counts.map(|(count, singular, plural)| counted(count as u64, singular, plural));
    let mut text = text!("\nIn all: {list}.", "\nAo todo: {list}.", list = list_of(counts));
    if forfeits.timeout > MAX_TIMEOUTS {
        text += text!(
            " After {MAX_TIMEOUTS} timeouts, the rest were not played.",
            " Depois de {MAX_TIMEOUTS} tempos esgotados, as restantes não foram jogadas."
        );
    }
    text
}
