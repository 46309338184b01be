//! `progress`: whether a player is getting better. It goes by the mistakes in each round, because the
//! number of attempts depends too much on luck.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::ISOWeekDate;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::filter::{Filter, FilterArgs};
use super::grading::Grader;
use super::totals::{RoundResult, Totals};
use super::trend::{Figure, Halves, MIN_ROUNDS, Trend, mean};
use crate::Status;
use crate::cli::app::App;
use crate::cli::args::verb::Verb;
use crate::cli::clock;
use crate::cli::frontends::traits::{GameCli, Grades, RoundView};
use crate::cli::output::{CommandResult, Error};
use crate::cli::terminal::style::{ACCENT, FAINT, STRONG, lines, paint, paragraphs};
use crate::cli::terminal::width::{fit_indented, width};
use crate::store::{PlayerKey, RoundMeta, SavedAs, StoredRound};
use crate::text::table::Table;
use crate::text::{Text, count_rounds, text, two_places};

/// How many of the latest rounds are graded.
const MAX_ROUNDS: usize = 200;
/// The most weeks that are drawn, and the most other settings that are listed, so that the text fits
/// a screen. The JSON has them all.
const WEEKS_DRAWN: usize = 10;
const OTHERS_LISTED: usize = 3;
/// The columns of a line of the chart that are not for its bar.
const LABELS_WIDTH: usize = 40;

#[derive(Serialize)]
struct ProgressJson<'a, Settings> {
    progress: Vec<SeriesJson<'a, Settings>>,
    exercises: &'a Exercises,
}

#[derive(Serialize)]
struct SeriesJson<'a, Settings> {
    settings: Settings,
    trend: Trend,
    weeks: &'a [Week],
}

#[derive(Default, Serialize)]
struct Exercises {
    tried: u64,
    solved: u64,
}

#[derive(Serialize)]
struct Week {
    week: String,
    /// For people, the day on which it starts.
    #[serde(skip)]
    monday: String,
    played: u64,
    won: u64,
    mean: Option<f64>,
    mistake: Option<f64>,
    luck: Option<f64>,
    /// Only a game that is played against the clock has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    three_bv_per_s: Option<Option<f64>>,
}

/// The rounds that have the same settings.
struct Series<G: GameCli> {
    settings: G::Settings,
    played: u64,
    weeks: Vec<Week>,
    /// It is `None` if there are too few graded rounds.
    halves: Option<Halves>,
}

type Graded<'a, G> = (&'a StoredRound<G>, Grades);

pub fn progress<G: GameCli>(args: &FilterArgs, app: &mut App) -> CommandResult {
    let (rounds, exercises) = load::<G>(&args.filter()?, app)?;
    let grades = Grader::start::<G>(rounds.len(), app)?.grade(&rounds);
    let mut by_settings = BTreeMap::<G::Settings, Vec<Graded<G>>>::new();
    for (stored, grades) in rounds.iter().zip(grades).rev() {
        by_settings.entry(*stored.round.view().settings()).or_default().push((stored, grades));
    }
    let mut all: Vec<Series<G>> =
        by_settings.into_iter().map(|(settings, rounds)| Series::new(settings, &rounds)).collect();
    all.sort_by_key(|series| std::cmp::Reverse(series.played));

    let json = || ProgressJson {
        progress: all.iter().map(Series::to_json).collect(),
        exercises: &exercises,
    };
    let text =
        || paragraphs([series_text(&all), lines([exercises.to_text(), players_note(&rounds)])]);
    let next = if all.is_empty() { Verb::Play } else { Verb::Train };
    let next = G::INFO.command(next, app.mode) + args.player_option();
    let reply = app.mode.reply(json, text).with_next(next);
    args.or_no_such_player(reply, app)
}

