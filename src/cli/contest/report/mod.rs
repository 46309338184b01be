//! The results of a contest, as text, JSON or CSV.

mod exchange;
pub mod not_started;
mod replay;
mod round;
mod sandbox_limit;
mod table;

use serde::Serialize;
use serde_json::json;

use super::options::ContestArgs;
use super::referee::bot::Bot;
use super::referee::rounds::Contest;
use super::referee::runner::BotResult;
use super::referee::score::{Forfeits, PlayerScore};
use super::submission::Student;
use super::time_limits::MAX_TIMEOUTS_IN_A_ROW;
use crate::Seed;
use crate::cli::args::portuguese_names::translate;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::csv::Csv;
use crate::cli::terminal::style::{COMMAND, FAINT, STRONG, paint, paragraphs, without_colour};
use crate::store::SavedAs;
use crate::text::{Text, count_rounds, counted, list_of, text};
use not_started::file_name;
use replay::replay_command;
use round::RoundReport;
use table::Ranking;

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
    "unplayed",
    "reason",
    "student",
    "student_id",
    "program",
];

const BELOW_PAR: Text = Text::new(
    "Its total is over 2% below par, which takes luck, or notes kept between rounds.",
    "O total deste programa fica mais de 2% abaixo do total do treinador, o que só é possível com \
     sorte ou guardando dados entre partidas.",
);

/// All that was chosen for one contest, which its report needs.
pub struct ContestSetup<'a, G: GameCli> {
    pub args: &'a ContestArgs,
    pub contest: &'a Contest<G>,
    pub seed: Seed,
    /// Whether there are submissions, and they are confined.
    pub is_confined: bool,
}

pub struct Report<'a, G: GameCli> {
    setup: &'a ContestSetup<'a, G>,
    coach: &'a PlayerScore,
    rows: Vec<Row<'a, G>>,
}

/// What the report says about one bot.
struct Row<'a, G: GameCli> {
    /// Its place among the bots, as they were given.
    index: usize,
    bot: &'a Bot,
    /// The name that text shows: the student's, with the id if another student has it too.
    label: String,
    /// It is `None` with `--only`, because the rest of the class did not play.
    rank: Option<usize>,
    program: Option<String>,
    score: &'a PlayerScore,
    is_below_par: bool,
    /// Its first forfeit, or else its first loss. In a replay, it may also be a win.
    shown: Option<RoundReport<'a, G>>,
}

#[derive(Serialize)]
struct ReportJson<Settings, Bot> {
    game: &'static str,
    settings: Settings,
    rounds: usize,
    seed: u64,
    confined: bool,
    coach: CoachJson,
    bots: Vec<Bot>,
}

#[derive(Serialize)]
struct CoachJson {
    won: usize,
    #[serde(flatten)]
    figures: FiguresJson,
}

#[derive(Serialize)]
struct BotJson<'a, Failure> {
    name: &'a str,
    student: &'a str,
    student_id: Option<&'a str>,
    program: Option<String>,
    rank: Option<usize>,
    won: usize,
    lost: usize,
    forfeits: Forfeits,
    #[serde(flatten)]
    figures: FiguresJson,
    unplayed: usize,
    below_par: bool,
    failure: Option<Failure>,
}

#[derive(Serialize)]
struct FiguresJson {
    attempts: Option<u64>,
    mean: Option<f64>,
    worst: Option<u64>,
    /// Only a sample has these three. This margin is in rounds, as `won` is.
    won_margin: Option<f64>,
    mean_margin: Option<f64>,
    won_interval: Option<[f64; 2]>,
}

impl<'a, G: GameCli> Report<'a, G> {
    /// `results` has the result of each of the `bots`, in the same order.
    pub fn new(
        setup: &'a ContestSetup<'a, G>,
        coach: &'a PlayerScore,
        bots: &'a [Bot],
        results: &'a [BotResult<G>],
    ) -> Self {
        let secrets = &setup.contest.secrets;
        let row = |(index, (bot, BotResult { score, log, main })): (
            usize,
            (&'a Bot, &'a BotResult<G>),
        )| {
            let shown = log.as_ref().filter(|log| secrets.is_replay || !log.is_won());
            Row {
                index,
                bot,
                label: label(bot, bots),
                rank: setup
                    .args
                    .bots
                    .only
                    .is_none()
                    .then(|| score.rank(results.iter().map(|other| &other.score))),
                program: main.as_deref().map(file_name),
                score,
                is_below_par: !secrets.is_sample && score.unplayed == 0 && score.is_below(coach),
                shown: shown.map(|log| RoundReport::new(setup, log)),
            }
        };
        Self { setup, coach, rows: bots.iter().zip(results).enumerate().map(row).collect() }
    }

