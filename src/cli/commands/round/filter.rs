//! The options that choose which rounds a report counts, and what the report says about them.

use std::ops::Range;

use clap::Args;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::cli::app::App;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::{Choices, UserText, parse_count};
use crate::cli::clock;
use crate::cli::commands::player_names::{Roster, player_name};
use crate::cli::complete::ids;
use crate::cli::output::quoting::option_value;
use crate::cli::output::{CommandResult, Error, Localized, OutputMode, Reply, Session};
use crate::cli::terminal::style::{FAINT, paint};
use crate::store::{PlayerKey, RoundMeta};
use crate::text::{Text, counted, text};

#[derive(Args, Default)]
pub struct FilterArgs {
    #[arg(id = ids::PLAYER, long = "player", value_name = "NAME", help = text!(
        "Only this player's rounds",
        "Só as partidas deste jogador",
    ))]
    player: Option<UserText>,

    #[command(flatten)]
    period: PeriodArgs,
}

#[derive(Args, Default)]
pub struct PeriodArgs {
    #[arg(long, value_name = "WHEN", value_parser = TIMES, help = text!(
        "Only the rounds that ended from then on: today, 2030-01-31, 90m, 3h or 7d",
        "Só as partidas terminadas desde este momento: hoje, 2030-01-31, 90m, 3h ou 7d",
    ))]
    since: Option<When>,

    #[arg(long, value_name = "WHEN", value_parser = TIMES, help = text!(
        "Only the rounds that ended before then; a day, such as yesterday, counts whole",
        "Só as partidas terminadas até este momento; se for um dia, como ontem, inclui o dia todo",
    ))]
    until: Option<When>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct PracticeArg {
    #[arg(long = "practice", help = text!(
        "Count practice wins like any other",
        "Conta as vitórias em treino como as outras",
    ))]
    pub is_counted: bool,
}

#[derive(Args, Clone, Copy, Default)]
pub struct UnaidedFilter {
    #[arg(long, help = text!("Only the unaided rounds", "Só as partidas jogadas com --sem-ajudas"))]
    unaided: bool,
}

impl UnaidedFilter {
    pub fn matches(self, meta: &RoundMeta) -> bool {
        meta.unaided || !self.unaided
    }
}

/// Says whether a round is one of those that were asked for.
pub struct Filter {
    player: Option<PlayerKey>,
    /// The first instant that counts, and the first that does not.
    since: Option<Timestamp>,
    until: Option<Timestamp>,
}

impl Filter {
    /// A filter for the rounds of one player, or of everybody.
    pub fn of_player(name: Option<&UserText>) -> Result<Self, Error> {
        let name = name.map(player_name).transpose()?;
        Ok(Self { player: name.as_deref().map(PlayerKey::of), since: None, until: None })
    }

    pub fn matches(&self, meta: &RoundMeta) -> bool {
        let is_player = |key: &PlayerKey| {
            meta.player.as_deref().is_some_and(|name| PlayerKey::of(name) == *key)
        };
        self.since.is_none_or(|since| meta.ended.is_some_and(|ended| ended >= since))
            && self.until.is_none_or(|until| meta.ended.is_some_and(|ended| ended < until))
            && self.player.as_ref().is_none_or(is_player)
    }
}

impl PeriodArgs {
    pub fn filter(&self) -> Filter {
        let since = self.since.map(|since| since.span(clock::now()).start);
        Filter { player: None, since, until: self.until.map(|until| until.span(clock::now()).end) }
    }
}

impl FilterArgs {
    pub fn filter(&self) -> Result<Filter, Error> {
        let player = Filter::of_player(self.player.as_ref())?.player;
        Ok(Filter { player, ..self.period.filter() })
    }

    /// `--player NAME` with a blank before it, to add to a command, if that was given.
    pub fn player_option(&self) -> Text {
        let option = |name: &UserText| translate("--player") + option_value(name.as_str());
        self.player.as_ref().map(|name| Text::from(" ") + option(name)).unwrap_or_default()
    }

    /// Returns the report, unless `--player` names nobody. The text then says that instead.
    pub fn or_no_such_player(&self, report: Reply, app: &mut App) -> CommandResult {
        Ok(self.no_such_player(app)?.map_or(report, Reply::from_text))
    }