/// The latest rounds that are not practice, newest first, and a count of the exercises.
fn load<G: GameCli>(
    filter: &Filter,
    app: &mut App,
) -> Result<(Vec<StoredRound<G>>, Exercises), Error> {
    let (mut rounds, mut exercises) = (Vec::new(), Exercises::default());
    let transaction = app.store.begin_read()?;
    if let Some(open) = transaction.open_round::<G>()? {
        // An exercise that is answered counts at once, as if it had ended now.
        let mut meta = open.meta.clone();
        meta.ended = Some(clock::now());
        if filter.matches(&meta) {
            exercises.add(&meta);
        }
    }
    let history = transaction.history();
    for round in history.newest_first()? {
        let round = round?;
        let meta = round.meta();
        if round.game != G::NAME || !filter.matches(&meta) {
            continue;
        }
        exercises.add(&meta);
        if rounds.len() < MAX_ROUNDS {
            let stored = round.decode::<G>().map_err(|flaw| history.error_in(&round, flaw))?;
            rounds.extend(Some(stored).filter(|stored| !stored.round.view().is_practice()));
        }
    }
    Ok((rounds, exercises))
}

impl Exercises {
    fn add(&mut self, meta: &RoundMeta) {
        if let Some(is_solved) = meta.exercise.filter(|one| !one.copy).and_then(|one| one.solved) {
            self.tried += 1;
            self.solved += u64::from(is_solved);
        }
    }

    fn to_text(&self) -> Text {
        let Self { tried, solved } = self;
        text!(
            "Exercises and puzzles solved, in all: {solved} of {tried}.",
            "Exercícios e enigmas resolvidos, ao todo: {solved} em {tried}."
        )
        .only_if(*tried > 0)
    }
}

impl<G: GameCli> Series<G> {
    /// The `rounds` come oldest first.
    fn new(settings: G::Settings, rounds: &[Graded<G>]) -> Self {
        let zone = TimeZone::system();
        let week_of = |(stored, _): &Graded<G>| {
            let ended = stored.meta.ended.unwrap_or(stored.meta.started);
            let date = zone.to_datetime(ended).iso_week_date();
            date.first_of_week().unwrap_or(date)
        };
        let weeks = rounds.chunk_by(|a, b| week_of(a) == week_of(b));
        let weeks = weeks.map(|rounds| Week::new(week_of(&rounds[0]), rounds)).collect();
        let figure = |(stored, grades): &Graded<G>| {
            Some(Figure {
                mistakes: grades.mistake?,
                is_won: stored.round.view().status() == Status::Won,
            })
        };
        let figures: Vec<Figure> = rounds.iter().filter_map(figure).collect();
        Self { settings, played: rounds.len() as u64, weeks, halves: Halves::of(&figures) }
    }

    fn trend(&self) -> Trend {
        self.halves.as_ref().map_or(Trend::Unclear, |halves| halves.trend)
    }

    fn to_json(&self) -> SeriesJson<'_, G::SavedSettings> {
        let settings = SavedAs::from_value(&self.settings);
        SeriesJson { settings, trend: self.trend(), weeks: &self.weeks }
    }

    /// A bar for each of the latest weeks.
    fn chart(&self) -> Text {
        let weeks = &self.weeks[self.weeks.len().saturating_sub(WEEKS_DRAWN)..];
        // The scale is at least 1, so that tiny mistakes do not look large.
        let scale = weeks.iter().filter_map(|week| week.mistake).fold(1.0, f64::max);
        let longest_bar = (width() - LABELS_WIDTH) as f64;
        let mut table = Table::new("<>><");
        table.row([
            text!("Week of", "Semana de"),
            text!("Rounds", "Partidas"),
            text!("Mistakes", "Erros"),
        ]);
        for Week { monday, played, mistake, .. } in weeks {
            let width = mistake.unwrap_or(0.0) / scale * longest_bar;
            let bar = paint(ACCENT, "█".repeat(width.round() as usize)).only_if(width >= 0.5);
            table.row([monday.into(), played.into(), mistake.map_or("–".into(), two_places), bar]);
        }
        let unit = if G::RECORD_IS_TIME {
            text!(
                "Needless or poor guesses in each round:",
                "Jogadas arriscadas por partida (risco excessivo ou desnecessário):"
            )
        } else {
            text!(
                "Guesses lost to mistakes in each round:",
                "Tentativas perdidas por erros, por partida:"
            )
        };
        unit + "\n" + fit_indented(&table)
    }

    /// The one sentence that answers the question.
    fn verdict(&self) -> Text {
        if !G::has_grades(&self.settings) {
            return text!(
                "With so many secrets, the coach cannot measure mistakes.",
                "Com tantos segredos possíveis, o treinador não consegue medir os erros."
            );
        }
        let Some(Halves { earlier, later, not_won, trend }) = self.halves else {
            let played = self.played;
            return text!(
                "It is too early to tell: that takes {MIN_ROUNDS} rounds, and you have {played}.",
                "Ainda é cedo para saber: são precisas {MIN_ROUNDS} partidas e só tem {played}."
            );
        };
        let [earlier, later] = [earlier, later].map(two_places);
        let chance = text!(", which could be chance", ", mas pode ser por acaso");
        let [first, second] = not_won;
        let not_won = text!(
            "\nRounds not won: {first} in the first half, and {second} in the second. Ending a \
             round early leaves fewer mistakes, so that never counts as playing better.",
            "\nPartidas que não ganhou: {first} na primeira metade e {second} na segunda. Uma \
             partida que acaba cedo tem menos erros, mas isso nunca conta como melhoria."
        );
        paint(STRONG, trend_text(trend))
            + text!(
                ": from {earlier} in the first half of these rounds to {later} in the \
                 second{chance}.",
                ": de {earlier} na primeira metade destas partidas para {later} na segunda{chance}.",
                earlier,
                later,
                chance = chance.only_if(trend == Trend::Unclear && first + second == 0),
            )
            + not_won.only_if(first + second > 0)
    }
}