    pub fn to_json(&self) -> impl Serialize {
        ReportJson {
            game: G::NAME,
            settings: G::SavedSettings::from_value(&self.setup.contest.protocol.settings),
            rounds: self.setup.contest.round_count(),
            seed: self.setup.seed.get(),
            confined: self.setup.is_confined,
            coach: CoachJson { won: self.coach.won, figures: self.figures_json(self.coach) },
            bots: self.rows.iter().map(|row| self.bot_json(row)).collect(),
        }
    }

    fn bot_json(&self, row: &Row<'a, G>) -> impl Serialize {
        BotJson {
            name: &row.bot.name,
            student: &row.bot.student.name,
            student_id: row.bot.student.id.as_deref(),
            program: row.program.clone(),
            rank: row.rank,
            won: row.score.won,
            lost: row.score.lost,
            forfeits: row.score.forfeits,
            figures: self.figures_json(row.score),
            unplayed: row.score.unplayed,
            below_par: row.is_below_par,
            failure: row.failure().map(|failure| failure.to_json(self.reason(row))),
        }
    }

    fn figures_json(&self, score: &PlayerScore) -> FiguresJson {
        let sample = self.setup.contest.secrets.correction();
        let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
        let interval = sample.map(|correction| score.won_interval(correction));
        let rounds = self.setup.contest.round_count() as f64;
        FiguresJson {
            attempts: score.attempts(),
            mean: score.mean(),
            worst: score.worst(),
            won_margin: interval.map(|[low, high]| rounded((high - low) / 2.0 * rounds)),
            mean_margin: sample.and_then(|correction| score.mean_margin(correction)).map(rounded),
            won_interval: interval.map(|ends| ends.map(rounded)),
        }
    }

    /// What a student is told about the mark, on one line and without colour.
    fn reason(&self, row: &Row<G>) -> String {
        let failure = row.failure().map(RoundReport::reason);
        let mut sentences: Vec<Text> = failure.into_iter().chain(row.notes()).collect();
        // Even the best play may lose a round, so say how the coach did.
        if row.score.lost > 0 && !self.setup.contest.secrets.is_replay {
            let (won, rounds, par) =
                (row.score.won, self.setup.contest.round_count(), self.coach.won);
            sentences.push(text!(
                "It won {won} of {rounds}, and the coach won {par}.",
                "Ganhou {won} em {rounds} e o treinador ganhou {par}."
            ));
        }
        let reason = Text::join(sentences, " ");
        without_colour(reason.get(self.setup.contest.mode.lang))
    }

    /// Adds a row for each bot.
    pub fn to_csv(&self, mut table: Csv) -> Csv {
        for row in &self.rows {
            let mut cells = json!(self.bot_json(row));
            for (cause, count) in json!(row.score.forfeits).as_object().into_iter().flatten() {
                cells[cause] = count.clone();
            }
            cells["rounds"] = json!(self.setup.contest.round_count());
            cells["seed"] = json!(self.setup.seed.get());
            cells["reason"] = json!(self.reason(row));
            // As a number, an id gets no apostrophe, and so a spreadsheet can look it up.
            let id = row.bot.student.id.as_deref().filter(|id| !id.starts_with('0'));
            if let Some(id) = id.and_then(|id| id.parse::<u32>().ok()) {
                cells["student_id"] = json!(id);
            }
            table.row(&cells);
        }
        table
    }

    pub fn to_text(&self) -> Text {
        let mut ranked: Vec<&Row<G>> = self.rows.iter().collect();
        ranked.sort_by_key(|row| row.rank);
        let details = ranked.iter().map(|row| self.details(row));
        if self.setup.contest.secrets.is_replay {
            return paragraphs([self.heading()].into_iter().chain(details));
        }
        let option = translate(&format!("--seed {}", self.setup.seed.get()));
        let repeat =
            text!("To repeat this draw: {option}", "Para repetir este sorteio: {option}", option)
                .only_if(!self.setup.contest.is_order_public);
        let rows: Vec<_> =
            ranked.iter().map(|row| (row.rank, row.label.as_str(), row.score)).collect();
        let sample = self.setup.contest.secrets.correction();
        let ranking = Ranking { rows: &rows, coach: self.coach, sample };
        let ranking = ranking.to_text(self.setup.contest.mode.lang)
            + "\n"
            + paint(FAINT, self.ranking_note());
        paragraphs([self.heading(), ranking].into_iter().chain(details).chain([repeat]))
    }

    /// A warning if `--build` or `--run` started none of several bots. The fault is then likely the
    /// teacher's.
    pub fn warning(&self) -> Option<Text> {
        let has_none_started = self.rows.len() > 1 && self.rows.iter().all(Row::never_started);
        (self.setup.args.bots.has_commands() && has_none_started).then(|| {
            text!(
                "No bot started. Check --build and --run.",
                "Nenhum programa arrancou. Verifique --compilar e --correr."
            )
        })
    }

