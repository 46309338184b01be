//! The value of `--since`: a day, or a time counted back from now.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::values::{Choices, parse_count};
use crate::cli::output::both;

pub const SINCE: Choices<Since> = Choices {
    parse: parse_since,
    listed: &[
        ["today", both!("since midnight", "desde a meia-noite")],
        ["3h", both!("the last three hours", "as últimas três horas")],
        ["7d", both!("the last seven days", "os últimos sete dias")],
    ],
};

#[derive(Clone, Copy)]
pub enum Since {
    Today,
    Day(Date),
    Ago(SignedDuration),
}

impl Since {
    /// The first instant that it includes. A day starts at midnight, local time.
    pub fn start(self, now: Timestamp) -> Timestamp {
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

fn parse_since(text: &str) -> Result<Since, &'static str> {
    let text = text.trim().to_lowercase();
    if text == "today" || text == "hoje" {
        return Ok(Since::Today);
    }
    parse_ago(&text).or_else(|| parse_day(&text)).ok_or(both!(
        "today, a date such as 2030-01-31, or a time such as 90m, 3h or 7d",
        "hoje, uma data como 2030-01-31, ou um tempo como 90m, 3h ou 7d",
    ))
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