impl Week {
    fn new<G: GameCli>(monday: ISOWeekDate, rounds: &[Graded<G>]) -> Self {
        let mut totals = Totals::default();
        let views = rounds.iter().map(|(stored, _)| RoundView::new(stored));
        views.clone().for_each(|round| totals.add(&RoundResult::new(&round, false)));
        let speed = mean(views.filter_map(|round| G::speed(&round)));
        Self {
            week: format!("{:04}-W{:02}", monday.year(), monday.week()),
            monday: monday.date().to_string(),
            played: totals.tally.played(),
            won: totals.tally.won(),
            mean: totals.whole_mean(),
            mistake: mean(rounds.iter().filter_map(|(_, grades)| grades.mistake)),
            luck: mean(rounds.iter().filter_map(|(_, grades)| grades.luck)),
            three_bv_per_s: G::RECORD_IS_TIME.then_some(speed),
        }
    }
}

fn trend_text(trend: Trend) -> Text {
    match trend {
        Trend::Better => text!("You are getting better", "Está a melhorar"),
        Trend::Worse => text!("You are getting worse", "Está a piorar"),
        Trend::Unclear => text!("There is no clear change", "Não há uma mudança clara"),
    }
}

/// The chart of the settings that were played most, and a line for each of the next.
fn series_text<G: GameCli>(all: &[Series<G>]) -> Text {
    let title = paint(STRONG, G::INFO.title());
    let Some((main, others)) = all.split_first() else {
        return title
            + text!(
                ": there are too few rounds to tell. Practice rounds do not count.",
                ": ainda há poucas partidas para tirar conclusões. As de treino não contam."
            );
    };
    let other = |series: &Series<G>| {
        let trend =
            series.halves.as_ref().map(|halves| Text::from(" ") + trend_text(halves.trend) + ".");
        text!(
            "You also played {count} {settings}.",
            "Jogou também {count} {settings}.",
            count = count_rounds(series.played),
            settings = G::with_settings_text(&series.settings),
        ) + trend.unwrap_or_default()
    };
    let others = lines(others.iter().take(OTHERS_LISTED).map(other));
    let heading = [title, G::settings_text(&main.settings), count_rounds(main.played)];
    paragraphs([Text::join(heading, " · "), main.chart(), lines([main.verdict(), others])])
}

fn players_note<G: GameCli>(rounds: &[StoredRound<G>]) -> Text {
    let players = rounds.iter().filter_map(|stored| stored.meta.player.as_deref());
    let note = text!(
        "This mixes players. To see one, add --player NAME.",
        "Estes dados são de vários jogadores. Para ver só um, acrescente --jogador NOME."
    );
    paint(FAINT, note).only_if(players.map(PlayerKey::of).collect::<HashSet<_>>().len() > 1)
}