    /// The heading, and how many bots did not start.
    pub fn summary(&self) -> Text {
        let (count, all) =
            (self.rows.iter().filter(|row| row.never_started()).count(), self.rows.len());
        let note = text!(
            "\nBots that did not start: {count} of {all}.",
            "\nProgramas que não arrancaram: {count} em {all}."
        );
        self.heading() + note.only_if(count > 0)
    }

    fn heading(&self) -> Text {
        let rounds = count_rounds(self.setup.contest.round_count() as u64);
        let settings = G::settings_text(&self.setup.contest.protocol.settings);
        Text::join([paint(STRONG, G::INFO.title()), settings, rounds], " · ")
    }

    /// The paragraph about one bot. It is empty if there is nothing to say.
    fn details(&self, row: &Row<G>) -> Text {
        let Some(shown) = &row.shown else {
            let name = paint(STRONG, &row.label);
            let won =
                text!("{name} won every round.\n", "{name} ganhou todas as partidas.\n", name);
            return (won + BELOW_PAR).only_if(row.is_below_par);
        };
        let mut lines = vec![shown.to_text(&row.label)];
        if let Some(program) = row.program.as_ref().filter(|program| !row.label.ends_with(*program))
        {
            lines.push(text!("Its program is {program}.", "O programa principal é {program}."));
        }
        if !self.setup.contest.secrets.is_replay {
            let command = replay_command(self.setup, row.index, row.bot, shown);
            lines.extend(row.notes());
            lines.push(text!("To replay it:\n  ", "Para a repetir:\n  ") + paint(COMMAND, command));
        }
        Text::join(lines, "\n")
    }

    fn ranking_note(&self) -> Text {
        if self.setup.contest.secrets.is_sample {
            text!(
                "The secrets are a sample. Each win rate is an interval, at 95% confidence.",
                "Os segredos são uma amostra. A taxa de vitórias é dada por um intervalo de \
                 confiança a 95%."
            )
        } else if self.rows.iter().all(|row| row.score.unplayed == 0 && !row.never_started()) {
            text!("Every secret was played.", "Foram jogados todos os segredos.")
        } else {
            text!(
                "Every secret counts, but some bots did not start or were given up.",
                "Contam todos os segredos, mas há programas que não arrancaram ou foram \
                 interrompidos."
            )
        }
    }
}

impl<'a, G: GameCli> Row<'a, G> {
    fn failure(&self) -> Option<&RoundReport<'a, G>> {
        self.shown.as_ref().filter(|shown| !shown.log.is_won())
    }

    fn never_started(&self) -> bool {
        let is_all_crashes = self.score.forfeits.crash == self.score.counted();
        is_all_crashes && self.shown.as_ref().is_some_and(|shown| !shown.log.has_started())
    }

    /// The sentences about all of its rounds, which follow those about one.
    fn notes(&self) -> Vec<Text> {
        let mut notes = Vec::new();
        // A bot that never started has one fault, however many rounds that cost.
        if self.score.forfeits.total() > 1 && !self.never_started() {
            notes.push(forfeits_text(self.score.forfeits));
        }
        if self.score.unplayed > 0 {
            notes.push(text!(
                "After {MAX_TIMEOUTS_IN_A_ROW} timeouts in a row it was given up, and did not play \
                 {rounds}.",
                "Depois de esgotar o tempo {MAX_TIMEOUTS_IN_A_ROW} vezes seguidas, foi \
                 interrompido e não jogou {rounds}.",
                rounds = count_rounds(self.score.unplayed as u64)
            ));
        }
        notes.extend(self.is_below_par.then_some(BELOW_PAR));
        notes
    }
}

fn label(bot: &Bot, all: &[Bot]) -> String {
    let Student { name, id } = &bot.student;
    let is_shared = all.iter().filter(|other| other.student.name == *name).count() > 1;
    id.as_ref().filter(|_| is_shared).map_or(name.clone(), |id| format!("{name} ({id})"))
}

fn forfeits_text(forfeits: Forfeits) -> Text {
    let causes = [
        (
            forfeits.crash,
            text!("crash", "partida em que o programa terminou a meio"),
            text!("crashes", "partidas em que o programa terminou a meio"),
        ),
        (
            forfeits.timeout,
            text!("timeout", "partida em que esgotou o tempo"),
            text!("timeouts", "partidas em que esgotou o tempo"),
        ),
        (
            forfeits.bad_move,
            text!("bad move", "partida com uma jogada inválida"),
            text!("bad moves", "partidas com uma jogada inválida"),
        ),
    ];
    let counts = causes.into_iter().filter(|(count, ..)| *count > 0);
    let counts = counts.map(|(count, singular, plural)| counted(count as u64, singular, plural));
    text!("In all: {list}.", "Ao todo: {list}.", list = list_of(counts))
}