    /// Warns if `--player` names nobody. It is for output that goes to a file.
    pub fn warn_of_no_such_player(&self, app: &mut App) -> Result<(), Error> {
        if let Some(warning) = self.no_such_player(app)? {
            app.warn(warning);
        }
        Ok(())
    }

    fn no_such_player(&self, app: &mut App) -> Result<Option<Text>, Error> {
        let Some(name) = self.player.as_ref().filter(|_| !app.mode.json) else { return Ok(None) };
        let roster = Roster::load(app.store.begin_read()?, &[name.as_str()])?;
        if roster.has(name.as_str()) {
            return Ok(None);
        }
        Ok(Some(roster.no_such_player_text(name)))
    }
}

/// A line to add to a report whose records, means and ranks leave out this many practice wins.
pub fn practice_note(left_out: u64, mode: OutputMode) -> Text {
    if left_out == 0 {
        return Text::default();
    }
    let mut note = counted(
        left_out,
        text!(
            "practice win counts for no record or mean.",
            "vitória em treino fica fora dos recordes e das médias."
        ),
        text!(
            "practice wins count for no record or mean.",
            "vitórias em treino ficam fora dos recordes e das médias."
        ),
    );
    if mode.session != Session::Menu {
        note += text!(" See --practice.", " Ver --treino.");
    }
    Text::from("\n") + paint(FAINT, note)
}

const TIMES: Choices<When> = Choices {
    parse: parse_when,
    listed: &[
        ("today", Text::new("this day, in local time", "o dia de hoje, na hora local")),
        ("yesterday", Text::new("the day before", "o dia anterior")),
        ("3h", Text::new("three hours ago", "há três horas")),
        ("7d", Text::new("seven days ago", "há sete dias")),
    ],
};

/// The value of `--since` or `--until`: a day, or a time counted back from now.
#[derive(Clone, Copy)]
enum When {
    Today,
    Yesterday,
    Day(Date),
    Ago(SignedDuration),
}

impl When {
    /// When it starts and ends. A day runs from midnight to midnight, in local time.
    fn span(self, now: Timestamp) -> Range<Timestamp> {
        let today = || TimeZone::system().to_datetime(now).date();
        let day = match self {
            Self::Today => today(),
            Self::Yesterday => today().yesterday().unwrap_or(Date::MIN),
            Self::Day(day) => day,
            Self::Ago(duration) => {
                let instant = now.checked_sub(duration).unwrap_or(Timestamp::MIN);
                return instant..instant;
            }
        };
        // Only the last days of the year 9999 are out of range.
        let midnight =
            |day: Date| TimeZone::system().to_timestamp(day.into()).unwrap_or(Timestamp::MAX);
        midnight(day)..day.tomorrow().map_or(Timestamp::MAX, midnight)
    }
}

fn parse_when(text: &str) -> Result<When, Localized> {
    match text.trim().to_lowercase().as_str() {
        "today" | "hoje" => Ok(When::Today),
        "yesterday" | "ontem" => Ok(When::Yesterday),
        text => parse_ago(text).or_else(|| parse_day(text)).ok_or(Localized(text!(
            "today, yesterday, a date such as 2030-01-31, or a time such as 90m, 3h or 7d",
            "hoje, ontem, uma data como 2030-01-31 ou uma duração como 90m, 3h ou 7d",
        ))),
    }
}

fn parse_ago(text: &str) -> Option<When> {
    [('m', 60), ('h', 60 * 60), ('d', 24 * 60 * 60)].into_iter().find_map(|(unit, seconds)| {
        let count = i64::try_from(parse_count(text.strip_suffix(unit)?).ok()?).ok()?;
        Some(When::Ago(SignedDuration::from_secs(count.saturating_mul(seconds))))
    })
}

/// The year must have four digits, so that `25-12-26` is not read as a day in the year 25.
fn parse_day(text: &str) -> Option<When> {
    Date::strptime("%Y-%m-%d", text).ok().filter(|day| day.year() >= 1000).map(When::Day)
}
