//! The options that choose which rounds a report counts, and what the report says about them.

use clap::Args;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::cli::app::App;
use crate::cli::clock;
use crate::cli::output::{CommandResult, Error, Localized, OutputMode, Reply, Session};
use crate::cli::parse::{Choices, UserText, parse_count};
use crate::cli::players::{PlayerKey, Roster, player_name};
use crate::cli::terminal::style::{FAINT, paint};
use crate::store::RoundMeta;
use crate::text::{Text, counted, text};

#[derive(Args, Default)]
pub struct FilterArgs {
    #[arg(long, value_name = "NAME", help = text!(
        "Only this player's rounds",
        "Só as partidas deste jogador",
    ))]
    player: Option<UserText>,

    #[command(flatten)]
    since: SinceArg,
}

#[derive(Args, Default)]
pub struct SinceArg {
    #[arg(long, value_name = "WHEN", value_parser = SINCE, help = text!(
        "Only the rounds that ended from then on: today, 2030-01-31, 90m, 3h or 7d",
        "Só as partidas terminadas desde então: hoje, 2030-01-31, 90m, 3h ou 7d",
    ))]
    since: Option<Since>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct PracticeArg {
    #[arg(long = "practice", help = text!(
        "Count practice wins like any other",
        "Conta as vitórias em treino como as outras",
    ))]
    pub is_counted: bool,
}

/// Says whether a round is one of those that were asked for.
pub struct Filter {
    player: Option<PlayerKey>,
    since: Option<Timestamp>,
}

impl Filter {
    pub fn matches(&self, meta: &RoundMeta) -> bool {
        let is_player = |key: &PlayerKey| {
            meta.player.as_deref().is_some_and(|name| PlayerKey::of(name) == *key)
        };
        self.since.is_none_or(|since| meta.ended.is_some_and(|ended| ended >= since))
            && self.player.as_ref().is_none_or(is_player)
    }
}

impl SinceArg {
    pub fn filter(&self) -> Filter {
        Filter { player: None, since: self.since.map(|since| since.start(clock::now())) }
    }
}

impl FilterArgs {
    pub fn filter(&self) -> Result<Filter, Error> {
        let name = self.player.as_ref().map(player_name).transpose()?;
        Ok(Filter { player: name.as_deref().map(PlayerKey::of), ..self.since.filter() })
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
        let mut text = text!("No player is called {name}.", "Nenhum jogador se chama {name}.");
        if let Some(nearest) = roster.nearest(name.as_str()).map(UserText::new) {
            text += text!(" The nearest name is {nearest}.", " O nome mais parecido é {nearest}.");
        }
        Ok(Some(text))
    }
}

/// A line to add to a report whose records and means leave out this many practice wins.
pub fn practice_note(left_out: u64, mode: OutputMode) -> Text {
    if left_out == 0 {
        return Text::default();
    }
    let mut note = counted(
        left_out,
        text!(
            "practice win counts for no record, mean or rank.",
            "vitória em treino fica fora de recordes, médias e lugares."
        ),
        text!(
            "practice wins count for no record, mean or rank.",
            "vitórias em treino ficam fora de recordes, médias e lugares."
        ),
    );
    if mode.session != Session::Menu {
        note += text!(" See --practice.", " Ver --treino.");
    }
    Text::from("\n") + paint(FAINT, note)
}

const SINCE: Choices<Since> = Choices {
    parse: parse_since,
    listed: &[
        ("today", Text::new("since midnight", "desde a meia-noite")),
        ("3h", Text::new("the last three hours", "as últimas três horas")),
        ("7d", Text::new("the last seven days", "os últimos sete dias")),
    ],
};

/// The value of `--since`: a day, or a time counted back from now.
#[derive(Clone, Copy)]
enum Since {
    Today,
    Day(Date),
    Ago(SignedDuration),
}

impl Since {
    /// The first instant that it includes. A day starts at midnight, local time.
    fn start(self, now: Timestamp) -> Timestamp {
        let (day, zone) = match self {
            Self::Ago(duration) => return now.checked_sub(duration).unwrap_or(Timestamp::MIN),
            Self::Day(day) => (Some(day), TimeZone::system()),
            Self::Today => (None, TimeZone::system()),
        };
        let day = day.unwrap_or_else(|| zone.to_datetime(now).date());
        // Only the last days of the year 9999 are out of range.
        zone.to_timestamp(day.into()).unwrap_or(Timestamp::MAX)
    }
}

fn parse_since(text: &str) -> Result<Since, Localized> {
    let text = text.trim().to_lowercase();
    if text == "today" || text == "hoje" {
        return Ok(Since::Today);
    }
    parse_ago(&text).or_else(|| parse_day(&text)).ok_or(Localized(text!(
        "today, a date such as 2030-01-31, or a time such as 90m, 3h or 7d",
        "hoje, uma data como 2030-01-31, ou um tempo como 90m, 3h ou 7d",
    )))
}

fn parse_ago(text: &str) -> Option<Since> {
    [('m', 60), ('h', 60 * 60), ('d', 24 * 60 * 60)].into_iter().find_map(|(unit, seconds)| {
        let count = i64::try_from(parse_count(text.strip_suffix(unit)?).ok()?).ok()?;
        Some(Since::Ago(SignedDuration::from_secs(count.saturating_mul(seconds))))
    })
}

/// The year must have four digits, so that `25-12-26` is not read as a day in the year 25.
fn parse_day(text: &str) -> Option<Since> {
    Date::strptime("%Y-%m-%d", text).ok().filter(|day| day.year() >= 1000).map(Since::Day)
}
