//! The results of a contest, as text, JSON or CSV.

use serde::Serialize;
use serde_json::json;

use super::bot::Bot;
use super::protocol::{Contest, Protocol};
use super::score::{Forfeits, MAX_TIMEOUTS, PlayerScore};
use crate::cli::output::csv::Csv;
use crate::cli::output::translate;
use crate::cli::terminal::style::{FAINT, STRONG, indent, paint, paragraphs};
use crate::store::SavedAs;
use crate::table::Table;
use crate::{Lang, Seed, say};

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

pub struct Results<'a, G: Protocol> {
    pub contest: &'a Contest<G>,
    pub seed: Seed,
    pub coach: PlayerScore,
    pub bots: &'a [Bot],
    /// The score of each bot, in the same order.
    pub scores: Vec<PlayerScore>,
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

impl<G: Protocol> Results<'_, G> {
    pub fn to_json(&self) -> impl Serialize {
        ResultsJson {
            game: G::NAME,
            settings: G::SavedSettings::from_value(&self.contest.settings),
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

    pub fn to_text(&self, lang: Lang) -> String {
        let mut ranked: Vec<(&Bot, &PlayerScore)> = self.bots.iter().zip(&self.scores).collect();
        ranked.sort_by_cached_key(|(_, score)| score.rank(&self.scores));
        let mut parts = vec![self.heading(lang), self.ranking(&ranked, lang)];
        parts.extend(ranked.iter().filter_map(|(bot, score)| {
            let failure = score.failure.as_ref()?.text(&bot.name, self.contest.timeout, lang);
            Some(failure + &forfeits_text(score.forfeits, lang))
        }));
        let option = translate(&format!("--seed {}", self.seed.get()), lang);
        parts.push(say!(
            lang,
            "To repeat this draw: {option}",
            "Para repetir este sorteio: {option}"
        ));
        paragraphs(parts)
    }

    fn heading(&self, lang: Lang) -> String {
        let count = self.contest.round_count() as u64;
        let rounds = lang.count(count, ["round", "rounds"], ["partida", "partidas"]);
        let settings = G::settings_text(&self.contest.settings, lang);
        format!("{} · {settings} · {rounds}", paint(STRONG, G::INFO.title(lang)))
    }

    fn ranking(&self, ranked: &[(&Bot, &PlayerScore)], lang: Lang) -> String {
        let mut table = Table::new("><>>>>>");
        let titles = lang.pick(
            ["", "Bot", "Won", "Lost", "Forfeited", "Mean", "Worst"],
            ["", "Programa", "Vitórias", "Derrotas", "Faltas", "Média", "Pior"],
        );
        let columns = if self.coach.attempts().is_some() { 7 } else { 5 };
        table.row(titles.into_iter().take(columns));
        for (bot, score) in ranked {
            let rank = format!("{}.", score.rank(&self.scores));
            // Names are not cut short, since those of a class often differ only at the end.
            table.row([rank, bot.name.clone()].into_iter().chain(self.cells(score, lang)));
        }
        let names = ["", lang.pick("coach (par)", "treinador")].map(String::from);
        table.row(
            names.into_iter().chain(self.cells(&self.coach, lang)).map(|cell| paint(FAINT, cell)),
        );
        let note = if self.contest.secrets.is_sample {
            lang.pick(
                "The secrets are a sample, and ± is the margin of error at 95%.",
                "Os segredos são uma amostra, e ± é a margem de erro a 95%.",
            )
        } else {
            lang.pick("Every secret was played.", "Foram jogados todos os segredos.")
        };
        format!("{}\n{}", indent(table), paint(FAINT, note))
    }

    /// The figures of one row.
    fn cells(&self, score: &PlayerScore, lang: Lang) -> Vec<String> {
        let is_sample = self.contest.secrets.is_sample;
        let percent = |share: f64| lang.one_place(Some(100.0 * share));
        let won = if is_sample {
            format!("{}% ± {}", percent(score.share_won()), percent(score.share_margin()))
        } else {
            score.won.to_string()
        };
        let mut cells = vec![won, score.lost.to_string(), score.forfeits.total().to_string()];
        let margin = score.mean_margin().filter(|_| is_sample);
        let margin = margin.map(|margin| format!(" ± {}", lang.two_places(margin)));
        cells.extend(score.mean().map(|mean| match margin {
            Some(margin) => lang.two_places(mean) + &margin,
            None => lang.with_places(mean, 3),
        }));
        cells.extend(score.worst().map(|worst| worst.to_string()));
        cells
    }
}

/// A line that counts a bot's forfeits, if it has more than the one that is shown.
fn forfeits_text(forfeits: Forfeits, lang: Lang) -> String {
    if forfeits.total() < 2 {
        return String::new();
    }
    let causes = [
        (forfeits.crash, ["crash", "crashes"], ["saída prematura", "saídas prematuras"]),
        (forfeits.timeout, ["timeout", "timeouts"], ["tempo esgotado", "tempos esgotados"]),
        (forfeits.bad_move, ["bad move", "bad moves"], ["jogada inválida", "jogadas inválidas"]),
    ];
    let counts = causes.into_iter().filter(|(count, ..)| *count > 0);
    let counts: Vec<String> =
        counts.map(|(count, en, pt)| lang.count(count as u64, en, pt)).collect();
    let mut text = say!(lang, "\nIn all: {list}.", "\nAo todo: {list}.", list = lang.list(&counts));
    if forfeits.timeout > MAX_TIMEOUTS {
        text += &say!(
            lang,
            " After {MAX_TIMEOUTS} timeouts, the rest were not played.",
            " Depois de {MAX_TIMEOUTS} tempos esgotados, as restantes não foram jogadas."
        );
    }
    text
}
